/** @import { Game, Room } from "../../api/types.js" */
/** @import { Board } from "../../game/board.js" */
import { boardOf, keepInStep } from "../../game/boards.js";
import { isOver } from "../../game/notation.js";
import { every, mountEach, Observable, watch } from "../../lib/observable.js";
import { placeIn, rooms, updatePlace } from "../../storage/rooms.js";

const RECHECK_MS = 3000;

/**
 * The board of this browser's seat in a room, whichever tab took it, kept in step with the room.
 * @type {(room: Observable<Room>, signal: AbortSignal, onLost: () => void) => Observable<Board | null>}
 */
export function followSeat(room, signal, onLost) {
  const { code } = room.value;
  const gameId = new Observable("");
  const seat = new Observable(/** @type {Board | null} */ (null));
  watch(signal, [rooms], () => gameId.set(placeIn(code).gameId));

  mountEach(signal, gameId, (id, signal) => {
    const board = id ? boardOf(id, room.value) : null;
    seat.set(board);
    if (!board) return;
    keepInStep(board, signal);

    const catchUp = () => {
      if (board.obstacle.value?.inconclusive) board.open();
      else if (board.game.value && disagrees(board.game.value, room.value)) board.catchUp();
    };
    let { revision } = room.value;
    room.subscribe(signal, () => {
      const wentBack = room.value.revision < revision;
      revision = room.value.revision;
      if (wentBack) board.reopen();
      else catchUp();
    });
    // If that read fails, no further event may come to cause another, so a timer checks too.
    every(signal, RECHECK_MS, () => document.hidden || catchUp());

    watch(signal, [board.obstacle], () => {
      if (board.obstacle.value?.code !== "game_not_found") return;
      onLost();
      // Unless they are marked as watching, the join form appears and their next Enter joins again.
      updatePlace(code, { gameId: "", watching: true });
    });
  });
  return seat;
}

/**
 * Whether the room tells of the player's game what the game's last reading did not.
 * @type {(game: Game, room: Room) => boolean}
 */
function disagrees(game, room) {
  const player = room.players.find(({ seat }) => seat === game.seat);
  if (!player || player.attempts !== game.attempts) return true;
  if (isOver(game)) return room.status === "finished" && !game.secret && Boolean(player.secret);
  return player.status !== game.status;
}

/** @type {(room: Room, seat: number | undefined) => boolean} */
export const isFree = ({ players }, seat) => players.every((player) => player.seat !== seat);
