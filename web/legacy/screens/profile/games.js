// The profile's lists: what can be taken up, and what has ended.

/** @import { OpenGame, PastGame, Profile } from "../../api/types.js" */
import { reviewPastGame } from "../../api/endpoints.js";
import { reviewFrom } from "../../board/review.js";
import { dailyHash, gameHash, leagueRoundHash, roomHash } from "../../game/address.js";
import { html } from "../../lib/dom.js";
import { worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { dateText, momentText } from "../../text/time.js";

/** @param {Profile} known */
export function openGames({ open, hosting, results }) {
  const { labels, say } = words();
  // The page starts a game on every visit, and most of those are never played.
  const begun = open.filter(({ room, league, attempts }) => room || league || attempts > 0);
  const elsewhere = [...begun, ...results.filter(({ outcome }) => outcome)];
  const hostedOnly = hosting.filter(({ room }) => elsewhere.every((game) => game.room !== room));
  /** @type {(href: string, title: string, detail: string) => HTMLElement} */
  const row = (href, title, detail) =>
    html("li", {}, html("a", { href }, html("b", {}, title), " ", html("span", {}, detail)));
  return list([
    ...begun.map((game) =>
      row(hashOf(game), titleOf(game), inParts(game.room, say.attemptCount(game.attempts))),
    ),
    ...hostedOnly.map(({ room }) => row(roomHash(room), labels.hostedRoom, room)),
  ]);
}

/** @type {(known: Profile, signal: AbortSignal) => HTMLElement} */
export const pastGames = ({ results }, signal) =>
  list(results.map((game) => html("li", {}, pastGame(game, signal))));

/** @type {(game: PastGame, signal: AbortSignal) => HTMLElement} */
function pastGame(game, signal) {
  const { labels, say } = words();
  const ending = inParts(
    wordFor(game.outcome, say.outcome) ?? wordFor(game.status, say.playerStatus) ?? labels.finished,
    say.attemptCount(game.attempts),
  );
  const summary = html(
    "summary",
    {},
    html("b", {}, titleOf(game)),
    " ",
    html("span", {}, ending),
    " ",
    html("span", { class: "fine" }, inParts(say.rules(game), momentText(game.finished_at))),
  );
  const details = html("details", {}, summary);
  details.addEventListener("toggle", () => details.append(...reviewOf(game, signal)), {
    once: true,
  });
  return details;
}

/** @type {(game: PastGame, signal: AbortSignal) => HTMLElement[]} */
function reviewOf(game, signal) {
  const { secret, guesses, attempts } = game;
  if (!secret) return [worded("p", "reviewAfterRace", { class: "muted" })];
  const { say } = words();
  const cutShort = guesses.length < attempts ? ` ${say.onlyFirstGuesses(guesses.length)}` : "";
  const review = reviewFrom(() => (attempts > 0 ? reviewPastGame(game) : null), [], signal);
  return [html("p", {}, say.secretWas(secret) + cutShort), review];
}

/** @param {OpenGame} game */
function titleOf({ kind, daily, round }) {
  const { labels, say } = words();
  if (round) return `${labels.league} · ${say.roundOf(round)}`;
  if (daily) return `${labels.dailyPuzzle} · ${dateText(daily)}`;
  const { soloGame: solo, race, duel, computer } = labels;
  return wordFor(kind, { solo, race, duel, computer }) ?? labels.toGame;
}

/** @param {OpenGame} game */
function hashOf({ game, room, daily, league, round = 0 }) {
  if (league) return leagueRoundHash(league, round);
  return room ? roomHash(room) : daily ? dailyHash(daily) : gameHash(game);
}

/**
 * A later release may add values, which have no word.
 * @type {(value: string | undefined, known: Record<string, string>) => string | undefined}
 */
const wordFor = (value, known) => new Map(Object.entries(known)).get(value ?? "");

/** @param {(string | undefined)[]} parts */
const inParts = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {HTMLElement[]} rows */
const list = (rows) =>
  rows.length > 0
    ? html("ul", { class: "entries-list" }, ...rows)
    : worded("p", "nothingYet", { class: "muted" });
