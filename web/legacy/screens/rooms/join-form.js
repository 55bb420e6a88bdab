/** @import { Label } from "../../text/vocabulary.js" */
/** @import { Visit } from "./visit.js" */
import { ApiError } from "../../api/request.js";
import { html, onSubmit } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { rooms } from "../../storage/rooms.js";
import { button, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { goHome } from "../../views/focus.js";
import { nameInput, secretInput, startAt } from "../../views/form-parts.js";
import { field } from "../../views/option-fields.js";
import { isOffer } from "./offer.js";

const SEATS = { duel: 2, race: 50 };

/**
 * Why an unfinished room has no seat for a visitor, if it has none.
 * @type {(visit: Visit) => Label | null}
 */
export function whyNoSeat({ room: { value: room }, place }) {
  if (room.players.length >= SEATS[room.mode]) return "roomIsFull";
  if (isOffer(room)) return "forStrangers";
  if (room.locked) return "roomIsLocked";
  return room.mode === "duel" && room.round > 1 && !place.invitation ? "rematchIsTheirs" : null;
}

/**
 * Whether this is a rematch with another person, who is waiting for the visitor.
 * @param {Visit} visit
 */
export const isInvited = ({ kind, place }) => kind === "duel" && place.invitation !== "";

/** @param {Visit} visit */
export function canJoin(visit) {
  const { status, chosen_secret } = visit.room.value;
  const { gameId, hostKey } = visit.place;
  const knowsSecret = chosen_secret && hostKey !== "";
  return status !== "finished" && !gameId && !knowsSecret && !whyNoSeat(visit);
}

/**
 * The form stays while a join is unanswered, even in a full room: it may have taken the last seat.
 * @param {Visit} visit
 */
export const showsJoinForm = (visit) =>
  visit.place.joining !== null || (canJoin(visit) && !visit.place.watching);

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function joinForm(visit, signal) {
  const [name, secret] = [nameInput(), secretInput()];
  const { joining, invitation, name: earlierName } = visit.place;
  const isDuel = visit.room.value.mode === "duel";
  const keepsName = isDuel && invitation !== "" && earlierName !== "";
  const needsName = visit.kind !== "computer" && !visit.room.value.quick_match;
  if (visit.kind === "computer") name.value = words().labels.me;
  if (keepsName) name.value = earlierName;
  if (joining) [name.value, secret.value] = [joining.name, joining.secret];
  const join = worded("button", visit.kind === "computer" ? "play" : "join", { class: "primary" });
  const stayOut = isInvited(visit)
    ? button("decline", () => visit.decline())
    : button("justWatch", () => visit.setWatching(true));
  const nameField = field("yourName", name);
  nameField.hidden = keepsName;
  // A name is kept for the key that it was played with, which this browser may have lost.
  visit.requests.problem.subscribe(signal, () => {
    const problem = visit.requests.problem.value;
    if (problem instanceof ApiError && problem.code === "name_taken") nameField.hidden = false;
  });
  const form = html(
    "form",
    { class: "fields", autocomplete: "off" },
    needsName ? nameField : "",
    isDuel ? field("secretOrDrawn", secret) : "",
    html("div", { class: "buttons" }, join, stayOut),
  );
  startAt(needsName ? name : null, join);
  onSubmit(form, () => visit.join(name.value, secret.value));
  form.addEventListener("input", () => visit.requests.problem.set(null));

  watch(signal, [visit.room, rooms, language], () => {
    const wasHidden = form.hidden;
    const isSent = visit.place.joining !== null;
    form.hidden = !showsJoinForm(visit);
    name.readOnly = secret.readOnly = isSent;
    stayOut.hidden = isSent || visit.kind === "computer";
    secret.placeholder = words().say.prompt(visit.room.value);
    if (form.hidden !== wasHidden) queueMicrotask(goHome);
  });
  return form;
}
