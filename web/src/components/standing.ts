// A member's place in a league, in words.

import type { League, Row } from "../api/types";
import { words } from "../text/language";

/** Without any points, everyone has rank 1 and nobody leads. */
export const hasPoints = ({ table }: League): boolean =>
  table.some(({ points, rank }) => points > 0 || rank > 1);

export function standingText(league: League, { rank, points }: Row): string {
  const { labels, say } = words();
  // A row that has gone from a final table still counts.
  const rows = Math.max(league.table.length, league.table.at(-1)?.rank ?? 0);
  return hasPoints(league) ? say.standing(rank, rows, points) : labels.noPointsYet;
}
