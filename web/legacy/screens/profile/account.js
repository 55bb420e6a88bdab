// What a player seldom needs: a new name or key, their data, and the two ways to leave.

/** @import { Label } from "../../text/vocabulary.js" */
import * as api from "../../api/players.js";
import { html } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { refreshProfile } from "../../player/profile.js";
import { askToSignOut, forgetPlayer } from "../../player/signing.js";
import { player } from "../../storage/player.js";
import { rememberName } from "../../storage/rooms.js";
import { button, worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { askFirst, showOnce, titledDialog } from "../../views/dialog.js";
import { nameInput } from "../../views/form-parts.js";
import { nameForm, Task } from "../../views/task.js";
import { showDeviceLink } from "./device-link.js";

/** @param {AbortSignal} signal */
export function accountCard(signal) {
  const task = new Task(signal);
  /** @type {(yes: Label, question: Label, caution: Label, work: (key: string) => Promise<void>) => HTMLElement} */
  const askingButton = (yes, question, caution, work) =>
    button(yes, () =>
      askFirst(signal, { question: words().labels[question], caution, no: "cancel", yes }, () =>
        task.run(() => withKey(work)),
      ),
    );
  const buttons = [
    button("rename", () => askForName(signal)),
    button("downloadData", () => task.run(() => withKey(downloadRecord))),
    askingButton("replaceKey", "replaceKeyQuestion", "replaceKeyCaution", (key) =>
      replaceKey(key, signal),
    ),
    button("signOut", () => askToSignOut(signal)),
    askingButton("deletePlayer", "deletePlayerQuestion", "cannotBeUndone", (key) =>
      api.deletePlayer(key).then(forgetPlayer),
    ),
  ];
  return html(
    "section",
    { class: "card wide" },
    worded("h2", "account"),
    html("div", { class: "buttons" }, ...buttons),
    ...task.lines,
  );
}

/** @param {(key: string) => Promise<void>} work */
function withKey(work) {
  const { key } = player.value;
  return work(key).catch((error) => {
    if (!api.noteIfLost(key, error)) throw error;
  });
}

/** @param {AbortSignal} signal */
function askForName(signal) {
  const name = nameInput();
  name.value = player.value.name;
  const form = nameForm(name, "saveName", signal, (typed) =>
    withKey(async (key) => {
      rememberName((await api.rename(key, typed)).name);
      await refreshProfile();
      dialog.close();
    }),
  );
  const dialog = titledDialog(
    worded("h2", "rename", { id: "question" }),
    form,
    button("cancel", () => dialog.close()),
  );
  showOnce(dialog, signal);
}

/** @param {string} key */
async function downloadRecord(key) {
  const json = JSON.stringify(await api.getProfile(key), null, 2);
  download("number-baseball-record.json", "application/json", json);
}

/** @type {(old: string, signal: AbortSignal) => Promise<void>} */
async function replaceKey(old, signal) {
  const { key } = await api.replaceKey(old);
  player.update((saved) => (saved.key === old ? { ...saved, key, lost: "" } : saved));
  await refreshProfile();
  if (!signal.aborted) showDeviceLink(signal);
}
