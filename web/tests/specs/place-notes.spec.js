import { expect, PHONE, test } from "../support/fixtures.js";
import { audit, outOfView, SIZES } from "../support/looks.js";

test.use(PHONE);

test("notes by place are closed until wanted, outlast a reload and belong to one game", async ({
  page,
  game,
}) => {
  const toggle = game.button("Notes by place");
  await game.open();
  await expect(toggle).toHaveAttribute("aria-expanded", "false");
  await expect(page.locator(".notes [data-mark]")).toHaveCount(10);
  await toggle.tap();
  await game.button("2 as the first digit: not marked").tap();
  await game.button("2 as the first digit: no").tap();
  await game.button("8 as the third digit: not marked").tap();
  await game.button("5: not marked").tap();
  await game.reload();
  for (const name of ["2 as the first digit: yes", "8 as the third digit: no", "2: not marked"])
    await expect(game.button(name)).toBeVisible();
  await expect(game.button("5 as the second digit: not marked")).toBeDisabled();
  await audit(page, "notes by place");
  await game.startWith("New game");
  await expect(toggle).toHaveAttribute("aria-expanded", "false");
});

test("on a 320 px phone, three rows fit with the keypad", async ({ page, game, prepareGame }) => {
  await game.open(await prepareGame({}, ["134", "238", "820"]));
  await game.button("Notes by place").tap();
  expect(await outOfView(page, [".notes button", ".keypad button", ".log li:last-child"])).toEqual(
    [],
  );
});

for (const [width, height] of SIZES) {
  test(`at ${width}×${height}, five rows cover nothing and can be tapped`, async ({
    page,
    game,
    prepareGame,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(await prepareGame({ length: 5, secret: "96417" }, ["01234", "56789"]));
    await game.button("Notes by place").tap();
    await game.button("9 as the fifth digit: not marked").tap();
    await game.button("Guess").tap();
    const spills = await page.evaluate(
      () =>
        [...document.querySelectorAll(".ballpark > *")].filter(
          (box) => box.scrollHeight > box.clientHeight + 1,
        ).length,
    );
    expect(spills).toBe(0);
    await audit(page, "five rows of notes");
  });
}
