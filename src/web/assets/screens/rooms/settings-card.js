/** @import { Visit } from "./visit.js" */
import { html } from "../../lib/dom.js";
import { rooms } from "../../storage/rooms.js";
import { alertSettings } from "./alerts.js";
import { deleteButton } from "./hosting.js";
import { nextPlayerButton } from "./next-player.js";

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
    const { mode, status } = visit.room.value;
    // Between the end of the player's game and the end of the race, it stands beside their result.
    const isBesideResult = status === "playing" && visit.me?.status !== "playing";
    nextPlayer.hidden =
      !visit.place.gameId || mode !== "race" || status === "waiting" || isBesideResult;
    card.hidden = alerts.hidden && nextPlayer.hidden && deletion.hidden;
  });
  return card;
}
