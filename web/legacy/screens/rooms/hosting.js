// What only a room's host can do: lock it, remove a player from it, and delete it.

/** @import { Player, Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import * as api from "../../api/rooms.js";
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { forgetPlace, rooms } from "../../storage/rooms.js";
import { button, worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { askFirst } from "../../views/dialog.js";
import { mention } from "./describe.js";
import { forgetResults } from "./kept-results.js";
import { isFree } from "./seat.js";

/** @type {(visit: Visit, locked: boolean) => Promise<void>} */
const sendLock = async ({ code, live, place }, locked) =>
  live.take(await api.setLocked(code, locked, place.hostKey));

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement[]} */
export function lockButtons(visit, signal) {
  return [true, false].map((locked) => {
    const request = { id: "lock", isDone: (/** @type {Room} */ room) => room.locked === locked };
    const element = button(locked ? "lock" : "unlock", () =>
      visit.requests.run(request, () => sendLock(visit, locked)),
    );
    watch(signal, [visit.room, rooms], () => {
      const room = visit.room.value;
      const mayLock = visit.place.hostKey && room.mode === "race" && room.status !== "finished";
      element.hidden = !mayLock || room.locked === locked;
    });
    return element;
  });
}

/** @type {(visit: Visit, player: Player, signal: AbortSignal) => void} */
export function askToRemove(visit, player, signal) {
  const room = visit.room.value;
  const others = room.players.filter(({ seat }) => seat !== player.seat);
  const endsRace =
    room.status === "playing" &&
    room.start !== "now" &&
    others.length > 0 &&
    others.every(({ status }) => status !== "playing");
  const lock = html("input", { type: "checkbox" });
  const lockChoice = html("label", { class: "check" }, lock, worded("span", "lockToo"));
  const more = endsRace
    ? [worded("p", "removalEndsRace", { class: "problem" })]
    : room.locked
      ? []
      : [lockChoice];

  const request = {
    id: `remove ${player.seat}`,
    isDone: (/** @type {Room} */ room) => isFree(room, player.seat),
  };
  async function remove() {
    // The lock comes first, so that there is no moment in which to join again.
    if (lock.checked) await sendLock(visit, true);
    await api.removePlayer(visit.code, player.seat, visit.place.hostKey);
  }
  const question = words().say.removeQuestion(mention(player));
  askFirst(signal, { question, no: "cancel", yes: "remove", more }, () =>
    visit.requests.run(request, remove),
  );
}

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function deleteButton(visit, signal) {
  async function deleteRoom() {
    const address = location.hash;
    await api.deleteRoom(visit.code, visit.place.hostKey);
    forgetPlace(visit.code);
    forgetResults(visit.code);
    if (location.hash === address) location.replace("#mine");
  }
  const element = button(
    "deleteRoom",
    () =>
      askFirst(
        signal,
        { question: words().labels.deleteQuestion, no: "cancel", yes: "deleteRoom" },
        () => visit.requests.run({ id: "delete" }, deleteRoom),
      ),
    { class: "minor" },
  );
  watch(signal, [visit.room, rooms], () => {
    const isRunningDuel = visit.kind === "duel" && visit.room.value.status === "playing";
    element.hidden = !visit.place.hostKey || visit.kind === "computer" || isRunningDuel;
  });
  return element;
}
