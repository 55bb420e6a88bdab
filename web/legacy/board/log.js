/** @import { Turn } from "../api/types.js" */
/** @import { Board } from "../game/board.js" */
import { isOut, listGuesses, scoreText } from "../game/notation.js";
import { html } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { button, named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { scoreLamps } from "./lamps.js";

/** A game can hold 10,000 guesses, so the log shows the latest and the rest on request. */
const PAGE_SIZE = 100;

/** @type {(board: Board, signal: AbortSignal) => HTMLElement} */
export function log(board, signal) {
  let shown = PAGE_SIZE;
  const list = html("ol", { class: "log" });
  const pending = html("p", { class: "pending" });
  const empty = worded("p", "logEmpty", { class: "log-empty muted" });
  const showEarlier = button("showEarlier", () => render(shown + PAGE_SIZE));
  const scroller = html(
    "div",
    { class: "log-scroller", role: "region", tabindex: 0, ...named("log") },
    html("div", {}, showEarlier, list, pending, empty),
  );

  /** @param {number} count */
  function render(count) {
    const history = board.game.value?.history ?? [];
    shown = count;
    list.replaceChildren(...history.slice(-shown).map(logEntry));
    showEarlier.hidden = history.length <= shown;
  }

  watch(signal, [board.game, language], () => {
    render(PAGE_SIZE);
    // The style sheet makes it scroll from the bottom, so this shows the latest guess.
    scroller.scrollTop = 0;
  });

  const { waiting, state, refused } = board.guesses;
  watch(signal, [board.game, refused, language], () => {
    const attempts = refused.value.map(
      ({ reason }) => typeof reason === "object" && reason.ruling?.attempt,
    );
    // The browser has laid the refusal's message out by then, which takes some of the log's room.
    markRows(list, attempts).forEach((row) => requestAnimationFrame(() => reveal(row, scroller)));
  });
  watch(signal, [board.game, board.obstacle, waiting, state, language], () => {
    const { labels } = words();
    const guesses = listGuesses(waiting.value.map(({ text }) => text));
    const doing = state.value.pitch?.error ? labels.retrying : labels.sending;
    pending.replaceChildren(html("b", { class: "code" }, guesses), " ", html("span", {}, doing));
    pending.hidden = waiting.value.length === 0;
    empty.hidden = !pending.hidden || !board.takesGuesses || Boolean(board.game.value?.attempts);
  });
  return scroller;
}

/**
 * Marks the rows that rule a guess out, and returns them. A hard game is short, so all are listed.
 * @type {(list: HTMLElement, attempts: unknown[]) => Element[]}
 */
const markRows = (list, attempts) =>
  [...list.children].filter((row, index) =>
    row.classList.toggle("rules-out", attempts.includes(index + 1)),
  );

/**
 * `scrollIntoView` would move the whole page too, and with it the keypad under the player's thumb.
 * @type {(row: Element, scroller: HTMLElement) => void}
 */
function reveal(row, scroller) {
  const hiddenAbove = scroller.getBoundingClientRect().top - row.getBoundingClientRect().top;
  scroller.scrollTop -= Math.max(0, hiddenAbove);
}

/** @param {Turn} turn */
export function logEntry(turn) {
  const { labels, say } = words();
  return html(
    "li",
    {},
    html(
      "span",
      {},
      html("span", { class: "muted" }, say.attempt(turn.attempt)),
      " ",
      html("b", { class: "code" }, turn.guess),
      " - ",
      html("b", { class: "score" }, scoreText(turn)),
      ...(isOut(turn) ? [" ", html("span", { class: "badge bad" }, labels.out)] : []),
    ),
    scoreLamps(turn, turn.guess.length),
  );
}
