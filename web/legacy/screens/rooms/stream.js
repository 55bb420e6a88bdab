/** @import { Room } from "../../api/types.js" */
import { asRoom, roomPath } from "../../api/rooms.js";

/** The server sends a comment at least every 15 seconds, so a longer silence is a dead line. */
const SILENCE_MS = 20_000;
/**
 * The server sends the first event at once, and each event whole. If either takes this long,
 * something on the way is holding the stream back.
 */
const HOLD_MS = 1500;

/**
 * Reads a room's events until the stream ends, fails or falls silent, and says whether it was being
 * held back. `EventSource` hides comments, so it could not tell a quiet room from a cut line.
 * @type {(code: string, signal: AbortSignal, onRoom: (room: Room) => void) => Promise<boolean>}
 */
export async function readEvents(code, signal, onRoom) {
  const line = new AbortController();
  let isHeldBack = false;
  const hangUp = () => line.abort();
  const giveUpOnHold = () => {
    isHeldBack = true;
    hangUp();
  };
  signal.addEventListener("abort", hangUp, { signal: line.signal });
  let timer = setTimeout(giveUpOnHold, HOLD_MS);

  const reader = await openStream(code, line.signal);
  let unfinished = "";
  let room = /** @type {Room | null} */ (null);
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(timer);
    if (!chunk || chunk.done) break;

    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    timer = unfinished ? setTimeout(giveUpOnHold, HOLD_MS) : setTimeout(hangUp, SILENCE_MS);
    const events = lines.filter((text) => text.startsWith("data:"));
    for (const event of events) room = withChanges(room, JSON.parse(event.slice("data:".length)));
    if (room && events.length > 0) onRoom(asRoom(room));
  }
  hangUp();
  return isHeldBack;
}

/** @type {(code: string, signal: AbortSignal) => Promise<ReadableStreamDefaultReader<string> | undefined>} */
async function openStream(code, signal) {
  const path = `${roomPath(code)}/events?players=changed`;
  const response = await fetch(path, { signal, cache: "no-store" }).catch(() => null);
  if (!response?.headers.get("Content-Type")?.startsWith("text/event-stream")) return undefined;
  return response.body?.pipeThrough(new TextDecoderStream()).getReader();
}

/**
 * An event with `seats` lists only the players who have changed since the one before.
 * @type {(before: Room | null, event: Room & { seats?: number[] }) => Room}
 */
function withChanges(before, { seats, ...room }) {
  if (!before || !seats) return room;
  const known = [...room.players, ...before.players];
  const players = seats.flatMap((seat) => known.find((player) => player.seat === seat) ?? []);
  return { ...room, players };
}
