/** @import { LiveLeague } from "./live-league.js" */
import { getLeague } from "../../api/leagues.js";
import { downloadCsv, escapeForSpreadsheet } from "../../lib/csv.js";
import { times } from "../../lib/dom.js";

const COLUMNS = ["rank", "name", "points", "played", "solved", "average"];

/**
 * The table that is shown, as it stands now, with a column for each round or date.
 * @param {LiveLeague} live
 */
export async function downloadTable({ code, league }) {
  const month = league.value?.month;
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
  const fileName = ["number-baseball", code, month].filter(Boolean).join("-");
  downloadCsv(`${fileName}.csv`, [[...COLUMNS, ...games], ...rows]);
}
