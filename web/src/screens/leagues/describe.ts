// A league in words, for the page and for a chat.

import type { League, Row } from "../../api/types";
import { linkOf } from "../../components/invitation";
import { hasPoints, isRankedBySkill, skillFigure } from "../../components/standing";
import { monthOf, today } from "../../game/calendar";
import { inParts, isolated, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { momentWithYearText, monthText } from "../../text/time";

export function aboutText(league: League): string {
  const { labels, say } = words();
  const { rounds, max_attempts, durable, opens_at, closes_at } = league;
  const kind = rounds ? inParts(say.rounds(rounds), say.options(league)) : labels.dailyLeague;
  return sentences(
    `${kind}.`,
    say.pointsRule(max_attempts + 1),
    isRankedBySkill(league) && labels.rankedBySkill,
    opens_at && say.opensAt(momentWithYearText(opens_at)),
    closes_at && say.closesAt(momentWithYearText(closes_at)),
    league.kind === "series" && labels.hostSeesRounds,
    !durable && labels.leagueNotDurable,
  );
}

/** Who has won, once that can no longer change. */
export function winnerText(league: League): string {
  const { table, month, final } = league;
  const { labels, say } = words();
  // The month is over here, but its last puzzle is still open further west.
  if (!final) return month && month < monthOf(today()) ? labels.notFinalYet : "";
  const scoreOf = (row: Row) => (isRankedBySkill(league) ? row.skill_points : row.points);
  const winners = table.filter((row) => row.rank === 1 && scoreOf(row));
  if (winners.length === 0) return "";
  return `🏆 ${say.champion(winners.map(({ name }) => isolated(name)).join(", "))}`;
}

export function tableText(league: League): string {
  const { say } = words();
  const { name, month, rounds = 0, table } = league;
  const scoreText = (row: Row) =>
    isRankedBySkill(league) ? say.skillPoints(skillFigure(row)) : say.points(row.points);
  return [
    `⚾ ${isolated(name)} · ${month ? monthText(month) : say.rounds(rounds)}`,
    ...table.map(
      (row) =>
        `${hasPoints(league) ? `${row.rank}.` : "–"} ${isolated(row.name)} · ${scoreText(row)}`,
    ),
    linkOf({ kind: "league", to: league }),
  ].join("\n");
}

/** Where today's result is among a row's, or -1 in the table of another month or of a series. */
export const indexOfToday = ({ month }: League): number =>
  month === monthOf(today()) ? Number(today().slice(-2)) - 1 : -1;
