import { find } from "../lib/dom.js";
import { watch, WHOLE_VISIT } from "../lib/observable.js";
import { settings } from "../storage/settings.js";
import { language, preferredLanguage, words } from "../text/language.js";

/** Fills in the page's fixed text, and makes the language switch work. */
export function mountLanguage() {
  const button = find("#language", HTMLElement);
  const other = () => (language.value === "ko" ? "en" : "ko");
  button.addEventListener("click", () => {
    settings.update((saved) => ({ ...saved, language: other() }));
  });
  settings.subscribe(WHOLE_VISIT, () => language.set(preferredLanguage()));
  watch(WHOLE_VISIT, [language], () => {
    document.documentElement.lang = language.value;
    button.lang = other();
    applyLabels("data-text", (element, label) => (element.textContent = label));
    applyLabels("data-label", (element, label) => element.setAttribute("aria-label", label));
  });
}

/**
 * @param {string} attribute whose value names a label
 * @param {(element: Element, label: string) => void} apply
 */
function applyLabels(attribute, apply) {
  const labels = new Map(Object.entries(words().labels));
  for (const element of document.querySelectorAll(`[${attribute}]`)) {
    const name = element.getAttribute(attribute) ?? "";
    const label = labels.get(name);
    if (label === undefined) throw new Error(`no label is named ${name}`);
    apply(element, label);
  }
}
