// The buttons that lead from a finished room to the next.

/** @import { Visit } from "./visit.js" */
import { button } from "../../text/elements.js";
import { missedRematch } from "./sequel.js";

const PRIMARY = { class: "primary" };

/** @param {Visit} visit */
export function rematchButtons(visit) {
  return visit.room.value.next_room ? waysToFollow(visit) : waysToAsk(visit);
}

/** @param {Visit} visit */
function waysToAsk(visit) {
  const { status, start, called_off } = visit.room.value;
  const { hostKey, gameId, invitation } = visit.place;
  const isPlayer = gameId || (called_off && invitation);
  // A rematch would lead a challenge's link to a secret that its sender never chose.
  const mayAsk =
    status === "finished" && start !== "now" && (hostKey || (isPlayer && start !== "host"));
  if (!mayAsk) return [];
  const buttons = [button("rematch", () => visit.rematch(), PRIMARY)];
  if (called_off) buttons.push(button("newDuel", () => (location.hash = "#new=duel")));
  return buttons;
}

/** @param {Visit} visit */
function waysToFollow(visit) {
  const { gameId, invitation } = visit.place;
  const [sequel, offered] = [visit.sequel.value, missedRematch(visit)];
  if (sequel === "gone") return [];
  const buttons = [
    button(sequel && !offered ? "toLatestRound" : "toRematch", () => visit.rematch(), PRIMARY),
  ];
  if (visit.kind === "duel" && offered?.status === "waiting" && (gameId || invitation))
    buttons.push(button("decline", () => visit.decline()));
  return buttons;
}
