import { expect, PHONE, test } from "../support/fixtures.js";
import { outOfView } from "../support/looks.js";

for (const [device, options] of Object.entries({ "a phone": PHONE, "a desktop": {} })) {
  test.describe(device, () => {
    test.use(options);

    test("a drawn secret is in view, and a rival's move shifts nothing", async ({
      page,
      game,
      post,
    }) => {
      const { code } = await post("/rooms", { mode: "duel" });
      const rival = await post(`/rooms/${code}/players`, { name: "Christopher K" });
      await game.join(`/#room=${code}`, "Christopher L");
      await game.onField();
      await game.expectText(".scorebook .heading", "Your secret 280");
      expect(await outOfView(page, [".scorebook .heading p"])).toEqual([]);

      const places = () =>
        page.evaluate(async () => {
          await new Promise(requestAnimationFrame);
          const cells = [...document.querySelectorAll(".innings td")];
          return cells.map((cell) => JSON.stringify(cell.getBoundingClientRect()));
        });
      for (const guess of ["134", "135", "136", "137", "139"]) {
        await expect(page.locator(".innings")).not.toContainText("✓");
        const before = await places();
        await post(`/games/${rival.id}/guesses`, { guess });
        await expect(page.locator(".innings")).toContainText("✓");
        expect(await places()).toEqual(before);
        await game.play(guess);
      }
      await post(`/games/${rival.id}/give-up`);
      await game.expectText("#outcome", "Christopher K 0 : 1 Christopher L");
    });
  });
}

test("against the computer the player is “you”, in either language", async ({ page, game }) => {
  await page.goto("/#new=computer");
  await game.button("Play").click();
  await game.onField();
  await game.giveUp();
  await game.expectText("#outcome", "You gave up.");
  await game.button("한국어").click();
  await expect(page.locator("main")).not.toContainText("Me");
});
