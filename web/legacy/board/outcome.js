/** @import { Game } from "../api/types.js" */
/** @import { Board } from "../game/board.js" */
/** @import { Source } from "../lib/observable.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { PROFILE_HASH } from "../game/address.js";
import { html, redraw } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { player } from "../storage/player.js";
import { button, worded } from "../text/elements.js";
import { explain, language, words } from "../text/language.js";
import { goHome } from "../views/focus.js";

/** @typedef {{ call: Label, headline: string, detail: string, buttons: HTMLElement[] }} Ending */

/**
 * What a screen has to say when its board takes no guesses.
 * @typedef {object} Endings
 * @property {(game: Game) => Ending} over
 * @property {() => Partial<Ending>} [blocked] when the game has expired or cannot be opened
 * @property {Source[]} [sources] what else the two depend on
 */

/**
 * The panel that takes the keypad's place.
 * @type {(board: Board, signal: AbortSignal, endings: Endings) => HTMLElement}
 */
export function outcome(board, signal, { over, blocked, sources = [] }) {
  // The focus goes to the panel, not to its first button: the second half of a double Enter would
  // press that and sweep the result away.
  const panel = html("div", {
    id: "outcome",
    role: "group",
    tabindex: -1,
    "aria-labelledby": "outcome-headline outcome-detail",
    "data-home": "",
  });
  watch(signal, [board.game, board.obstacle, language, player, ...sources], () => {
    const game = board.game.value;
    const wasHidden = panel.hidden;
    panel.hidden = board.takesGuesses;
    const ending = blockedEnding(board, blocked) ?? (game && !panel.hidden && over(game));
    if (ending) {
      redraw(
        panel,
        worded("p", ending.call, { class: "call" }),
        html("h2", { id: "outcome-headline" }, ending.headline),
        " ",
        html("p", { id: "outcome-detail", class: "muted" }, ending.detail),
        html("div", { class: "buttons" }, ...ending.buttons),
        player.value.key || board.obstacle.value
          ? ""
          : worded("a", "keepRecord", { href: PROFILE_HASH, class: "fine" }),
      );
    }
    // The form is shown or hidden by the same change, perhaps after this panel.
    if (panel.hidden !== wasHidden) queueMicrotask(goHome);
  });
  return panel;
}

/** @type {(board: Board, blocked: Endings["blocked"]) => Ending | null} */
function blockedEnding(board, blocked) {
  const error = board.obstacle.value;
  if (!error) return null;
  const { buttons = [], ...wording } = blocked?.() ?? {};
  const isFinal = error.code === "game_not_found" || error.code === "already_played";
  const retry = isFinal ? [] : [button("tryAgain", () => board.open())];
  const headline = explain(error, board.options);
  return { call: "rainDelay", headline, detail: "", ...wording, buttons: [...retry, ...buttons] };
}

/**
 * How a game ended, for its player alone.
 * @param {Pick<Game, "status" | "attempts" | "secret" | "hints_used">} game
 * @returns {Omit<Ending, "buttons">}
 */
export function describeEnd({ status, attempts, secret, hints_used }) {
  const { labels, say } = words();
  const headlines = new Map([
    ["solved", say.won(attempts)],
    ["lost", labels.lost],
    ["gave_up", labels.gaveUp],
  ]);
  const details = [
    secret && say.secretWas(secret),
    hints_used > 0 && `(${say.hintsUsed(hints_used)})`,
  ];
  return {
    call: status === "solved" ? "homeRun" : "gameOver",
    headline: headlines.get(status) ?? labels.ended,
    detail: details.filter(Boolean).join(" "),
  };
}
