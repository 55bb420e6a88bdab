import type { GameResult } from "../../api/types";
import { downloadCsv } from "../../lib/download";

/** `me --history --csv` writes the same. */
const COLUMNS = [
  ...["finished_at", "kind", "length", "zero", "repeats", "hard", "max_attempts"],
  ...["status", "attempts", "hints_used", "secret", "guesses", "outcome", "rank", "players"],
  ...["room", "daily", "league", "round"],
] as (keyof GameResult)[];

/** These get an apostrophe, or a spreadsheet would read a code such as `012` as a number. */
const CODES = ["secret", "guesses", "room", "league"];

export function downloadResults(results: GameResult[]): void {
  const rows = results.map((result) => COLUMNS.map((column) => cellOf(result, column)));
  downloadCsv("number-baseball-history.csv", [COLUMNS, ...rows]);
}

function cellOf(result: GameResult, column: keyof GameResult): string {
  const text = column === "guesses" ? result.guesses.join(" ") : String(result[column] ?? "");
  return text && CODES.includes(column) ? `'${text}` : text;
}
