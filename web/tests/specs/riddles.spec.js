import { execFileSync } from "node:child_process";
import { expect, holdBack, PHONE, refuseWith, test } from "../support/fixtures.js";
import { audit } from "../support/looks.js";
import { BINARY, startServer } from "../support/servers.js";

test.use(PHONE);

/** Links are for good, so this one must open in every release. */
const LOCK = "/#riddle=3a-68201-61410-20620-73800-78010-x07";

async function answer(page, code) {
  await page.getByLabel("Your answer").fill(code);
  await page.keyboard.press("Enter");
}

test("a wrong answer is told which clue it breaks, and the right one is praised", async ({
  page,
}) => {
  const result = page.locator("#riddle-result");
  await page.goto(LOCK);
  await expect(page.locator(".clues li").nth(2)).toHaveText(
    "3 206 Two digits are right but in the wrong places",
  );
  await answer(page, "04");
  await expect(page.locator(".riddle .problem")).toHaveText("Enter exactly 3 digits.");
  await answer(page, "052");
  await expect(result).toHaveText(
    "052 does not fit clue 2 (614): “One digit is right but in the wrong place.”",
  );
  await expect(page.locator(".broken .dials")).toHaveText("614");
  await audit(page, "a wrong answer");
  await answer(page, "０ ４ ２");
  await expect(result).toHaveText("042 is right! It fits every clue.");
  await expect(page.locator(".broken")).toHaveCount(0);
});

test("the steps come one at a time, mark their clues, and end in the answer", async ({
  page,
  game,
}) => {
  await page.goto(LOCK);
  for (const [index, used] of ["738", "780", "206", "682", "614"].entries()) {
    await expect(page.locator(".steps li")).toHaveCount(index);
    await game.press("Show me a step");
    await expect(page.locator(".used .dials")).toHaveText(used);
    await expect(page.locator(".riddle .buttons")).toBeInViewport();
  }
  await expect(page.locator(".steps li").first()).toHaveText(
    "Clue 4 (738) says that no digit is right, so 3, 7 and 8 are out.",
  );
  await game.press("Show me the answer");
  await expect(page.locator(".riddle .buttons p")).toHaveText("So the secret is 042.");
  await expect(page.locator(".riddle .buttons p")).toBeFocused();
  await audit(page, "a riddle's steps");
});

test("a new riddle has the level chosen, its own notes, and a link for any server", async ({
  page,
  game,
  openBrowser,
}) => {
  const heading = page.locator(".riddle .heading p");
  await game.open();
  await game.follow("Riddle");
  await expect(heading).toHaveText("Easy · 3 digits");
  await game.press("5: not marked");
  await page.getByLabel("Hard", { exact: true }).check();
  await page.getByText("Rules: 3 digits").click();
  await page.getByLabel("4", { exact: true }).check();
  await page.getByLabel("Not first").check();
  await game.press("New riddle");
  await expect(heading).toHaveText("Hard · 4 digits · no leading 0");
  await expect(game.button("5: not marked")).toBeVisible();

  const link = await page.getByLabel("Link to the riddle").inputValue();
  const other = await startServer("--public-url", "https://games.school.test/baseball");
  try {
    const friend = (await openBrowser()).page;
    await friend.goto(`${other.url}/${new URL(link).hash}를`);
    await expect(friend.locator(".clues li")).toHaveText(
      await page.locator(".clues li").allTextContents(),
    );
    await expect(friend.getByLabel("Link to the riddle")).toHaveValue(
      `https://games.school.test/baseball/${new URL(link).hash}`,
    );
  } finally {
    await other.stop();
  }
  await page.goBack();
  await expect(heading).toHaveText("Easy · 3 digits");
  for (const tab of ["Type in", "Solve"]) await game.follow(tab);
  await expect(game.button("5: not in the secret")).toBeVisible();
});

for (const [locale, language, button] of [
  ["en-US", "en", "Show me a step"],
  ["ko-KR", "ko", "풀이 한 단계 보기"],
]) {
  test(`the page and the terminal tell the same steps in ${language}`, async ({
    server,
    openBrowser,
  }) => {
    const game = await openBrowser({ locale });
    for (const flags of [[], ["--length=4", "--repeats"], ["--length=5", "--zero=never"]]) {
      const command = [
        "play",
        "--riddle=hard",
        `--lang=${language}`,
        `--server=${server.url}`,
        ...flags,
      ];
      const shown = execFileSync(BINARY, command, { input: "giveup\n", encoding: "utf8" });
      const steps = [...shown.matchAll(/^(?:Step \d+ of |풀이 \d+\/)\d+\. (.*)$/gm)].map(
        (match) => match[1],
      );
      expect(steps.length).toBeGreaterThan(0);
      await game.page.goto(/http\S+/.exec(shown)[0]);
      await expect(game.page.locator(".steps li")).toHaveCount(0);
      for (let step = 0; step < steps.length; step++) await game.press(button);
      await expect(game.page.locator(".steps li")).toHaveText(steps);
      await game.page.locator("[data-text=showAnswer]").press("Space");
      await expect(game.page.locator(".riddle .buttons p")).toHaveText(
        shown.trim().split("\n").at(-1),
      );
    }
  });
}

test("a damaged link says so", async ({ page }) => {
  const damaged = [12, 17, 35, 41, 44].map((length) => LOCK.slice(0, length));
  for (const link of [...damaged, LOCK.replace("614", "615"), "/#riddle=<b>x", "/#riddle=%"]) {
    await page.goto("/#worksheet");
    await page.goto(link);
    await expect(page.getByRole("alert").first(), link).toContainText("cut short or mistyped");
  }
});

test("a link to a riddle with several answers or none says so", async ({ page }) => {
  await page.goto("/#riddle=3a-12300-x15");
  await expect(page.locator(".verdict")).toHaveText("It has 210 answers.");
  await page.goto("/#riddle=3a-12300-32110-x53");
  await expect(page.locator(".verdict")).toHaveText("It has no answer.");
  await expect(page.locator(".broken .dials")).toHaveText("321");
});

test("a busy coach can be asked again, and a late riddle pulls nobody back", async ({
  page,
  game,
}) => {
  await page.route("**/riddles", refuseWith(503, "solver_busy"));
  await page.goto("/#riddle");
  await expect(page.getByText("The coach is busy")).toBeVisible({ timeout: 20_000 });
  await page.unrouteAll();
  const release = await holdBack(page, "**/riddles");
  await game.press("Try again");
  await game.follow("Type in");
  release();
  await page.waitForResponse("**/riddles");
  await game.press("Try the well-known lock");
  await expect(page.locator(".verdict")).toBeVisible();
  await expect(page).toHaveURL(/#new=riddle$/);
});
