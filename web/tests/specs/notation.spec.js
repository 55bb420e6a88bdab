import { codeOf, isCode } from "../../src/game/notation";
import { expect, test } from "../support/fixtures.js";

/** Every character that the pattern matches. */
const charactersOf = (pattern) =>
  Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point)).filter((character) =>
    pattern.test(character),
  );

test("the page and the server read the same code from any text", async ({ server }) => {
  const marks = charactersOf(/[\p{Dash}\p{White_Space}\p{Cf},，、،﹐､ーｰ._/]/u);
  const texts = [
    ...charactersOf(/[\p{Nd}¹²³⁴₁①⒈Ⅶ½七]/u).map((digit) => `${digit}41`),
    ...marks.flatMap((mark) => [`7${mark}4${mark}1`, `${mark}741`, `741${mark}`]),
    ...["7 - 4 - 1", "7--41", "7,-4,1", "7-,41", "٧-٤-١", "𝟟-𝟜-𝟙"],
  ];
  for (const text of texts) {
    // With three strikes, the only candidate is the code that the server read.
    const body = JSON.stringify({ repeats: true, history: [{ guess: text, ball: 0, strike: 3 }] });
    const reply = await (await fetch(`${server.url}/solver`, { method: "POST", body })).json();
    const onPage = isCode(codeOf(text)) ? codeOf(text) : "not_digits";
    expect(onPage, JSON.stringify(text)).toBe(reply.code ?? reply.candidates[0]);
  }
});

test("the input takes what the API takes", async ({ game }) => {
  await game.open();
  await game.play("０１２", " 0, 1, 3 ", "0\u200b14", "0-1-5", "٠١٦");
  await expect(game.log.locator(".code")).toHaveText(["012", "013", "014", "015", "016"]);
});

test("a digit of any script brings the focus back to the input", async ({ page, game }) => {
  await game.open();
  await game.input.blur();
  await page.locator("body").dispatchEvent("keydown", { key: "٧" });
  await expect(game.input).toBeFocused();
});

test("the helper takes what the API takes, and nothing else", async ({ page }) => {
  await page.goto("/#helper");
  const add = async (guess) => {
    await page.locator("#helper-guess").fill(guess);
    await page.locator("#helper-ball").selectOption("1");
    await page.locator("#helper-strike").selectOption("0");
    await page.locator("#helper-guess").press("Enter");
  };
  await add("⁷⁴¹");
  await expect(page.locator("#helper-problem")).toHaveText("Use only the digits 0 to 9.");
  await add("७-४-१");
  await expect(page.locator("input.code:visible")).toHaveValue("741");
});
