/** @import { Visit } from "./visit.js" */
import { askToSignOut } from "../../player/signing.js";
import { player } from "../../storage/player.js";
import { rememberName, updatePlace } from "../../storage/rooms.js";
import { button } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { askFirst } from "../../views/dialog.js";

/**
 * A host's device is not passed on, since the host's key would go with it.
 * @param {Visit} visit
 */
export const mayPassOn = ({ room, place }) =>
  room.value.mode === "race" && place.gameId && !place.hostKey;

/**
 * For a shared tablet: this browser forgets its seat, which stays in the standings.
 * @param {Visit} visit
 */
export function nextPlayerButton(visit) {
  function forgetSeat() {
    rememberName("");
    visit.requests.problem.set(null);
    updatePlace(visit.code, { gameId: "", name: "", invitation: "", watching: false });
  }
  return button("nextPlayer", () => {
    // With the same key the next player would get the same seat.
    if (player.value.key) return askToSignOut(visit.signal);
    const question = words().labels.nextPlayerQuestion;
    askFirst(visit.signal, { question, no: "cancel", yes: "nextPlayer" }, forgetSeat);
  });
}
