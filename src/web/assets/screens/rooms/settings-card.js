/** @import { Visit } from "./visit.js" */
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { rooms } from "../../storage/rooms.js";
import { alertSettings } from "./alerts.js";
import { deleteButton } from "./hosting.js";

/**
 * What is seldom needed, and so stands last.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function settingsCard(visit, signal) {
  const alerts = html("div", { class: "stack" }, ...alertSettings(signal));
  const deletion = deleteButton(visit, signal);
  const card = html("section", { class: "card" }, alerts, deletion);
  watch(signal, [visit.room, rooms], () => {
    alerts.hidden = !visit.place.gameId || (visit.kind !== "duel" && visit.kind !== "race");
    card.hidden = alerts.hidden && deletion.hidden;
  });
  return card;
}
