// The operator takes a room or a league down. The key stays in the form, and is stored nowhere.

import { deleteLeague, getLeague } from "../../api/leagues.js";
import { asApiError } from "../../api/request.js";
import { deleteRoom, getRoom } from "../../api/rooms.js";
import { html, onSubmit } from "../../lib/dom.js";
import { asKey } from "../../storage/player.js";
import { worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { addWords } from "../../text/vocabulary.js";
import { codeIn } from "../../views/code-box.js";
import { askFirst } from "../../views/dialog.js";
import { field } from "../../views/option-fields.js";
import { Task } from "../../views/task.js";
import * as en from "./words/en.js";
import * as ko from "./words/ko.js";

addWords({ en, ko });

/** @param {AbortSignal} signal */
export function mount(signal) {
  const task = new Task(signal);
  const key = html("input", { type: "password", required: "", "data-home": "" });
  const target = html("input", { class: "code", required: "", spellcheck: "false" });
  const done = html("p", { role: "status" });
  const form = html(
    "form",
    { class: "fields", autocomplete: "off" },
    field("adminKey", key),
    field("codeOrLink", target),
    ...task.lines,
    done,
    worded("button", "takeDown", { class: "primary" }),
  );

  /** @param {(key: string) => Promise<void>} remove */
  async function takeDown(remove) {
    const refusal = await remove(asKey(key.value)).catch(asApiError);
    if (refusal)
      return task.problem.set(refusal.code === "not_allowed" ? "wrongAdminKey" : refusal);
    target.value = "";
    done.replaceChildren(worded("span", "takenDown"));
  }

  onSubmit(form, () => {
    done.replaceChildren();
    task.run(async () => {
      const { question, names, remove } = await find(codeIn(target.value).code);
      const more = [
        html("p", {}, ...names.flatMap((name) => [html("bdi", {}, name), " · "]).slice(0, -1)),
      ];
      askFirst(signal, { question, more, no: "cancel", yes: "takeDown" }, () =>
        task.run(() => takeDown(remove)),
      );
    });
  });
  return html("section", { class: "card narrow" }, worded("h2", "admin"), form);
}

/**
 * A code does not say whether it is a room's or a league's.
 * @param {string} code
 * @returns {Promise<{ question: string, names: string[], remove: (key: string) => Promise<void> }>}
 */
async function find(code) {
  const { labels } = words();
  const league = await getLeague(code).catch(() => null);
  if (league) {
    const names = [league, ...league.table].map(({ name }) => name);
    return { question: labels.takeDownLeague, names, remove: (key) => deleteLeague(code, key) };
  }
  const names = (await getRoom(code)).players.map(({ name }) => name);
  return { question: labels.takeDownRoom, names, remove: (key) => deleteRoom(code, key) };
}
