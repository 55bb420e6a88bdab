// The daily puzzle.

/** @import { Ending, Endings } from "../../board/outcome.js" */
import { getPuzzle } from "../../api/endpoints.js";
import { ApiError, asApiError } from "../../api/request.js";
import { announceResults } from "../../board/announcements.js";
import { playCard, scorebookCard } from "../../board/cards.js";
import { giveUpButton } from "../../board/give-up.js";
import { describeEnd } from "../../board/outcome.js";
import { reviewCard } from "../../board/review.js";
import { scoreboard } from "../../board/scoreboard.js";
import { address, dailyHash } from "../../game/address.js";
import { keepInStep } from "../../game/boards.js";
import { today } from "../../game/calendar.js";
import { html, slot } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { onReturn } from "../../lib/on-return.js";
import { refreshProfile } from "../../player/profile.js";
import { playedDay, streakOn } from "../../player/record.js";
import { dayOn, days, forgetDay, hasEnded } from "../../storage/days.js";
import { button, worded } from "../../text/elements.js";
import { explain, language, words } from "../../text/language.js";
import { addWords } from "../../text/vocabulary.js";
import { sharingButtons } from "../../views/copy.js";
import { goHome } from "../../views/focus.js";
import { unfinishedLink, whatNext } from "./countdown.js";
import { dailyBoard, openGameOn, settleRecentDays } from "./daily-board.js";
import { placesCard } from "./places.js";
import { dailyShareText, everyoneCard, streakCard } from "./results.js";
import * as en from "./words/en.js";
import * as ko from "./words/ko.js";

addWords({ en, ko });

/** @param {AbortSignal} signal */
export function mount(signal) {
  refreshProfile();
  return slot(signal, address, ({ date: asked }, signal) => {
    const date = new Observable(/** @type {string | ApiError | null} */ (null));
    async function open() {
      date.set(null);
      // The device's clock may be wrong, and only a reply tells the right time.
      const [puzzle] = await Promise.all([
        getPuzzle("today").catch(asApiError),
        settleRecentDays(),
      ]);
      if (!signal.aborted) date.set(puzzle instanceof ApiError ? puzzle : dateToShow(asked));
    }
    open();
    onReturn(signal, () => date.value instanceof ApiError && open());
    return [
      slot(signal, date, (date, signal) => {
        if (!date) return [worded("p", "loading", { class: "interlude progress", role: "status" })];
        return [
          date instanceof ApiError ? failureView(date, signal, open) : puzzleView(date, signal),
        ];
      }),
    ];
  });
}

/**
 * A date on which no guess was made gives way to today.
 * @param {string} asked
 */
function dateToShow(asked) {
  const day = dayOn(asked);
  const isBegun = day?.scores.length || hasEnded(day) || openGameOn(asked)?.attempts;
  return isBegun ? asked : today();
}

/** @type {(error: ApiError, signal: AbortSignal, retry: () => void) => HTMLElement} */
function failureView(error, signal, retry) {
  const reason = html("p", { role: "alert" });
  watch(signal, [language], () => (reason.textContent = explain(error)));
  return html("div", { class: "interlude" }, reason, button("tryAgain", retry));
}

/** @type {(date: string, signal: AbortSignal) => HTMLElement} */
function puzzleView(date, signal) {
  // With the date in the address, a reload after midnight comes back to this game.
  history.replaceState(null, "", dailyHash(date));
  const board = dailyBoard(date);
  announceResults(board, signal);
  keepInStep(board, signal);
  queueMicrotask(goHome);

  /** @type {Endings} */
  const endings = {
    sources: [days],
    over: (game) => withResult(date, describeEnd(game)),
    blocked: () => {
      const result = recall(date);
      if (result) return withResult(date, describeEnd({ ...result, hints_used: 0 }));
      const code = board.obstacle.value?.code ?? "";
      const isGone = ["game_not_found", "puzzle_not_found", "puzzle_closed"].includes(code);
      return {
        buttons: isGone ? [button("playToday", () => startOver(date), { class: "primary" })] : [],
      };
    },
  };
  const ballpark = html(
    "div",
    { class: "ballpark wide" },
    scoreboard(board, signal, null, () => recall(date)),
    scorebookCard(board, signal),
    playCard(board, signal, endings, unfinishedLink(date, signal)),
    html(
      "div",
      { class: "buttons actions" },
      ...whatNext(date, signal),
      giveUpButton(board, signal),
    ),
  );
  return html(
    "div",
    { class: "view" },
    ballpark,
    placesCard(date, signal),
    everyoneCard(date, signal),
    streakCard(signal),
    reviewCard(board, signal),
  );
}

/**
 * How a date's game ended, for when the server no longer has it. Only the browser that played it
 * knows its scores.
 * @param {string} date
 */
function recall(date) {
  const [here, anywhere] = [dayOn(date), playedDay(date)];
  if (here && hasEnded(here)) return { ...here, attempts: here.scores.length };
  return (
    anywhere && { ...anywhere, status: anywhere.attempts > 0 ? "solved" : "ended", scores: [] }
  );
}

/** @type {(date: string, end: Omit<Ending, "buttons">) => Ending} */
function withResult(date, end) {
  const day = dayOn(date);
  const streak = streakOn(date) > 0 ? ` 🔥 ${words().say.streak(streakOn(date))}` : "";
  const buttons =
    day && hasEnded(day) ? sharingButtons("copyResult", () => dailyShareText(day)) : [];
  return { ...end, detail: end.detail + streak, buttons };
}

/**
 * An unfinished game that the server no longer has does not use up its date.
 * @param {string} date
 */
function startOver(date) {
  forgetDay(date);
  location.hash = "#daily";
}
