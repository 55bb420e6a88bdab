import { expect, PHONE, test } from "../support/fixtures.js";
import { audit, outOfView } from "../support/looks.js";
import { keyOf } from "../support/players.js";

for (const [name, options] of Object.entries({
  "a dark desktop in English": { colorScheme: "dark" },
  "a light phone in Korean": { ...PHONE, locale: "ko-KR" },
})) {
  test(`the record's screens pass axe and fit ${name}`, async ({ openBrowser, server }) => {
    test.slow();
    const game = await openBrowser({ ...options, baseURL: server.url });
    const { page } = game;
    const press = (label) => page.locator(`button[data-text=${label}]`).first().press("Space");
    await game.open();
    await game.play("280");
    await expect(game.outcome).toBeVisible();
    expect(await outOfView(page, ["#outcome > a"])).toEqual([]);
    await page.locator("#outcome > a").click();
    await expect(page.locator("form input").first()).toBeFocused();
    await audit(page, "the offer");
    await game.enter("W".repeat(20));
    await expect(page.locator(".versus")).toBeVisible();
    await game.open("/#daily");
    await press("giveUp");
    await press("reallyGiveUp");
    await game.open();
    await game.play("134", "280");
    await game.open("/#game=");
    await game.play("134");
    await page.goto("/#me");
    await expect(page.locator("summary")).toHaveCount(2);
    await page.locator("summary").first().click();
    await expect(page.locator(".judgement")).toHaveCount(2);
    await audit(page, "the profile");
    await press("addDevice");
    await expect(page.locator(".qr svg")).toBeVisible();
    await audit(page, "the link");
    await page.request.post("/me/key", { headers: { "Player-Key": await keyOf(game) } });
    await page.goto("/#mine");
    await game.refocus();
    await expect(page.locator(".lost-key")).toBeVisible();
    await audit(page, "the news of a lost key");
    await game.open();
    expect(await outOfView(page, [".lost-key", ".keypad button", ".attempts"])).toEqual([]);
  });
}
