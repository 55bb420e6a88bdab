/** @import { ApiError } from "../api/request.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { asApiError } from "../api/request.js";
import { html, onSubmit } from "../lib/dom.js";
import { Observable } from "../lib/observable.js";
import { usualOptions } from "../storage/settings.js";
import { worded } from "../text/elements.js";
import { nameError, requestStatus } from "./form-parts.js";
import { field } from "./option-fields.js";

/** One request at a time that the player waits for, and the lines that say how it goes. */
export class Task {
  doing = new Observable(/** @type {Label | null} */ (null));
  problem = new Observable(/** @type {ApiError | Label | null} */ (null));

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.lines = requestStatus(signal, this, usualOptions);
  }

  /** @param {() => Promise<void>} work */
  async run(work) {
    if (this.doing.value) return;
    this.problem.set(null);
    this.doing.set("oneMoment");
    await work().catch((error) => this.problem.set(asApiError(error)));
    this.doing.set(null);
  }
}

/**
 * @param {HTMLInputElement} name
 * @param {Label} submit
 * @param {AbortSignal} signal
 * @param {(name: string) => Promise<void>} send
 */
export function nameForm(name, submit, signal, send) {
  const task = new Task(signal);
  const form = html(
    "form",
    { class: "fields", autocomplete: "off" },
    field("yourName", name),
    ...task.lines,
    worded("button", submit, { class: "primary" }),
  );
  form.addEventListener("input", () => task.problem.set(null));
  onSubmit(form, () => {
    task.problem.set(nameError(name.value));
    if (!task.problem.value) task.run(() => send(name.value));
  });
  return form;
}
