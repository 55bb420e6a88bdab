import type { Game } from "../api/types";
import { DOUBLE_PRESS_MS } from "../lib/double-press";
import type { Problem } from "../text/language";
import { lengthError } from "./checks";
import { codeOf } from "./notation";

/** Catches two slips before they are sent: a wrong length, and a repeat, which would count. */
export class SlipCheck {
  private warning: { code: string; time: number } | null = null;

  /** Why the text should not be sent yet, if there is a reason. */
  objectionTo(text: string, game: Game): Problem | null {
    const code = codeOf(text);
    // Refusing here keeps the digits in the input, so the player only has to add or delete one.
    const error = lengthError(code, game);
    if (error) return error;
    // In a hard game the server refuses a repeat, and says why.
    const isRepeat = !game.hard && game.history.some(({ guess }) => guess === code);
    const time = performance.now();
    if (isRepeat && this.warning?.code !== code) this.warning = { code, time };
    // The player gets their way by sending it again, but not by a double press.
    if (isRepeat && this.warning && time - this.warning.time <= DOUBLE_PRESS_MS)
      return "repeatedGuess";
    this.warning = null;
    return null;
  }
}
