import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

/** The game's page, in a player's terms. */
export class GamePage {
  constructor(page) {
    this.page = page;
    this.input = page.locator("#guess");
    this.log = page.locator(".log li");
    this.attempts = page.locator(".attempts");
    this.notice = page.locator("#notice");
    this.pending = page.locator(".pending");
    this.progress = page.locator(".play .progress");
    this.state = page.locator(".room-state");
    this.standings = page.locator(".players li");
    this.outcome = page.locator("#outcome");
  }

  get code() {
    return this.page.url().split("#room=")[1];
  }

  get id() {
    return this.page.url().split("=").at(-1);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** By keyboard, since a quick click on what has taken another button's place is a slip. */
  press(name) {
    return this.button(name).press("Space");
  }

  async open(url = "/") {
    await this.page.goto(url);
    await this.loaded();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    await expect(this.page.locator(".scoreboard")).toHaveAttribute("data-status", /./);
    await this.addressIsKnown();
  }

  /** Playwright can hear of a new address after it has seen the screen, and `id` and `code` read it. */
  async addressIsKnown() {
    await expect
      .poll(async () => (await this.page.evaluate(() => location.href)) === this.page.url())
      .toBe(true);
  }

  /** Presses a button that starts a game, and waits for that game. */
  async startWith(name) {
    const before = this.page.url();
    await this.button(name).click();
    await expect(this.page).not.toHaveURL(before);
  }

  follow(name) {
    return this.page.getByRole("link", { name, exact: true }).click();
  }

  /** Opens a room's link and joins by keyboard. A duel's `secret` is optional. */
  async join(url, name, secret = "") {
    await this.page.goto(url);
    await this.fillInSeat(name, secret);
  }

  async fillInSeat(name, secret = "") {
    await expect(this.page.getByLabel("Your name")).toBeFocused();
    await this.page.keyboard.type(name);
    if (secret) await this.page.keyboard.press("Tab");
    await this.enter(secret);
    await expect(this.page.getByLabel("Your name")).toBeHidden();
    await this.addressIsKnown();
  }

  /** Makes a race for a projector, and waits for its lobby. */
  async hostOnBigScreen() {
    await this.page.goto("/#new=race");
    await this.page.getByLabel("I will host on a big screen").check();
    await this.button("Make a link").click();
    await expect(this.page).toHaveURL(/#room=/);
  }

  /** Waits until a room's game takes typing. */
  async onField() {
    await expect(this.input).toBeFocused();
    await expect(this.button("Give up")).toBeEnabled();
  }

  /** Text as it reads, without the invisible marks around names. */
  async expectText(selector, text) {
    const read = async () => (await this.page.locator(selector).allTextContents()).join("|");
    await expect
      .poll(async () => (await read()).replace(/[\u2068\u2069]/g, "").replaceAll("\u00a0", " "))
      .toContain(text);
  }

  /** Presses a button, and the one in its dialog that confirms it. */
  async confirm(name, answer = name) {
    await this.button(name).click();
    await this.page.getByRole("dialog").getByRole("button", { name: answer, exact: true }).click();
  }

  /** The first press tells what is known, and the second the best guess. */
  async askForBestGuess() {
    await this.button("Hint").click();
    await expect(this.page.locator(".hint")).toBeVisible();
    await this.button("Hint").click();
    await expect(this.page.locator(".hint .code")).toBeVisible();
  }

  async giveUp() {
    await this.button("Give up").click();
    await this.press("Yes, give up");
  }

  /** Types wherever the focus is, so every use also checks that it is in the input. */
  async enter(text) {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  /** Enters valid guesses, and waits for each to be counted. */
  async play(...guesses) {
    for (const guess of guesses) {
      const before = Number(await this.attempts.textContent());
      await this.enter(guess);
      await expect(this.attempts).toHaveText(String(before + 1));
    }
  }

  /** The game as the server has it. */
  async onServer() {
    return (await this.page.request.get(`/games/${this.id}`)).json();
  }

  async guessesOnServer() {
    return (await this.onServer()).history.map(({ guess }) => guess);
  }

  /** What a browser tells the page when the player comes back to it. */
  refocus() {
    return this.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async expectStats(played, won, average, best) {
    const figures = [played, won, average, best].map(String);
    await expect(this.page.locator(".figures dd")).toHaveText(figures);
  }

  downloadCsv() {
    return this.download("Download CSV");
  }

  async download(button) {
    const downloaded = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFile(await (await downloaded).path(), "utf8");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
