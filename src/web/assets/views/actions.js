import { askForHint, giveUp } from "../game/moves.js";
import { currentOptions, game, obstacle, retryOpening, startGame } from "../game/session.js";
import { byId } from "../lib/dom.js";

export function mountActions() {
  onPress("ask-hint", askForHint);
  onPress("give-up", giveUp);
  onPress("retry-opening", retryOpening);
  onPress("new-game", playAgain);
  onPress("play-again", playAgain);
}

function playAgain() {
  const stillOpening = !game.value && !obstacle.value;
  if (!stillOpening) startGame(currentOptions());
}

/**
 * Runs a button's action, and ignores further presses until it is done. The second half of a
 * double click is ignored too, as it may land on a button that the first has just brought up.
 * @param {string} id
 * @param {() => unknown} action
 */
function onPress(id, action) {
  const button = byId(id);
  button.addEventListener("click", async ({ detail: clicks }) => {
    if (clicks > 1 || button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    try {
      await action();
    } finally {
      button.ariaBusy = null;
    }
  });
}
