// Playwright drives only its own builds of Firefox and WebKit. These tests use the stock ones.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { expect, LONGER_THAN_A_DOUBLE_PRESS, test } from "../support/fixtures.js";
import { findProgram } from "../support/programs.js";

async function openFirefox(extraPrefsFirefox) {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    // A locator would wait with `eval`, which the page's CSP forbids.
    click: (selector) => page.waitForSelector(selector).then((element) => element.click()),
    enter: (text) => page.keyboard.type(text).then(() => page.keyboard.press("Enter")),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    close: () => browser.close(),
  };
}

async function openWebKit() {
  const port = await findFreePort("127.0.0.1");
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  const service = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(url, 30_000)
    .then(() =>
      new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build(),
    )
    .catch((error) => {
      service.kill();
      throw new Error("WebKit did not start. It needs a display: try xvfb-run.", { cause: error });
    });
  return {
    visit: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    click: (selector) => driver.wait(until.elementLocated(By.css(selector))).click(),
    enter: (text) => driver.switchTo().activeElement().sendKeys(text, Key.ENTER),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    close: () => driver.quit().finally(() => service.kill()),
  };
}

const textsOf = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);

const STOCK_BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };

for (const [name, open] of Object.entries(STOCK_BROWSERS)) {
  test(`a whole game in ${name}`, async ({ server }) => {
    const browser = await open();
    const expectTexts = (selector, texts) =>
      expect.poll(() => browser.evaluate(textsOf, selector)).toEqual(texts);
    try {
      await browser.visit(server.url);
      await expectTexts("[data-status=playing] .attempts", ["0"]);
      await browser.enter("134");
      await expectTexts(".log .score", ["0B0S"]);
      for (const key of [3, 4, 10]) await browser.click(`.keypad :nth-child(${key})`);
      await browser.click(".guess-row button");
      await expectTexts(".log .code", ["134", "238"]);

      await browser.click("[data-text=hint]");
      await expect
        .poll(() => browser.evaluate(textsOf, ".proof p"))
        .toEqual([expect.stringContaining("1, 3 and 4 are out")]);
      // A quick second click would be the second half of a double click.
      await browser.evaluate(() => document.querySelector("[data-text=hint]").click());
      await expect
        .poll(() => browser.evaluate(textsOf, ".hint .code"))
        .toEqual([expect.stringMatching(/^\d{3}$/)]);
      await browser.reload();
      await expectTexts(".log .score", ["0B0S", "1B1S"]);
      const keypadIsInView = () =>
        document.querySelector(".keypad").getBoundingClientRect().bottom <= innerHeight;
      expect(await browser.evaluate(keypadIsInView)).toBe(true);

      await browser.enter("280");
      await expectTexts(".review-chart .played .code", ["134", "238", "280"]);
      await expectTexts(".figures dd", ["1", "1", "3.0", "–"]);
    } finally {
      await browser.close();
    }
  });
}

for (const [name, open] of Object.entries(STOCK_BROWSERS)) {
  test(`a duel and a league in ${name}`, async ({ server, post }) => {
    const browser = await open();
    const texts = (selector) => expect.poll(() => browser.evaluate(textsOf, selector));
    const addressed = () => browser.evaluate(() => location.hash.split("=")[1]);
    try {
      await browser.visit(`${server.url}/#new=duel`);
      await texts("input:focus").toHaveLength(1);
      await browser.enter("Mina");
      await texts(".invite").toHaveLength(1);
      const jun = await post(`/rooms/${await addressed()}/players`, { name: "Jun" });
      await texts(".your-move").toEqual(["Your move"]);
      await post(`/games/${jun.id}/guesses`, { guess: "134" });
      await browser.enter("280");
      await texts("#outcome-headline").toEqual(["You win!"]);
      await texts(".review-chart .played .code").toEqual(["280"]);

      const { code } = await post("/leagues", { name: "Class", kind: "series", rounds: 2 });
      await browser.visit(`${server.url}/#league=${code}`);
      await browser.click("[data-text=join]");
      await texts(".league-rows .name").toEqual(["Mina"]);
      // A click on what has just taken another button's place would be taken for a slip.
      await sleep(LONGER_THAN_A_DOUBLE_PRESS);
      await browser.click(".about button.primary");
      await texts("[data-status=playing] .attempts").toEqual(["0"]);
      await browser.enter("280");
      await texts(".league-rows .count").toEqual(["12"]);
    } finally {
      await browser.close();
    }
  });
}

test("a room is played in a Firefox that blocks all cookies", async ({ server, post }) => {
  const { code } = await post("/rooms", { start: "now" });
  const browser = await openFirefox({ "network.cookie.cookieBehavior": 2 });
  const expectCount = (selector) =>
    expect.poll(() => browser.evaluate(textsOf, selector)).toHaveLength(1);
  try {
    await browser.visit(`${server.url}/#room=${code}`);
    await expect(browser.evaluate(() => void new BroadcastChannel("test"))).rejects.toThrow();
    await browser.click("[autocomplete=nickname]");
    await browser.enter("Mina");
    await expectCount("#guess");
    await browser.enter("134");
    await expectCount(".log li");
  } finally {
    await browser.close();
  }
});
