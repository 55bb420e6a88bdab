// The fields for a game's options, which the solo game, rooms and the helper share.

/** @import { Options } from "../api/types.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { MAX_ATTEMPTS } from "../api/limits.js";
import { find, html } from "../lib/dom.js";
import { asOptions } from "../storage/parse.js";
import { worded } from "../text/elements.js";

function ruleFields() {
  return [
    choices("length", { 3: "3", 4: "4", 5: "5" }),
    choices("zero", {
      anywhere: worded("span", "zeroAnywhere"),
      not_first: worded("span", "zeroNotFirst"),
      never: worded("span", "zeroNever"),
    }),
    checkbox("repeats"),
    checkbox("hard"),
  ];
}

/** @param {Label} name */
function checkbox(name) {
  const box = html("input", { type: "checkbox", name });
  return html("label", { class: "check" }, box, worded("span", name));
}

/** @type {(name: Label, faces: Record<string, Node | string>, chosen?: string) => HTMLElement} */
export function choices(name, faces, chosen) {
  const radios = Object.entries(faces).map(([value, face]) => {
    const radio = html("input", { type: "radio", name, value });
    radio.checked = value === chosen;
    return html("label", {}, radio, face);
  });
  return html("fieldset", {}, worded("legend", name), ...radios);
}

/**
 * @param {Label} [limitLabel]
 * @param {number} [mostAttempts]
 */
export function optionFields(limitLabel = "maxAttempts", mostAttempts = MAX_ATTEMPTS) {
  const range = { type: "number", inputmode: "numeric", min: 1, max: mostAttempts };
  return [...ruleFields(), field(limitLabel, html("input", { name: "max_attempts", ...range }))];
}

/** @type {(label: Label, input: HTMLElement) => HTMLElement} */
export const field = (label, input) =>
  html("label", { class: "field" }, worded("span", label), input);

/** @type {(form: HTMLFormElement) => HTMLInputElement} */
export const limitField = (form) => find("[name=max_attempts]", HTMLInputElement, form);

/** @type {(form: HTMLFormElement) => Options} */
export function readOptions(form) {
  const fields = new FormData(form);
  return asOptions({
    length: Number(fields.get("length")),
    zero: fields.get("zero"),
    repeats: fields.has("repeats"),
    hard: fields.has("hard"),
    max_attempts: Number(fields.get("max_attempts")),
  });
}

/** @type {(form: HTMLFormElement, options: Options) => void} */
export function showOptions(form, { length, zero, repeats, hard = false, max_attempts }) {
  find(`[name=length][value="${length}"]`, HTMLInputElement, form).checked = true;
  find(`[name=zero][value="${zero}"]`, HTMLInputElement, form).checked = true;
  find("[name=repeats]", HTMLInputElement, form).checked = repeats;
  find("[name=hard]", HTMLInputElement, form).checked = hard;
  limitField(form).value = String(max_attempts ?? "");
}
