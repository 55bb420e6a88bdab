/** @import { Game, Rules } from "../api/types.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { ApiError } from "../api/request.js";
import { DOUBLE_PRESS_MS } from "../lib/double-press.js";
import { codeOf, isCode } from "./notation.js";

/**
 * What the server would answer to a code with too few or too many digits, without asking it.
 * @type {(code: string, rules: Rules) => ApiError | null}
 */
export const lengthError = (code, { length }) =>
  isCode(code) && code.length !== length ? new ApiError(422, { code: "wrong_length" }) : null;

/**
 * The same for any fault in a code, in the server's order.
 * @type {(code: string, rules: Rules) => ApiError | null}
 */
export function codeError(code, { length, zero, repeats }) {
  const faults = {
    not_digits: /\D/.test(code),
    wrong_length: code.length !== length,
    repeated_digit: !repeats && new Set(code).size < length,
    zero_not_allowed: { anywhere: false, not_first: code[0] === "0", never: code.includes("0") }[
      zero
    ],
  };
  const fault = Object.entries(faults).find(([, applies]) => applies);
  return fault ? new ApiError(422, { code: fault[0] }) : null;
}

/** Catches two slips before they are sent: a wrong length, and a repeat, which would count. */
export class SlipCheck {
  /** @type {{ code: string, time: number } | null} */
  #warning = null;

  /**
   * Why the text should not be sent yet, if there is a reason.
   * @type {(text: string, game: Game) => ApiError | Label | null}
   */
  objectionTo(text, game) {
    const code = codeOf(text);
    // Refusing here keeps the digits in the input, so the player only has to add or delete one.
    const error = lengthError(code, game);
    if (error) return error;
    // In a hard game the server refuses a repeat, and says why.
    const isRepeat = !game.hard && game.history.some(({ guess }) => guess === code);
    const time = performance.now();
    if (isRepeat && this.#warning?.code !== code) this.#warning = { code, time };
    // The player gets their way by sending it again, but not by a double press.
    if (isRepeat && this.#warning && time - this.#warning.time <= DOUBLE_PRESS_MS) {
      return "repeatedGuess";
    }
    this.#warning = null;
    return null;
  }
}
