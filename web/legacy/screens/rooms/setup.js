/** @import { RoomKind } from "../../storage/rooms.js" */
/** @import { Label } from "../../text/vocabulary.js" */
import { ROOM_ATTEMPTS } from "../../api/limits.js";
import { ApiError, asApiError } from "../../api/request.js";
import { createRoom } from "../../api/rooms.js";
import { goToRoom } from "../../game/address.js";
import { codeOf } from "../../game/notation.js";
import { codeError } from "../../game/slips.js";
import { html, onSubmit } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { updatePlace } from "../../storage/rooms.js";
import { usualOptions } from "../../storage/settings.js";
import { button, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { codeBox } from "../../views/code-box.js";
import {
  nameError,
  nameInput,
  requestStatus,
  secretInput,
  startAt,
} from "../../views/form-parts.js";
import {
  field,
  limitField,
  optionFields,
  readOptions,
  showOptions,
} from "../../views/option-fields.js";
import { newJoin } from "./keys.js";
import { lookForStranger } from "./offer.js";
import { levelField, roomOptions, timeField } from "./room-options.js";

/** @type {(kind: RoomKind, signal: AbortSignal) => HTMLElement} */
export function setupView(kind, signal) {
  const doing = new Observable(/** @type {Label | null} */ (null));
  const problem = new Observable(/** @type {ApiError | Label | null} */ (null));
  const [name, secret] = [nameInput(), secretInput()];
  const hostOnly = html("input", { type: "checkbox" });
  const hostChoice = html("label", { class: "check" }, hostOnly, worded("span", "hostOnly"));
  const ownFields = {
    computer: () => [levelField(), field("secretOrDrawn", secret)],
    duel: () => [
      field("yourName", name),
      field("secretOrDrawn", secret),
      timeField("duel", signal),
    ],
    race: () => [field("yourName", name), hostChoice],
    challenge: () => [field("yourSecret", secret)],
  }[kind]();
  const summary = html("span");
  const options = html(
    "div",
    { class: "fields" },
    ...optionFields("roomAttempts", ROOM_ATTEMPTS.most),
  );
  if (kind === "race") options.append(timeField(kind, signal));
  const details = html(
    "details",
    {},
    html("summary", {}, worded("span", "options"), ": ", summary),
    options,
  );
  const submit = worded("button", kind === "computer" ? "play" : "makeLink", { class: "primary" });
  const matchNote = worded("p", "matchHasDefaultRules", { class: "fine" });
  const form = html("form", { class: "fields", novalidate: "", autocomplete: "off" });
  form.append(
    ...ownFields,
    details,
    matchNote,
    ...requestStatus(signal, { doing, problem }, () => readOptions(form)),
    kind === "duel"
      ? html("div", { class: "buttons" }, submit, button("quickMatch", findStranger))
      : submit,
  );
  showOptions(form, { ...usualOptions(), max_attempts: ROOM_ATTEMPTS.usual });
  limitField(form).required = true;
  startAt({ computer: null, duel: name, race: name, challenge: secret }[kind], submit);

  function describe() {
    summary.textContent = words().say.options(readOptions(form));
    secret.placeholder = words().say.prompt(readOptions(form));
    name.disabled = hostOnly.checked;
    const { zero, repeats, hard } = readOptions(form);
    matchNote.hidden = kind !== "duel" || (zero === "anywhere" && !repeats && !hard);
  }
  form.addEventListener("change", describe);
  form.addEventListener("input", () => problem.set(null));
  watch(signal, [language], describe);

  /** Of the form, a quick match takes the length and the secret. */
  async function findStranger() {
    if (doing.value) return;
    problem.set(null);
    doing.set("oneMoment");
    const looking = lookForStranger(readOptions(form).length, codeOf(secret.value), signal);
    await looking.catch((error) => problem.set(asApiError(error)));
    doing.set(null);
  }

  onSubmit(form, async () => {
    if (doing.value) return;
    const isSeated = kind !== "challenge" && !hostOnly.checked;
    const playerName = kind === "computer" ? words().labels.me : name.value;
    const digits = codeOf(secret.value);
    // The server sees a name and a duel's secret only at the join, when the room has been made.
    problem.set(
      (isSeated ? nameError(playerName) : null) ??
        (digits || kind === "challenge" ? codeError(digits, readOptions(form)) : null) ??
        (limitField(form).validity.valid ? null : "badRoomAttempts"),
    );
    if (problem.value) return;
    doing.set("makingRoom");
    const room = await createRoom(roomOptions(kind, form, secret.value, hostOnly.checked)).catch(
      asApiError,
    );
    doing.set(null);
    if (room instanceof ApiError) return problem.set(room);
    const joining = isSeated ? newJoin(playerName, digits) : null;
    updatePlace(room.code, {
      kind,
      hostKey: room.host_key,
      secret: isSeated ? "" : digits,
      joining,
      watching: !isSeated,
    });
    if (!signal.aborted) goToRoom(room.code);
  });

  const intro = worded("p", `${kind}Intro`, { class: "muted intro" });
  const card = html("section", { class: "card" }, worded("h2", kind), intro, form);
  const haveCode = kind === "computer" ? "" : html("section", { class: "card" }, codeBox());
  return html("div", { class: "stack narrow" }, card, haveCode);
}
