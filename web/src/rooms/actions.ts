// What a visitor can ask of a room. Each request shows in `visit.requests` while it runs.

import { deleteGame } from "../api/games";
import * as api from "../api/rooms";
import type { Room } from "../api/types";
import { goInstead, watchIfStillHere } from "../game/address";
import { roomHash } from "../game/links";
import { forgetPlace, placeIn, rememberName, updatePlace } from "../storage/rooms";
import { forgetResults } from "./kept-results";
import { latestRematch, newJoin } from "./keys";
import { isSeatEmpty } from "./kinds";
import type { Visit } from "./visit";

const strongestKey = ({ place }: Visit): string =>
  place.hostKey || place.gameId || place.invitation;

export function start(visit: Visit): void {
  visit.requests.run({ id: "start", isDone: ({ status }) => status !== "waiting" }, async () =>
    visit.live.take(await api.startRoom(visit.code, strongestKey(visit))),
  );
}

export async function finish(visit: Visit): Promise<void> {
  const request = { id: "finish", isDone: ({ status }: Room) => status === "finished" };
  const error = await visit.requests.run(request, async () =>
    visit.live.take(await api.finishRoom(visit.code, strongestKey(visit))),
  );
  if (error?.code === "not_allowed") visit.requests.problem.value = "stillActive";
}

export function leave(visit: Visit): void {
  const [{ gameId }, seat] = [visit.place, visit.me?.seat];
  visit.requests.run({ id: "leave", isDone: () => !visit.place.gameId }, async () => {
    await deleteGame(gameId);
    visit.updatePlace({ gameId: "", watching: true });
    const room = await api.getRoom(visit.code);
    if (!isSeatEmpty(room, seat) && !room.called_off) visit.requests.problem.value = "leftTooLate";
  });
}

/** Asks for a rematch unless someone has, and goes there. A race's host may choose its `secret`. */
export function rematch(visit: Visit, secret?: string): void {
  visit.requests.run({ id: "rematch" }, async () => {
    const { code, room } = visit;
    const next_room =
      room.next_room ?? (await api.askForRematch(code, strongestKey(visit), secret)).code;
    // The secret counts only if the host is the first to ask.
    if (secret && !(await api.getRoom(next_room)).chosen_secret) {
      visit.requests.problem.value = "secretTooLate";
      return;
    }
    const next = await latestRematch({ ...room, next_room }, visit.stay);
    const { gameId, joining, hostKey } = placeIn(next.code);
    // A race asks nothing new of a player. In a duel they may choose a secret first.
    const isOpenRace = next.mode === "race" && next.status !== "finished";
    if (next.chosen_secret && hostKey) updatePlace(next.code, { watching: true });
    else if (visit.me && isOpenRace && !gameId && !joining)
      updatePlace(next.code, { joining: newJoin(visit.me.name, "") });
    if (!visit.stay.aborted) goInstead(roomHash(next.code));
  });
}

/** Calls off a duel's rematch: this room before it has begun, or the one that follows it. */
export function decline(visit: Visit): void {
  const [{ gameId, invitation }, offered] = [visit.place, visit.missedRematch];
  visit.requests.run({ id: "decline" }, async () => {
    const room = await api.finishRoom(offered?.code ?? visit.code, gameId || invitation);
    if (offered) visit.sequel.value = room;
    else visit.live.take(room);
  });
}

/** For a shared tablet: this browser forgets its seat, which stays in the standings. */
export function passOn(visit: Visit): void {
  rememberName("");
  visit.requests.problem.value = null;
  visit.updatePlace({ gameId: "", name: "", invitation: "", watching: false });
}

const sendLock = async ({ code, live, place }: Visit, locked: boolean): Promise<void> =>
  live.take(await api.setLocked(code, place.hostKey, locked));

export function setLocked(visit: Visit, locked: boolean): void {
  const request = { id: "lock", isDone: (room: Room) => room.locked === locked };
  visit.requests.run(request, () => sendLock(visit, locked));
}

export function removePlayer(visit: Visit, seat: number, locksToo: boolean): void {
  visit.requests.run(
    { id: `remove ${seat}`, isDone: (room) => isSeatEmpty(room, seat) },
    async () => {
      // The lock comes first, so that there is no moment in which to join again.
      if (locksToo) await sendLock(visit, true);
      await api.removePlayer(visit.code, visit.place.hostKey, seat);
    },
  );
}

export function deleteRoom({ code, place, requests }: Visit): void {
  const isStillHere = watchIfStillHere();
  requests.run({ id: "delete" }, async () => {
    await api.deleteRoom(code, place.hostKey);
    forgetPlace(code);
    forgetResults(code);
    if (isStillHere()) location.replace("#mine");
  });
}
