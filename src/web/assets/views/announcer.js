/** @import { Game } from "../api/types.js" */
import { isOut } from "../game/notation.js";
import { game, isOver } from "../game/session.js";
import { byId } from "../lib/dom.js";
import { words } from "../text/language.js";

/**
 * Has a screen reader say something that the page shows in another way.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Announces each new result, whichever tab it came from. */
export function mountAnnouncer() {
  let announced = 0;
  game.subscribe(() => {
    const attempts = game.value?.attempts ?? 0;
    if (attempts === announced) return;
    announced = attempts;
    announce(game.value ? spokenResult(game.value) : "");
  });
}

/** @param {Game} game */
function spokenResult(game) {
  const { labels, say } = words();
  const turn = game.history.at(-1);
  if (!turn) return "";
  const parts = [
    // Spaced, so that 238 is read as three digits and not as a number.
    `${say.attempt(turn.attempt)} ${[...turn.guess].join(" ")}`,
    say.spokenScore(turn),
    isOut(turn) && labels.out,
    game.status === "solved" && say.won(game.attempts),
    !isOver(game) && game.max_attempts && say.attemptsLeft(game.max_attempts - game.attempts),
  ];
  return parts.filter(Boolean).join(". ");
}
