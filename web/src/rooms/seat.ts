import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { Game, Room } from "../api/types";
import type { Board } from "../game/board";
import { boardOf } from "../game/boards";
import { isOver } from "../game/notation";
import { every, forEachValue, onChange, onReturn } from "../lib/effects";
import { placeIn, updatePlace } from "../storage/rooms";
import type { LiveRoom } from "./live-room";

const RECHECK_MS = 3000;

/** The board of this browser's seat in a room, whichever tab took it, kept in step with the room. */
export function followSeat(live: LiveRoom, onLost: () => void): ReadonlySignal<Board | null> {
  const { room } = live;
  const { code } = room.value;
  const seat = signal<Board | null>(null);
  forEachValue(
    () => placeIn(code).gameId,
    (id) => (seat.value = id ? boardOf(id, room.value) : null),
  );

  function catchUp(): void {
    const [board, game] = [seat.value, seat.value?.game.value];
    if (board?.obstacle.value?.inconclusive) board.open();
    else if (game && disagrees(game, room.value)) board?.catchUp();
  }
  onChange(
    () => room.value,
    (now, before) => (now.revision < before.revision ? seat.value?.reopen() : catchUp()),
  );
  // The reply to a guess does not say that it has lost a duel. The room does, and its event may have
  // come first or, without a stream, not come until the next poll.
  onChange(
    () => seat.value?.attempts,
    () => (room.value.status === "finished" ? catchUp() : live.readUnlessStreaming()),
  );
  // If that read fails, no further event may come to cause another, so a timer checks too.
  every(RECHECK_MS, () => document.hidden || catchUp());
  onReturn(() => seat.value?.refresh());

  forEachValue(
    () => seat.value?.obstacle.value?.code === "game_not_found",
    (isLost) => {
      if (!isLost) return;
      onLost();
      // Unless they are marked as watching, the join form appears and their next Enter joins again.
      updatePlace(code, { gameId: "", watching: true });
    },
  );
  return seat;
}

/** Whether the room tells of the player's game what the game's last reading did not. */
function disagrees(game: Game, room: Room): boolean {
  const player = room.players.find(({ seat }) => seat === game.seat);
  if (!player || player.attempts !== game.attempts) return true;
  if (isOver(game)) return room.status === "finished" && !game.secret && Boolean(player.secret);
  return player.status !== game.status;
}
