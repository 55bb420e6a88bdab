/** @import { Puzzle } from "../../api/types.js" */
/** @import { Day } from "../../storage/days.js" */
import { getPuzzle } from "../../api/endpoints.js";
import { ApiError, asApiError } from "../../api/request.js";
import { pageUrl } from "../../game/address.js";
import { scoreLines } from "../../game/share-text.js";
import { html } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { onReturn } from "../../lib/on-return.js";
import { playedDay, streakOn } from "../../player/record.js";
import { days } from "../../storage/days.js";
import { player } from "../../storage/player.js";
import { button, worded } from "../../text/elements.js";
import { explain, language, words } from "../../text/language.js";
import { histogramBars } from "../../views/figures.js";
import { streakFigures } from "../../views/streak.js";
import { PUZZLE_OPTIONS } from "./daily-board.js";

/**
 * The player's result among everyone's, once their game has ended.
 * @type {(date: string, signal: AbortSignal) => HTMLElement}
 */
export function everyoneCard(date, signal) {
  const puzzle = new Observable(/** @type {Puzzle | ApiError | null} */ (null));
  const ended = new Observable(false);
  const load = async () => ended.value && puzzle.set(await getPuzzle(date).catch(asApiError));
  ended.subscribe(signal, load);
  onReturn(signal, load);
  watch(signal, [days, player], () => ended.set(playedDay(date) !== undefined));

  const summary = html("p", { role: "status" });
  const bars = html("div", { class: "histogram" });
  const retry = button("tryAgain", load);
  const chart = html("figure", {}, worded("figcaption", "histogram", { class: "fine" }), bars);
  const card = html(
    "section",
    { class: "card everyone" },
    worded("h2", "everyone"),
    summary,
    retry,
    chart,
  );
  watch(signal, [ended, puzzle, language], () => {
    const answer = puzzle.value;
    const known = answer instanceof ApiError ? null : answer;
    const own = playedDay(date)?.attempts ?? 0;
    card.hidden = !ended.value;
    retry.hidden = !(answer instanceof ApiError && answer.inconclusive);
    chart.hidden = !known;
    summary.textContent =
      answer instanceof ApiError
        ? explain(answer)
        : known
          ? compare(known, own)
          : words().labels.loading;
    bars.replaceChildren(...histogramBars(known?.histogram ?? [], { own }));
  });
  return card;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} own the player's attempts, or 0 if they did not solve it
 */
function compare({ finished, histogram }, own) {
  const { say } = words();
  /** @param {number[]} counts */
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  const everyone = say.everyone(finished, sum(histogram));
  const worse = finished - sum(histogram.slice(0, own));
  if (!own || finished < 2 || worse === 0) return everyone;
  return `${everyone} ${say.betterThan(Math.min(100, Math.floor((100 * worse) / (finished - 1))))}`;
}

/** @param {AbortSignal} signal */
export function streakCard(signal) {
  return html(
    "section",
    { class: "card" },
    worded("h2", "stats"),
    streakFigures(signal),
    worded("p", "dailyIntro", { class: "fine" }),
  );
}

/**
 * A result for a chat. It has the scores, and no digit of a guess or of the secret.
 * @param {Day} day
 */
export function dailyShareText({ date, status, scores }) {
  const { labels, say } = words();
  const streak = streakOn(date);
  const result = status === "solved" ? say.sharedWin(scores.length) : say.sharedLoss(scores.length);
  return [
    `⚾ ${labels.title} · ${labels.dailyPuzzle} ${date}`,
    streak > 1 ? `${result} · 🔥 ${say.streak(streak)}` : result,
    ...scoreLines(scores, PUZZLE_OPTIONS.length),
    `${pageUrl()}#daily`,
  ].join("\n");
}
