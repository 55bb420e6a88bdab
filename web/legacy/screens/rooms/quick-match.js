// What a player can do while waiting for a stranger, and afterwards.

/** @import { Visit } from "./visit.js" */
import { deleteGame } from "../../api/endpoints.js";
import { asApiError } from "../../api/request.js";
import { askRoomTo, createRoom } from "../../api/rooms.js";
import { goInstead, goToRoom } from "../../game/address.js";
import { html, setText } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { asOptions } from "../../storage/parse.js";
import { forgetPlace, rooms, updatePlace } from "../../storage/rooms.js";
import { button } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { newJoin } from "./keys.js";
import { isLookingForStranger, lookForStranger } from "./offer.js";
import { lastLevel } from "./room-options.js";

const SUGGEST_COMPUTER_MS = 10_000;

/** @type {(visit: Visit, label: "findStranger" | "findAnother", isPrimary: boolean) => HTMLElement} */
export function lookAgainButton({ room, requests, signal }, label, isPrimary) {
  const look = () =>
    requests.run({ id: "look" }, () => lookForStranger(room.value.length, "", signal));
  return button(label, look, isPrimary ? { class: "primary" } : {});
}

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function waitingControls(visit, signal) {
  const hasWaitedLong = new Observable(false);
  setTimeout(() => hasWaitedLong.set(true), SUGGEST_COMPUTER_MS);
  const suggestion = html("p", { role: "status" });
  const computer = button("computerInstead", () => turnToComputer(visit), { class: "primary" });
  const cancel = button("cancel", () => stopLooking(visit));
  const buttons = html("div", { class: "buttons" }, cancel, computer);
  const element = html("div", { class: "stack" }, suggestion, buttons);
  watch(signal, [visit.room, rooms, hasWaitedLong, language], () => {
    element.hidden = !isLookingForStranger(visit);
    computer.hidden = !hasWaitedLong.value;
    setText(suggestion, words().labels[hasWaitedLong.value ? "noStrangerYet" : "keepPageOpen"]);
  });
  return element;
}

/** @param {Visit} visit */
function stopLooking({ code, place, requests, signal }) {
  requests.run({ id: "leave" }, async () => {
    await deleteGame(place.gameId);
    forgetPlace(code);
    if (!signal.aborted) goInstead("#new=duel");
  });
}

/** @param {Visit} visit */
function turnToComputer({ code, place, room, board, requests, signal }) {
  const secret = board.value?.game.value?.own_secret ?? "";
  requests.run({ id: "computer" }, async () => {
    const refusal = await askRoomTo("finish", code, place.gameId).then(() => null, asApiError);
    // A stranger has come in this very instant, and that duel is the one to play.
    if (refusal?.code === "not_allowed") return;
    if (refusal) throw refusal;
    const made = await createRoom({
      ...asOptions(room.value),
      mode: "duel",
      computer: lastLevel.value,
    });
    const joining = newJoin(words().labels.me, secret);
    updatePlace(made.code, { kind: "computer", hostKey: made.host_key, joining });
    forgetPlace(code);
    if (!signal.aborted) goToRoom(made.code);
  });
}
