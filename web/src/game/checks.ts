// What the server would answer to a code or a name, and what its refusal of a history means.

import { MAX_NAME_LENGTH } from "../api/limits";
import { ApiError } from "../api/request";
import type { CodeRules, Rules } from "../api/types";
import { isCode } from "./notation";

export const refusal = (code: string): ApiError => new ApiError(422, { code });

export const lengthError = (code: string, { length }: Rules): ApiError | null =>
  isCode(code) && code.length !== length ? refusal("wrong_length") : null;

/** The first fault in a code, in the server's order. */
export function codeError(code: string, { length, zero, repeats }: CodeRules): ApiError | null {
  if (/\D/.test(code)) return refusal("not_digits");
  if (code.length !== length) return refusal("wrong_length");
  if (!repeats && new Set(code).size < length) return refusal("repeated_digit");
  const hasBadZero = { anywhere: false, not_first: code[0] === "0", never: code.includes("0") };
  return hasBadZero[zero] ? refusal("zero_not_allowed") : null;
}

// The server has the same classes in `rules/name.rs`, with the reasons for them.
const PASTED_EDGES = /^[\s\x85\u200e\u200f\u061c]+|[\s\x85\u200e\u200f\u061c]+$/gu;
const DISTURBING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;
const VISIBLE = /[^\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

/** `limit` counts code points. */
export function nameError(typed: string, limit = MAX_NAME_LENGTH): ApiError | null {
  const name = typed.replace(PASTED_EDGES, "").normalize("NFC");
  const isName = VISIBLE.test(name) && !DISTURBING.test(name) && [...name].length <= limit;
  return isName ? null : refusal("bad_name");
}

/** The server knows a few more ways in which two names are one. */
export const looksTheSame = (one: string, other: string): boolean => fold(one) === fold(other);

const fold = (name: string): string =>
  name.normalize("NFKC").trim().replace(/\s+/gu, " ").toLowerCase().toUpperCase();

export const isContradiction = ({ code }: ApiError): boolean => code === "contradictory_history";

/** The index of the entry that the solver refused, which it names as `history[2]`. */
export function faultyEntry({ field }: ApiError): number | null {
  const index = /^history\[(\d+)\]/.exec(field)?.[1];
  return index ? Number(index) : null;
}
