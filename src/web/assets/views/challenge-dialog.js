import * as api from "../api/endpoints.js";
import { asApiError } from "../api/request.js";
import { challengeUrl } from "../game/address.js";
import { currentOptions } from "../game/session.js";
import { copyFrom } from "../lib/clipboard.js";
import { byId, find, onSubmit } from "../lib/dom.js";
import { explain, words } from "../text/language.js";
import { limitField, readOptions, showOptions } from "./option-fields.js";

const dialog = find("#challenge-dialog", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const secretField = find("#challenge-secret", HTMLInputElement);
const linkField = find("#challenge-link", HTMLInputElement);

/** Counts edits and requests, so that a link is shown only for the form as it now stands. */
let revision = 0;

export function mountChallengeDialog() {
  byId("open-challenge").addEventListener("click", () => {
    showOptions(form, currentOptions());
    secretField.value = "";
    startAfresh();
    dialog.showModal();
    secretField.focus();
  });
  byId("close-challenge").addEventListener("click", () => dialog.close());
  byId("copy-link").addEventListener("click", async () => {
    const { labels } = words();
    const copied = await copyFrom(linkField);
    byId("link-copied").textContent = copied ? labels.copied : labels.copyByHand;
  });
  form.addEventListener("input", startAfresh);
  onSubmit(form, makeLink);
}

function startAfresh() {
  revision += 1;
  byId("challenge-ready").hidden = true;
  byId("challenge-problem").textContent = byId("link-copied").textContent = "";
}

async function makeLink() {
  startAfresh();
  const problem = byId("challenge-problem");
  if (!limitField(form).validity.valid) {
    problem.textContent = words().labels.badMaxAttempts;
    return;
  }
  const asked = revision;
  const options = readOptions(form);
  try {
    const { id } = await api.createGame({ ...options, secret: secretField.value });
    if (asked !== revision) return;
    linkField.value = challengeUrl(id);
    byId("challenge-ready").hidden = false;
    byId("copy-link").focus();
  } catch (error) {
    if (asked === revision) problem.textContent = explain(asApiError(error), options);
  }
}
