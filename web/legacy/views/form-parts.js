// What the forms that take a name or a secret share.

/** @import { Rules } from "../api/types.js" */
/** @import { Observable } from "../lib/observable.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { MAX_NAME_LENGTH } from "../api/limits.js";
import { ApiError } from "../api/request.js";
import { html, setText } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { rooms } from "../storage/rooms.js";
import { explain, language, words } from "../text/language.js";

export const nameInput = () =>
  html("input", { value: rooms.value.name, autocomplete: "nickname", enterkeyhint: "go" });

export const secretInput = () => html("input", { class: "code", inputmode: "numeric" });

// The server has the same classes in `rules/name.rs`, with the reasons for them.
const PASTED_EDGES = /^[\s\x85\u200e\u200f\u061c]+|[\s\x85\u200e\u200f\u061c]+$/gu;
const DISTURBING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;
const VISIBLE = /[^\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

/**
 * What the server would answer to a name, without asking it.
 * @param {string} typed
 * @param {number} [limit] the most code points
 */
export function nameError(typed, limit = MAX_NAME_LENGTH) {
  const name = typed.replace(PASTED_EDGES, "").normalize("NFC");
  const isName = VISIBLE.test(name) && !DISTURBING.test(name) && [...name].length <= limit;
  return isName ? null : new ApiError(422, { code: "bad_name" });
}

/**
 * The focus starts in a field that needs filling, or else on the button, so that Enter is enough.
 * @type {(needed: HTMLInputElement | null, submit: HTMLElement) => void}
 */
export function startAt(needed, submit) {
  (needed && !needed.value ? needed : submit).dataset.home = "";
}

/**
 * Why the last request failed, and what is being waited for.
 * @param {AbortSignal} signal
 * @param {{ doing: Observable<Label | null>, problem: Observable<ApiError | Label | null> }} state
 * @param {() => Rules} rules
 */
export function requestStatus(signal, { doing, problem }, rules) {
  const failure = html("p", { class: "problem", role: "alert" });
  const progress = html("p", { class: "progress", role: "status" });
  watch(signal, [doing, problem, language], () => {
    const { labels } = words();
    const reason = problem.value;
    setText(
      failure,
      reason instanceof ApiError ? explain(reason, rules()) : reason ? labels[reason] : "",
    );
    setText(progress, doing.value ? labels[doing.value] : "");
  });
  return [failure, progress];
}
