import { expect, PHONE, test } from "../support/fixtures.js";
import { outOfView, SIZES } from "../support/looks.js";

for (const [width, height] of SIZES) {
  for (const locale of ["ko-KR", "en-US"]) {
    test.describe(`${width}×${height} in ${locale}`, () => {
      test.use({ ...PHONE, viewport: { width, height }, locale });

      test("the input, the keys and the latest scores stay in view", async ({
        page,
        context,
        game,
        prepareGame,
      }) => {
        const key = (face) => page.locator(".keypad button", { hasText: face });
        const tapIn = async (guess) => {
          for (const digit of guess) await key(digit).tap();
          await page.locator(".guess-row button").tap();
        };
        const widest = { length: 5, zero: "not_first", max_attempts: 10_000, secret: "12345" };
        await game.open(await prepareGame(widest, Array(12).fill("67890")));
        // A key sinks by a pixel for a moment after a tap, so the whole keypad is measured.
        const keypad = page.locator(".keypad");
        const place = await keypad.boundingBox();
        const expectInView = async (...more) => {
          const always = [
            "#guess",
            ".guess-form button",
            ".log li:last-child",
            ".board-attempts > *",
          ];
          await expect
            .poll(() => outOfView(page, [...always, "h2[data-text=log]", ...more]))
            .toEqual([]);
          expect(await keypad.boundingBox()).toEqual(place);
        };
        const scoreBefore = ".log li:nth-last-child(2)";

        await tapIn("54321");
        await expect(game.log).toHaveCount(13);
        await expectInView(scoreBefore, ".notes button", ".actions > button");
        await page.locator("[data-text=hint]").tap();
        await expectInView(scoreBefore, ".hint");
        await tapIn("54321");
        await expect(game.notice).toContainText("54321");
        await expectInView(scoreBefore, "#notice");

        await key("C").tap();
        await context.setOffline(true);
        for (const guess of ["13579", "24680", "35791"]) await tapIn(guess);
        await expect(game.notice).toContainText("35791");
        await expectInView("#notice", ".pending");
        await tapIn("12345");
        await context.setOffline(false);
        await expect(game.outcome).toBeVisible();
        expect(
          await outOfView(page, ["#outcome button:not([hidden])", ".log li:last-child"]),
        ).toEqual([]);
      });
    });
  }

  test.describe(`${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the ways to play do not run into each other", async ({ page, game }) => {
      await game.open();
      const spareWidth = (link) => {
        const text = document.createRange();
        text.selectNodeContents(link);
        return link.offsetWidth - text.getBoundingClientRect().width;
      };
      for (const link of await page.locator("nav a").all()) {
        expect(await link.evaluate(spareWidth)).toBeGreaterThanOrEqual(6);
      }
    });

    test("a tap that misses the keypad makes no move", async ({ page, game }) => {
      await game.open();
      const keypad = await page.locator(".keypad").boundingBox();
      const requests = [];
      page.on("request", (request) => requests.push(request.method() + request.url()));
      for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
        const y = Math.min(keypad.y + keypad.height + 10, height - 1);
        await page.touchscreen.tap(keypad.x + share * keypad.width, y);
      }
      await expect(page.getByRole("dialog")).toBeHidden();
      expect(requests.filter((request) => request.startsWith("POST"))).toEqual([]);
    });
  });
}

test("digit notes have none of a key's looks", async ({ page, game }) => {
  await game.open();
  const note = page.locator(".notes [data-mark]").first();
  await expect(note).toHaveCSS("border-top-width", "0px");
  await expect(note).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});
