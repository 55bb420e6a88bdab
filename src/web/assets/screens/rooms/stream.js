/** @import { Room } from "../../api/types.js" */
import { asRoom, roomPath } from "../../api/rooms.js";

/** The server sends a comment at least every 15 seconds, so a longer silence is a dead line. */
const SILENCE_MS = 20_000;

/**
 * Reads a room's events until the stream ends, fails or falls silent. `EventSource` hides comments,
 * so it could not tell a quiet room from a connection that a tunnel has cut.
 * @type {(code: string, signal: AbortSignal, onRoom: (room: Room) => void) => Promise<void>}
 */
export async function readEvents(code, signal, onRoom) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener("abort", hangUp, { signal: line.signal });
  let silence = setTimeout(hangUp, SILENCE_MS);

  const response = await fetch(`${roomPath(code)}/events`, {
    signal: line.signal,
    cache: "no-store",
  }).catch(() => null);
  const isStream = response?.headers.get("Content-Type")?.startsWith("text/event-stream");
  const reader = isStream ? response?.body?.pipeThrough(new TextDecoderStream()).getReader() : null;
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(silence);
    if (!chunk || chunk.done) return hangUp();
    silence = setTimeout(hangUp, SILENCE_MS);

    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    const latest = lines.filter((text) => text.startsWith("data:")).at(-1);
    if (latest) onRoom(asRoom(JSON.parse(latest.slice("data:".length))));
  }
}
