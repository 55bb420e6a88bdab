/** @import { Board } from "../game/board.js" */
import { spokenCode } from "../game/notation.js";
import { html } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { hintFor, hints } from "../storage/hints.js";
import { describeAdvice } from "../text/advice.js";
import { button } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { announce } from "../views/announcer.js";
import { goHome } from "../views/focus.js";

/** @type {(board: Board, signal: AbortSignal) => HTMLElement} */
export function hintBox({ game, guesses }, signal) {
  const current = () => hintFor(game.value);
  const guess = html("b", { class: "code" });
  const left = html("span");
  const quality = html("p", { class: "fine" });
  const useIt = button("useHint", () => {
    guesses.draft.set(current()?.guess ?? "");
    goHome();
  });
  const box = html("div", { class: "hint" }, html("p", {}, guess, " ", left), useIt, quality);

  watch(signal, [game, hints, language], () => {
    const advice = current();
    box.hidden = !advice;
    if (!advice) return;
    guess.textContent = advice.guess;
    left.textContent = words().say.secretsLeft(advice.secrets_left);
    quality.textContent = describeAdvice(advice);
  });

  hints.subscribe(signal, () => {
    const advice = current();
    if (!advice) return;
    const spoken = `${words().labels.hint}: ${spokenCode(advice.guess)}`;
    announce([spoken, left.textContent, quality.textContent].join(". "));
  });
  return box;
}
