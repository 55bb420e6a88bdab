/** @import { Game } from "../api/types.js" */
/** @import { Board } from "../game/board.js" */
import { isOut, isOver, spokenCode } from "../game/notation.js";
import { words } from "../text/language.js";
import { announce } from "../views/announcer.js";

/**
 * Announces each new result, whichever tab it came from.
 * @type {(board: Board, signal: AbortSignal) => void}
 */
export function announceResults({ game }, signal) {
  let announced = game.value?.attempts ?? 0;
  announce("");
  game.subscribe(signal, () => {
    if (!game.value || game.value.attempts === announced) return;
    announced = game.value.attempts;
    announce(spokenResult(game.value));
  });
}

/** @param {Game} game */
function spokenResult(game) {
  const { labels, say } = words();
  const turn = game.history.at(-1);
  if (!turn) return "";
  const parts = [
    `${say.attempt(turn.attempt)} ${spokenCode(turn.guess)}`,
    say.spokenScore(turn),
    isOut(turn) && labels.out,
    game.status === "solved" && say.won(game.attempts),
    !isOver(game) && game.max_attempts && say.attemptsLeft(game.max_attempts - game.attempts),
  ];
  return parts.filter(Boolean).join(". ");
}
