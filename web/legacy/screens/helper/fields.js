// The fields of an entry, which the form and the list share.

/** @import { Rules } from "../../api/types.js" */
import { ApiError } from "../../api/request.js";
import { isCode } from "../../game/notation.js";
import { lengthError } from "../../game/slips.js";
import { html, times } from "../../lib/dom.js";
import { explain } from "../../text/language.js";

/**
 * Offers `0B`, `1B` and so on, in the unit that the field's `data-unit` names.
 * @type {(field: HTMLSelectElement, highest: number) => void}
 */
export function fillCounts(field, highest) {
  /** @param {number} count */
  const option = (count) => html("option", { value: count }, `${count}${field.dataset.unit}`);
  field.replaceChildren(...times(highest + 1, option));
}

/**
 * Why a guess cannot go into the list, or nothing. Whether its digits obey the rules is for the
 * solver to say, and is shown in the list, where the guess can be corrected.
 * @type {(guess: string, rules: Rules) => string}
 */
export function faultIn(guess, rules) {
  const notDigits = new ApiError(422, { code: guess === "" ? "wrong_length" : "not_digits" });
  const error = isCode(guess) ? lengthError(guess, rules) : notDigits;
  return error ? explain(error, rules) : "";
}
