// The wait between two polls of a room.

import type { Room } from "../api/types";
import { sleep } from "../lib/sleep";
import { isPlayedTogether } from "./kinds";

const SHORTEST_MS = 2000;
const LONGEST_MS = 60_000;
/** After a finish, somebody may ask for a rematch for about this long. */
const REMATCH_LIKELY_MS = 600_000;

/** It grows once nobody can be waiting for the player. */
export class Pause {
  private revision = -1;
  private changedAt = 0;

  wait(room: Room): Promise<void> {
    if (room.revision !== this.revision) this.changedAt = performance.now();
    this.revision = room.revision;
    const isTogether = isPlayedTogether(room);
    if (room.status !== "finished" && (isTogether || !document.hidden)) return sleep(SHORTEST_MS);
    const idleMs = performance.now() - this.changedAt - (isTogether ? REMATCH_LIKELY_MS : 0);
    return sleep(Math.min(LONGEST_MS, SHORTEST_MS + Math.max(0, idleMs) / 10));
  }
}
