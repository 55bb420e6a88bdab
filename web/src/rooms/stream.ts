import { asRoom } from "../api/rooms";
import type { Room, Schemas } from "../api/types";

type Event = Schemas["Room"];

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
 */
export async function readEvents(
  code: string,
  until: AbortSignal,
  onRoom: (room: Room) => void,
): Promise<boolean> {
  const line = new AbortController();
  let isHeldBack = false;
  const hangUp = () => line.abort();
  const giveUpOnHold = () => {
    isHeldBack = true;
    hangUp();
  };
  until.addEventListener("abort", hangUp, { signal: line.signal });
  let timer = setTimeout(giveUpOnHold, HOLD_MS);

  const reader = await openStream(code, line.signal);
  let unfinished = "";
  let room: Event | null = null;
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

async function openStream(code: string, signal: AbortSignal) {
  const path = `rooms/${encodeURIComponent(code)}/events?players=changed`;
  const response = await fetch(path, { signal, cache: "no-store" }).catch(() => null);
  if (!response?.headers.get("Content-Type")?.startsWith("text/event-stream")) return undefined;
  return response.body?.pipeThrough(new TextDecoderStream()).getReader();
}

/** An event with `seats` lists only the players who have changed since the one before. */
function withChanges(before: Event | null, { seats, ...room }: Event): Event {
  if (!before || !seats) return room;
  const known = [...room.players, ...before.players];
  const players = seats.flatMap((seat) => known.find((player) => player.seat === seat) ?? []);
  return { ...room, players };
}
