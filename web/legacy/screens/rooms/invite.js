/** @import { Visit } from "./visit.js" */
import { roomHash } from "../../game/address.js";
import { watch } from "../../lib/observable.js";
import { rooms } from "../../storage/rooms.js";
import { invitationCard, projectedCode } from "../../views/invitation.js";
import { showsJoinForm, whyNoSeat } from "./join-form.js";

/** @param {Visit} visit */
const invitationTo = ({ room, code }) => ({ code, hash: roomHash(code), link: room.value.link });

/** @param {Visit} visit */
const isProjected = ({ kind, place }) => kind === "race" && place.hostKey !== "" && place.watching;

/** @param {Visit} visit */
function invitesOthers(visit) {
  const { status, mode, round } = visit.room.value;
  const isForAnyone = mode === "race" || (round === 1 && visit.kind === "duel");
  return status !== "finished" && isForAnyone && !showsJoinForm(visit) && !whyNoSeat(visit);
}

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function codeBanner(visit, signal) {
  const banner = projectedCode(invitationTo(visit), signal);
  watch(signal, [visit.room, rooms], () => {
    banner.hidden = !isProjected(visit) || !invitesOthers(visit);
  });
  return banner;
}

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function inviteCard(visit, signal) {
  const card = invitationCard(invitationTo(visit), {
    linkName: "link",
    codeName: "roomCode",
    isProjected: isProjected(visit),
  });
  watch(signal, [visit.room, rooms], () => (card.hidden = !invitesOthers(visit)));
  return card;
}
