/** @import { RoomOptions } from "../../api/types.js" */
/** @import { RoomKind } from "../../storage/rooms.js" */
/** @import { Label } from "../../text/language.js" */
import { ROOM_ATTEMPTS } from "../../api/limits.js";
import { ApiError, asApiError } from "../../api/request.js";
import { createRoom } from "../../api/rooms.js";
import { goToRoom } from "../../game/address.js";
import { codeOf } from "../../game/notation.js";
import { lengthError } from "../../game/slips.js";
import { html, onSubmit } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { updatePlace } from "../../storage/rooms.js";
import { settings } from "../../storage/settings.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { durationText } from "../../text/time.js";
import {
  choices,
  field,
  limitField,
  optionFields,
  readOptions,
  showOptions,
} from "../../views/option-fields.js";
import { codeBox } from "./code-box.js";
import { nameInput, requestStatus, secretInput, startAt } from "./form-parts.js";
import { newJoin } from "./keys.js";

/** In seconds; 0 is no limit. */
const TIME_LIMITS = {
  duel: { usual: 120, offered: [30, 60, 120, 300, 86_400] },
  race: { usual: 600, offered: [180, 300, 600, 1800, 0] },
};

/** @type {(kind: RoomKind, signal: AbortSignal) => HTMLElement} */
export function setupView(kind, signal) {
  const doing = new Observable(/** @type {Label | null} */ (null));
  const problem = new Observable(/** @type {ApiError | Label | null} */ (null));
  const [name, secret] = [nameInput(), secretInput()];
  const hostOnly = html("input", { type: "checkbox" });
  const hostChoice = html("label", { class: "check" }, hostOnly, worded("span", "hostOnly"));
  const levels = {
    easy: worded("span", "easy"),
    normal: worded("span", "normal"),
    perfect: worded("span", "perfect"),
  };
  const ownFields = {
    computer: () => [choices("level", levels, "normal"), field("secretOrDrawn", secret)],
    duel: () => [field("yourName", name), field("secretOrDrawn", secret)],
    race: () => [field("yourName", name), hostChoice],
    challenge: () => [field("yourSecret", secret)],
  }[kind]();
  const summary = html("span");
  const options = html(
    "div",
    { class: "fields" },
    ...optionFields("roomAttempts", ROOM_ATTEMPTS.most),
  );
  if (kind === "duel" || kind === "race") options.append(timeField(kind, signal));
  const details = html(
    "details",
    {},
    html("summary", {}, worded("span", "options"), ": ", summary),
    options,
  );
  const submit = worded("button", kind === "computer" ? "play" : "makeLink", { class: "primary" });
  const form = html("form", { class: "fields", novalidate: "", autocomplete: "off" });
  form.append(
    ...ownFields,
    details,
    ...requestStatus(signal, { doing, problem }, () => readOptions(form)),
    submit,
  );
  showOptions(form, { ...settings.value.options, max_attempts: ROOM_ATTEMPTS.usual });
  startAt({ computer: null, duel: name, race: name, challenge: secret }[kind], submit);

  function describe() {
    summary.textContent = words().say.options(readOptions(form));
    secret.placeholder = words().say.prompt(readOptions(form));
    name.disabled = hostOnly.checked;
  }
  form.addEventListener("change", describe);
  watch(signal, [language], describe);

  onSubmit(form, async () => {
    if (doing.value) return;
    const isSeated = kind !== "challenge" && !hostOnly.checked;
    const playerName = kind === "computer" ? words().labels.me : name.value;
    if (isSeated && playerName.trim() === "")
      return problem.set(new ApiError(422, { code: "bad_name" }));
    // The server sees a duel's secret only at the join, when the length can no longer be changed.
    const digits = codeOf(secret.value);
    const badSecret = lengthError(digits, readOptions(form));
    if (badSecret) return problem.set(badSecret);
    if (!limitField(form).validity.valid) return problem.set("badRoomAttempts");
    problem.set(null);
    doing.set("makingRoom");
    const room = await createRoom(roomOptions(kind, form, secret.value, hostOnly.checked)).catch(
      asApiError,
    );
    doing.set(null);
    if (room instanceof ApiError) return problem.set(room);
    const joining = isSeated ? newJoin(playerName, secret.value) : null;
    updatePlace(room.code, {
      kind,
      hostKey: room.host_key,
      secret: isSeated ? "" : digits,
      joining,
      watching: !isSeated,
    });
    if (!signal.aborted) goToRoom(room.code);
  });

  const intro = worded("p", `${kind}Intro`, { class: "muted" });
  const card = html("section", { class: "card" }, worded("h2", kind), intro, form);
  const haveCode = kind === "computer" ? "" : html("section", { class: "card" }, codeBox());
  return html("div", { class: "stack narrow" }, card, haveCode);
}

/** @type {(kind: "duel" | "race", signal: AbortSignal) => HTMLElement} */
function timeField(kind, signal) {
  const { usual, offered } = TIME_LIMITS[kind];
  const select = html(
    "select",
    { name: "time_limit" },
    ...offered.map((value) => html("option", { value })),
  );
  select.value = String(usual);
  watch(signal, [language], () => {
    for (const option of select.options) {
      option.text =
        option.value === "0" ? words().labels.noLimit : durationText(Number(option.value));
    }
  });
  return field(kind === "duel" ? "inningLimit" : "timeLimit", select);
}

/** @type {(kind: RoomKind, form: HTMLFormElement, secret: string, hostOnly: boolean) => RoomOptions} */
function roomOptions(kind, form, secret, hostOnly) {
  const fields = new FormData(form);
  const time_limit = Number(fields.get("time_limit"));
  const { max_attempts, ...rules } = readOptions(form);
  const ofKind = {
    computer: { mode: "duel", computer: String(fields.get("level")) },
    duel: { mode: "duel", time_limit },
    race: { mode: "race", time_limit, start: hostOnly ? "host" : "player" },
    challenge: { mode: "race", start: "now", secret },
  };
  return { ...rules, max_attempts: max_attempts ?? ROOM_ATTEMPTS.most, ...ofKind[kind] };
}
