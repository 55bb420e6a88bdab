/** @import { ScoredGuess } from "../../api/types.js" */
import { html, times } from "../../lib/dom.js";
import { mountEach, Observable, watch } from "../../lib/observable.js";
import { editEntries, worksheet } from "./worksheet.js";
import { button, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { entryRow } from "./entry-row.js";

/**
 * The guesses entered so far. Removing some can be undone until the worksheet next changes.
 * @param {AbortSignal} signal
 */
export function entryList(signal) {
  const removal = new Observable(/** @type {{ at: number, gone: ScoredGuess[] } | null} */ (null));
  const count = new Observable(worksheet.value.entries.length);
  worksheet.subscribe(signal, () => {
    removal.set(null);
    count.set(worksheet.value.entries.length);
  });

  /** @type {(at: number, end: number) => void} */
  function remove(at, end) {
    const gone = worksheet.value.entries.slice(at, end);
    editEntries((entries) => [...entries.slice(0, at), ...entries.slice(end)]);
    removal.set({ at, gone });
    // The button that had the focus is gone. From here, Tab leads to Undo.
    removed.focus();
  }

  function undo() {
    const { at = 0, gone = [] } = removal.value ?? {};
    editEntries((entries) => [...entries.slice(0, at), ...gone, ...entries.slice(at)]);
    startOver.focus();
  }

  const startOver = button("startOver", () => remove(0, count.value));
  const heading = html("div", { class: "heading quiet" }, worded("h3", "entries"), startOver);
  const list = html("ol", { id: "helper-entries" });
  const removed = html("p", { role: "status", tabindex: -1 });
  const offer = html("div", { class: "undo" }, removed, button("undo", undo));

  mountEach(signal, count, (rows, signal) => {
    list.replaceChildren(...times(rows, (at) => entryRow(at, signal, () => remove(at, at + 1))));
    heading.hidden = list.hidden = rows === 0;
  });
  watch(signal, [removal, language], () => {
    offer.hidden = !removal.value;
    removed.textContent = words().say.removed(removal.value?.gone.map(({ guess }) => guess) ?? []);
  });
  return html("div", { class: "entries" }, heading, list, offer);
}
