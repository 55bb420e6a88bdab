/** @import { Room } from "../../api/types.js" */
/** @import { Board } from "../../game/board.js" */
/** @import { RoomKind } from "../../storage/rooms.js" */
import { getLeague } from "../../api/leagues.js";
import { ApiError, asApiError } from "../../api/request.js";
import { getRoom } from "../../api/rooms.js";
import { goInstead, leagueHash, roomHash, roundHash } from "../../game/address.js";
import { html, slot } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { onReturn } from "../../lib/on-return.js";
import { refreshProfile } from "../../player/profile.js";
import { hasEntered, placeIn, rooms } from "../../storage/rooms.js";
import { button, worded } from "../../text/elements.js";
import { explain, language } from "../../text/language.js";
import { codeBox } from "../../views/code-box.js";
import { goHome, rescueFocus } from "../../views/focus.js";
import { callPlayer, keepScreenOn } from "./calls.js";
import { keptResultsView } from "./expired-challenge.js";
import { keepResults, keptResults } from "./kept-results.js";
import { adoptKeys, latestRematch } from "./keys.js";
import { newsTicker } from "./news.js";
import { keepOfferOpen, nobodyHasCome } from "./offer.js";
import { onlookerView } from "./onlooker-view.js";
import { playerView } from "./player-view.js";
import { Visit } from "./visit.js";

const PROFILE_WAIT_MS = 1000;

/**
 * @param {string} code
 * @param {boolean} stay shows this very round, and not the series' latest
 * @param {AbortSignal} signal
 */
export function roomView(code, stay, signal) {
  const opened = new Observable(/** @type {Room | ApiError | null} */ (null));

  /** What the visitor was last seen in, which may be lost while they are in it. */
  let kind = hasEntered(code) ? placeIn(code).kind : null;

  async function open() {
    opened.set(null);
    const room = await findRoom(code, stay, signal).catch(asApiError);
    // A code that is typed off a projector does not say what it is for.
    const mayBeLeague = room instanceof ApiError && room.code === "room_not_found" && !kind;
    const league = mayBeLeague && (await getLeague(code).catch(() => null));
    if (signal.aborted) return;
    if (league) return goInstead(leagueHash(league.code));
    if (!(room instanceof ApiError))
      history.replaceState(null, "", stay ? roundHash(room) : roomHash(room.code));
    opened.set(room);
  }
  open();
  onReturn(signal, () => opened.value instanceof ApiError && opened.value.inconclusive && open());

  return slot(signal, opened, (room, signal) => {
    if (!room) return [worded("p", "loading", { class: "interlude progress", role: "status" })];
    const kept = room instanceof ApiError && room.code === "room_not_found" && keptResults(code);
    if (kept) return [keptResultsView(kept, signal)];
    if (room instanceof ApiError) return [noRoom(room, kind, signal, open)];
    const visit = new Visit(room, signal);
    kind = visit.kind;
    watch(signal, [visit.room], () => keepResults(visit.room.value));
    callPlayer(visit, signal);
    keepScreenOn(visit, signal);
    keepOfferOpen(visit, signal);
    visit.live.hasExpired.subscribe(signal, () =>
      opened.set(new ApiError(404, { code: "room_not_found" })),
    );
    return [insideRoom(visit, signal), newsTicker(visit, signal)];
  });
}

/**
 * An old link leads on to the latest rematch, except for someone who has yet to see how their own
 * game there ended.
 * @type {(code: string, stay: boolean, signal: AbortSignal) => Promise<Room>}
 */
async function findRoom(code, stay, signal) {
  const [reading, room] = [refreshProfile(), await getRoom(code)];
  // The way into a rematch is a key of the round before, which may be in the profile.
  if (room.next_room && !hasEntered(room.code))
    await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PROFILE_WAIT_MS))]);
  adoptKeys(room);
  const hasMovedOn = !hasEntered(room.code) || hasEntered(room.next_room ?? "");
  return hasMovedOn && !stay ? latestRematch(room, signal) : room;
}

/**
 * A player is on the field once the room has started. Everyone else is in the stands.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
function insideRoom(visit, signal) {
  const onField = new Observable(/** @type {Board | null} */ (null));
  watch(signal, [visit.room, visit.board], () => {
    const room = visit.room.value;
    onField.set(room.status === "waiting" || nobodyHasCome(room) ? null : visit.board.value);
  });
  watch(signal, [visit.room, rooms], () => queueMicrotask(rescueFocus));

  /** @param {Event} event */
  const warnOfLostKeys = (event) => {
    const holdsKeys = visit.place.gameId || visit.place.hostKey;
    if (holdsKeys && !rooms.isSaved && visit.room.value.status !== "finished")
      event.preventDefault();
  };
  window.addEventListener("beforeunload", warnOfLostKeys, { signal });

  return slot(signal, onField, (board, signal) => {
    queueMicrotask(goHome);
    scrollTo(0, 0);
    return [board ? playerView(visit, board, signal) : onlookerView(visit, signal)];
  });
}

/** @type {(error: ApiError, kind: RoomKind | null, signal: AbortSignal, retry: () => void) => HTMLElement} */
function noRoom(error, kind, signal, retry) {
  const reason = html("h2", { tabindex: -1, "data-home": "" });
  watch(signal, [language], () => (reason.textContent = explain(error)));
  queueMicrotask(goHome);
  const card = html("section", { class: "card narrow" }, reason);
  if (error.code !== "room_not_found") {
    card.append(button("tryAgain", retry));
    return card;
  }
  const makeAnother = button("newRoom", () => (location.hash = `#new=${kind}`), {
    class: "primary",
  });
  card.append(worded("p", "mayBeDeleted", { class: "muted" }), kind ? makeAnother : "", codeBox());
  return card;
}
