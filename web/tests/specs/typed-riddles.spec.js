import { expect, PHONE, test } from "../support/fixtures.js";
import { audit } from "../support/looks.js";

test.use(PHONE);

test("a typed riddle is told to have one answer, several or none", async ({ page, game }) => {
  const [text, verdict] = [page.getByLabel("Clues"), page.locator(".verdict")];
  const lock = `Can you <b>crack</b> the code?
    6 8 2 One number is correct and well placed
    6 1 4 One number is correct but wrongly placed
    2 0 6 Two numbers are correct but wrongly placed`;
  await page.goto("/#new=riddle");
  await text.fill(lock.split("\n").slice(0, 3).join("\n"));
  await expect(verdict).toHaveText(/^It has \d+ answers\.$/);
  await expect(page.locator("#riddle-answers")).toContainText("042");
  await expect(page.locator(".left-out")).toContainText("Can you <b>crack</b> the code?");

  await text.fill(`${lock}\n738 Nothing is correct\n780`);
  await expect(page.locator(".typed li").last()).toContainText("Choose what this clue says");
  await expect(verdict).toBeHidden();
  await page.getByLabel("What clue 5 says").selectOption("No digit is right");
  await expect(verdict).toHaveText("It has no answer.");
  await expect(page.getByText("also fits clue 5.")).toBeVisible();
  await audit(page, "a riddle with no answer");

  await page
    .getByLabel("What clue 5 says")
    .selectOption("One digit is right but in the wrong place");
  await page.reload();
  await expect(verdict).toHaveText("It has exactly one answer. Level: Easy.");
  await page.getByText("The answer and why").click();
  await expect(page.getByText("So the secret is 042.")).toBeVisible();
  await game.press("Solve it or share it");
  await expect(page).toHaveURL("/#riddle=3a-68201-61410-20620-73800-78010-x07");
});

test("a typed riddle's faults are named, and its text is kept", async ({ page }) => {
  const text = page.getByLabel("Clues");
  await page.goto("/#new=riddle");
  await text.fill("682 1S\n6145 1B");
  await expect(page.locator(".typed li").last()).toContainText("Enter exactly 3 digits.");
  await text.fill("112 1S");
  await expect(page.getByText("Rules: 3 digits · repeats")).toBeVisible();
  await expect(page.locator(".verdict")).toContainText("answers");
  await text.fill("682 1S\n".repeat(21));
  await expect(page.getByText("up to 20 clues")).toBeVisible();
  await expect(page.locator(".verdict")).toBeHidden();
  await expect(text).toHaveValue("682 1S\n".repeat(21));
});
