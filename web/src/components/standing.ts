// A member's place in a league, in words.

import type { League, Row } from "../api/types";
import { words } from "../text/language";

/** Without any points, everyone has rank 1 and nobody leads. */
export const hasPoints = ({ table }: League): boolean =>
  table.some(({ points, rank }) => points > 0 || rank > 1);

export const isRankedBySkill = ({ rank_by }: League): boolean => rank_by === "skill";

export const hasSkill = ({ skill_points }: Row): boolean => typeof skill_points === "number";

/** A + says that some rounds are still to be reviewed. */
export const skillFigure = ({
  skill_points,
  unreviewed,
}: Pick<Row, "skill_points" | "unreviewed">): string =>
  (skill_points ?? 0).toFixed(2) + (unreviewed ? "+" : "");

export function standingText(league: League, row: Row): string {
  const { labels, say } = words();
  // A row that has gone from a final table still counts.
  const rows = Math.max(league.table.length, league.table.at(-1)?.rank ?? 0);
  if (!hasPoints(league)) return labels.noPointsYet;
  return isRankedBySkill(league)
    ? say.standingBySkill(row.rank, rows, skillFigure(row))
    : say.standing(row.rank, rows, row.points);
}
