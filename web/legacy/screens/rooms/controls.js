/** @import { Visit } from "./visit.js" */
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { rooms } from "../../storage/rooms.js";
import { button } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { askFirst } from "../../views/dialog.js";
import { downloadStandings } from "./csv.js";
import { canStart } from "./describe.js";
import { lockButtons } from "./hosting.js";
import { canJoin, isInvited } from "./join-form.js";
import { isOffer } from "./offer.js";

const PRIMARY = { class: "primary" };

/**
 * What the visitor can do to the room just now.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function roomControls(visit, signal) {
  const start = button("startRace", () => visit.askTo("start"), PRIMARY);
  const join = button("join", () => visit.setWatching(false));
  const leave = button("leave", () => (isInvited(visit) ? visit.decline() : visit.leave()), {
    class: "minor",
  });
  const finish = button("finishRace", () => {
    const question = words().labels.finishQuestion;
    askFirst(signal, { question, no: "cancel", yes: "finishRace" }, () => visit.askTo("finish"));
  });
  const csv = button("downloadCsv", () => downloadStandings(visit.room.value));
  const buttons = [start, join, leave, ...lockButtons(visit, signal), finish, csv];
  const element = html("div", { class: "buttons" }, ...buttons);

  watch(signal, [visit.room, rooms], () => {
    const { mode, status, players, time_limit } = visit.room.value;
    const { hostKey, gameId, watching, joining } = visit.place;
    const hostsRace = mode === "race" && hostKey !== "";
    start.hidden = !canStart(visit);
    join.hidden = !canJoin(visit) || !watching || joining !== null;
    leave.hidden = !gameId || status !== "waiting" || isOffer(visit.room.value);
    const mayStandIn = gameId !== "" && visit.room.value.start === "player" && time_limit === 0;
    finish.hidden = !(hostsRace || mayStandIn) || status !== "playing";
    csv.hidden =
      !hostsRace || players.length === 0 || (status !== "finished" && visit.kind === "race");
    element.hidden = buttons.every(({ hidden }) => hidden);
  });
  return element;
}
