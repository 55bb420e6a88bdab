import { execFileSync } from "node:child_process";
import { readClues } from "../../src/screens/riddles/read-clues";
import { expect, PHONE, test as base } from "../support/fixtures.js";
import { audit } from "../support/looks.js";
import { startServer } from "../support/servers.js";

/** With a seed, each test gets the same riddles on every run. */
const test = base.extend({
  baseURL: async ({}, use) => {
    const server = await startServer("--seed", "1");
    await use(server.url);
    await server.stop();
  },
});

const LANGUAGES = {
  "en-US": {
    name: "Name:",
    answers: "Answers:",
    riddle: /Riddle (\d+)/g,
    blank: /Answer:/g,
    end: /So the secret is/g,
  },
  "ko-KR": {
    name: "이름:",
    answers: "정답과 풀이:",
    riddle: /문제 (\d+)/g,
    blank: /답:/g,
    end: /따라서 정답은/g,
  },
};

const TITLE = "3학년 2반 <b>Quiz</b>";

async function makeWorksheet(page, { count, length }) {
  await page.goto("/#worksheet");
  await page.locator("label:has([data-text=worksheetTitle]) input").fill(TITLE);
  await page.locator("[name=level][value=hard]").check();
  await page.locator("summary").click();
  await page.locator(`[name=length][value="${length}"]`).check();
  await page.locator("[type=number]").fill(`${count}`);
  await page.locator("button[data-text=makeWorksheet]").click();
}

/** These two use Poppler's programs. */
const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);

/** The first page as red, green and blue bytes, after the 15 of its heading. */
const pixelsOf = (pdf) => execFileSync("pdftoppm", ["-r", "40", "-l", "1", pdf]).subarray(15);

for (const [locale, words] of Object.entries(LANGUAGES)) {
  for (const [format, length] of [
    ["A4", 3],
    ["Letter", 5],
  ]) {
    test(`12 riddles print whole on ${format} in ${locale}, with the answers apart`, async ({
      openBrowser,
    }, { outputDir }) => {
      const { page } = await openBrowser({ locale, colorScheme: "dark" });
      await makeWorksheet(page, { count: 12, length });
      await expect(page.locator(".exercises section")).toHaveCount(12);
      const path = `${outputDir}/worksheet.pdf`;
      await page.pdf({ path, format, printBackground: true });

      const pages = pagesOf(path);
      const firstOfAnswers = pages.findIndex((text) => text.includes(words.answers));
      expect([2, 3]).toContain(firstOfAnswers);
      expect(pages[0].startsWith(TITLE) && pages[0].includes(words.name), pages[0]).toBe(true);
      expect(pages[firstOfAnswers].startsWith(words.answers)).toBe(true);
      const count = (text, pattern) => [...text.matchAll(pattern)].length;
      pages.forEach((text, index) => {
        const ending = index < firstOfAnswers ? words.blank : words.end;
        expect(count(text, words.riddle), `page ${index + 1} is not empty`).toBeGreaterThan(0);
        expect(count(text, ending), `page ${index + 1} splits no riddle`).toBe(
          count(text, words.riddle),
        );
      });
      expect(count(pages.join(""), words.riddle)).toBe(24);

      const pixels = pixelsOf(path);
      const hasColour = pixels.some((red, at) => at % 3 === 0 && red !== pixels[at + 2]);
      const white = pixels.filter((byte) => byte === 255).length / pixels.length;
      expect({ hasColour, isMostlyWhite: white > 0.7 }).toEqual({
        hasColour: false,
        isMostlyWhite: true,
      });
    });
  }
}

test("a worksheet's answers solve its riddles, and its limits are stated", async ({
  openBrowser,
  post,
}) => {
  const game = await openBrowser(PHONE);
  const { page } = game;
  await makeWorksheet(page, { count: 13, length: 4 });
  await expect(page.getByText("Choose 1 to 12 riddles.")).toBeVisible();
  await page.locator("[type=number]").fill("2");
  await game.press("Make the worksheet");
  await expect(page.locator(".answers section")).toHaveCount(2);
  await audit(page, "a worksheet");

  const typed = await page.locator(".exercises .clues").last().locator("li").allTextContents();
  await page.reload();
  const secret = await page.locator(".answers .code").last().textContent();
  const history = readClues(typed.map((line) => line.slice(2)).join("\n")).map(
    ({ guess, score }) => ({ guess, ...score }),
  );
  expect((await post("/solver", { length: 4, history })).candidates).toEqual([secret]);

  await page.getByLabel("Title").fill("x".repeat(81));
  await expect(page.getByText("up to 80 characters")).toBeVisible();
  await expect(game.button("Print")).toBeDisabled();
});
