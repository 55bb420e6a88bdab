// A solo game.

/** @import { Endings } from "../../board/outcome.js" */
/** @import { Board } from "../../game/board.js" */
import { announceResults } from "../../board/announcements.js";
import { playCard, scorebookCard } from "../../board/cards.js";
import { hintBox } from "../../board/hint.js";
import { describeEnd } from "../../board/outcome.js";
import { reviewCard } from "../../board/review.js";
import { scoreboard } from "../../board/scoreboard.js";
import { address } from "../../game/address.js";
import { keepInStep } from "../../game/boards.js";
import { shareText } from "../../game/share-text.js";
import { html, slot } from "../../lib/dom.js";
import { mountEach } from "../../lib/observable.js";
import { button } from "../../text/elements.js";
import { sharingButtons } from "../../views/copy.js";
import { goHome } from "../../views/focus.js";
import { statsCard } from "../../views/stats-card.js";
import { actions } from "./actions.js";
import { howToPlay } from "./how-to-play.js";
import { Session } from "./session.js";
import { wayBack } from "./way-back.js";

/** @param {AbortSignal} signal */
export function mount(signal) {
  const session = new Session(signal);
  mountEach(signal, session.shown, announceResults);
  mountEach(signal, session.shown, keepInStep);

  const field = html(
    "div",
    { class: "ballpark wide" },
    slot(signal, session.shown, scores),
    slot(signal, session.played, (board, signal) => controls(board, signal, session)),
  );
  session.played.subscribe(signal, goHome);
  return html(
    "div",
    { class: "view" },
    field,
    slot(signal, session.shown, (board, signal) => [reviewCard(board, signal)]),
    howToPlay(),
    slot(signal, session.shown, (board, signal) => [
      statsCard("stats", () => board.options, [board.game], signal),
    ]),
  );
}

/** @type {(board: Board, signal: AbortSignal) => HTMLElement[]} */
const scores = (board, signal) => [
  scoreboard(board, signal, address.value.challenge ? "challengeGame" : null),
  scorebookCard(board, signal),
];

/** @type {(board: Board, signal: AbortSignal, session: Session) => HTMLElement[]} */
function controls(board, signal, session) {
  /** @param {"playAgain" | "newGame"} label */
  const again = (label) =>
    button(label, () => session.startGame(board.options), { class: "primary" });
  /** @type {Endings} */
  const endings = {
    over: (game) => ({
      ...describeEnd(game),
      buttons: [again("playAgain"), ...sharingButtons("copyResult", () => shareText(game))],
    }),
    blocked: () => ({ buttons: [again("newGame")] }),
  };
  const messages = [hintBox(board, signal), wayBack(board, signal, session)];
  return [playCard(board, signal, endings, ...messages), actions(board, signal, session)];
}
