// The fields for a game's options, which both dialogs and the helper share.

/** @import { Options, Rules } from "../api/types.js" */
import { find } from "../lib/dom.js";
import { asOptions } from "../storage/parse.js";

/** Fills each `data-template` slot from the `<template>` that it names. */
export function mountOptionFields() {
  for (const slot of document.querySelectorAll("[data-template]")) {
    const template = find(`#${slot.getAttribute("data-template")}`, HTMLTemplateElement);
    slot.replaceWith(template.content.cloneNode(true));
  }
}

/** @type {(form: HTMLFormElement) => HTMLInputElement} */
export const limitField = (form) => find("[name=max_attempts]", HTMLInputElement, form);

/** @type {(form: HTMLFormElement) => Options} */
export function readOptions(form) {
  const fields = new FormData(form);
  return asOptions({
    length: Number(fields.get("length")),
    zero: fields.get("zero"),
    repeats: fields.has("repeats"),
    max_attempts: Number(fields.get("max_attempts")),
  });
}

/** @type {(form: HTMLFormElement, rules: Rules) => void} */
export function showRules(form, { length, zero, repeats }) {
  find(`[name=length][value="${length}"]`, HTMLInputElement, form).checked = true;
  find(`[name=zero][value="${zero}"]`, HTMLInputElement, form).checked = true;
  find("[name=repeats]", HTMLInputElement, form).checked = repeats;
}

/** @type {(form: HTMLFormElement, options: Options) => void} */
export function showOptions(form, options) {
  showRules(form, options);
  limitField(form).value = String(options.max_attempts ?? "");
}
