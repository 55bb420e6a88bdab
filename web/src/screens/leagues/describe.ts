// A league in words, for the page, a chat and a spreadsheet.

import { getLeague } from "../../api/leagues";
import type { League } from "../../api/types";
import { linkOf } from "../../components/invitation";
import { hasPoints } from "../../components/standing";
import { monthOf, today } from "../../game/calendar";
import { downloadCsv, escapeForSpreadsheet } from "../../lib/download";
import { times } from "../../lib/lists";
import { inParts, isolated, joined, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { monthText } from "../../text/time";

const CSV_COLUMNS = ["rank", "name", "points", "played", "solved", "average"];

export function aboutText(league: League): string {
  const { labels, say } = words();
  const { rounds, max_attempts, durable } = league;
  const kind = rounds ? inParts(say.rounds(rounds), say.options(league)) : labels.dailyLeague;
  return sentences(
    `${kind}.`,
    say.pointsRule(max_attempts + 1),
    !durable && labels.leagueNotDurable,
  );
}

/** Who has won, once that can no longer change. */
export function winnerText({ table, month, final }: League): string {
  const { labels, say } = words();
  // The month is over here, but its last puzzle is still open further west.
  if (!final) return month && month < monthOf(today()) ? labels.notFinalYet : "";
  const winners = table.filter(({ rank, points }) => rank === 1 && points > 0);
  if (winners.length === 0) return "";
  return `🏆 ${say.champion(winners.map(({ name }) => isolated(name)).join(", "))}`;
}

export function tableText(league: League): string {
  const { say } = words();
  const { name, month, rounds = 0, table } = league;
  return [
    `⚾ ${isolated(name)} · ${month ? monthText(month) : say.rounds(rounds)}`,
    ...table.map(
      (row) =>
        `${hasPoints(league) ? `${row.rank}.` : "–"} ${isolated(row.name)} · ${say.points(row.points)}`,
    ),
    linkOf({ kind: "league", to: league }),
  ].join("\n");
}

/** The table that is shown, as it stands now, with a column for each round or date. */
export async function downloadTable({ code, month }: League): Promise<void> {
  const { table, rounds } = await getLeague(code, month ? { month } : { results: "all" });
  const games = times(rounds ?? table[0]?.results?.length ?? 0, (index) =>
    month ? `${month}-${String(index + 1).padStart(2, "0")}` : `round ${index + 1}`,
  );
  const rows = table.map(({ rank, name, points, played, solved, average, results = [] }) => [
    rank,
    escapeForSpreadsheet(name),
    points,
    played,
    solved,
    average?.toFixed(2) ?? "",
    ...results.map((attempts) => attempts ?? ""),
  ]);
  const fileName = `${joined("-", ["number-baseball", code, month])}.csv`;
  downloadCsv(fileName, [[...CSV_COLUMNS, ...games], ...rows]);
}

/** Where today's result is among a row's, or -1 in the table of another month or of a series. */
export const indexOfToday = ({ month }: League): number =>
  month === monthOf(today()) ? Number(today().slice(-2)) - 1 : -1;
