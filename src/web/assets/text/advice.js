/** @import { Hint } from "../api/types.js" */
import { words } from "./language.js";

/**
 * Says how good a suggested guess is, claiming no more than the solver proved.
 * @param {Hint} hint
 */
export function describeAdvice({ secrets_left, could_win, optimal, expected_guesses }) {
  const { say } = words();
  if (secrets_left === 1) return say.onlySecret;
  const proven = optimal && expected_guesses !== null;
  const quality = proven ? say.provenBest(expected_guesses.toFixed(2)) : say.notProvenBest;
  return could_win ? quality : `${quality} ${say.cannotWin}`;
}
