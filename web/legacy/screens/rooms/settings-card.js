/** @import { Visit } from "./visit.js" */
import { html } from "../../lib/dom.js";
import { rooms } from "../../storage/rooms.js";
import { alertSettings } from "./alerts.js";
import { deleteButton } from "./hosting.js";
import { mayPassOn, nextPlayerButton } from "./next-player.js";

/**
 * What is seldom needed, and so stands last.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function settingsCard(visit, signal) {
  const alerts = html("div", { class: "stack" }, ...alertSettings(signal));
  const deletion = deleteButton(visit, signal);
  const nextPlayer = nextPlayerButton(visit);
  const card = html("section", { class: "card" }, alerts, nextPlayer, deletion);
  visit.watch(signal, [rooms], () => {
    alerts.hidden = !visit.place.gameId || (visit.kind !== "duel" && visit.kind !== "race");
    const { status } = visit.room.value;
    // While the race runs, the button stands beside the player's result.
    nextPlayer.hidden = !mayPassOn(visit) || status !== "finished";
    card.hidden = alerts.hidden && nextPlayer.hidden && deletion.hidden;
  });
  return card;
}
