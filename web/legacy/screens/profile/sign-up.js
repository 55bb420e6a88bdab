// For a browser with no key, or with one that the server has forgotten.

import { createPlayer } from "../../api/players.js";
import { fieldsOf, offeredKey } from "../../game/address.js";
import { find, html, onSubmit } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { askToSignOut, signIn } from "../../player/signing.js";
import { player } from "../../storage/player.js";
import { button, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { nameInput } from "../../views/form-parts.js";
import { whyKeyIsLost } from "../../views/lost-key.js";
import { field } from "../../views/option-fields.js";
import { nameForm } from "../../views/task.js";

/** @param {AbortSignal} signal */
export function signUpView(signal) {
  const name = nameInput();
  name.value = player.value.name || name.value;
  const form = nameForm(name, "startRecord", signal, async (typed) => {
    const made = await createPlayer(typed);
    signIn(made.key, made);
  });
  const [reason, intro] = [html("p", { class: "problem" }), html("p", { class: "muted" })];
  const signOut = button("signOut", () => askToSignOut(signal), { class: "minor" });
  watch(signal, [player, language], () => {
    const { lost } = player.value;
    reason.textContent = lost && whyKeyIsLost();
    intro.textContent = words().labels[lost ? "newKeyIntro" : "recordIntro"];
    signOut.hidden = !lost;
  });
  const title = worded("h2", "keepRecord");
  const [start, link] = [
    html("section", { class: "card" }, form, signOut),
    html("section", { class: "card" }, linkBox()),
  ];
  // A record whose key was replaced still exists, and a new one would split it in two.
  const [first, second] = player.value.lost === "replaced" ? [link, start] : [start, link];
  first.prepend(title, reason, intro);
  find("input", HTMLElement, first).dataset.home = "";
  return html("div", { class: "stack narrow" }, first, second);
}

/** A link that is tapped in a chat app opens in that app's own browser, so it can be pasted here. */
function linkBox() {
  const input = html("input", { spellcheck: "false", autocapitalize: "none", required: "" });
  const form = html("form", { class: "code-box link-box", autocomplete: "off" });
  form.append(field("haveLink", input), worded("button", "openLink"));
  onSubmit(form, () => {
    const inLink = fieldsOf(/player(=|%3D)\S*/i.exec(input.value)?.[0] ?? "").get("player");
    offeredKey.set(inLink ?? input.value);
  });
  return form;
}
