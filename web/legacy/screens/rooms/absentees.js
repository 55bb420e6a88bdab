/** @import { Player } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { asApiError } from "../../api/request.js";
import { getRoom } from "../../api/rooms.js";
import { html, setText } from "../../lib/dom.js";
import { Observable } from "../../lib/observable.js";
import { words } from "../../text/language.js";
import { mention } from "./describe.js";
import { roundBefore } from "./rounds.js";

/**
 * Before a race's rematch starts: who played the round before, and has not joined this one.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function absentees(visit, signal) {
  const element = html("p", { class: "absentees" });
  const earlier = new Observable(/** @type {Player[]} */ ([]));
  const before = roundBefore(visit.room.value);
  if (before && visit.kind === "race" && visit.room.value.status === "waiting")
    getRoom(before.code).then(({ players }) => earlier.set(players), asApiError);

  visit.watch(signal, [earlier], () => {
    const { status, players } = visit.room.value;
    // A host who has chosen the secret is here, though not to play.
    const here = [...players.map(({ name }) => name), visit.place.hostKey && visit.place.name];
    const absent = earlier.value.filter(({ name }) => !here.includes(name));
    const names = status === "waiting" ? absent.map(mention).join(", ") : "";
    setText(element, names && words().say.missing(names));
  });
  return element;
}
