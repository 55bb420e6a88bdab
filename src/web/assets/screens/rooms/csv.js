/** @import { Room } from "../../api/types.js" */
import { scoreText } from "../../game/notation.js";
import { html } from "../../lib/dom.js";
import { words } from "../../text/language.js";
import { byStanding } from "./player-row.js";

const COLUMNS = ["rank", "name", "status", "attempts", "seconds", "wins", "guesses"];
/** What a spreadsheet takes for a formula, a number, a truth value or a date. */
const NOT_TEXT =
  /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d/iu;

/**
 * An apostrophe in front is how a spreadsheet is told that a cell is text.
 * @param {string} name
 */
const escapeForSpreadsheet = (name) => (NOT_TEXT.test(name) ? `'${name}` : name);

/** @param {Pick<Room, "code" | "players">} room */
export function downloadStandings({ code, players }) {
  const hidesGuesses = players.some(({ history }) => history.some(({ guess }) => !guess));
  const rows = byStanding(players).map(
    ({ rank, name, status, attempts, elapsed_ms, wins, history }) => [
      rank ?? "",
      escapeForSpreadsheet(name),
      status,
      attempts,
      elapsed_ms === null ? "" : elapsed_ms / 1000,
      wins,
      history.map((turn) => `${turn.guess ?? "?"} ${scoreText(turn)}`).join(" / "),
      ...(hidesGuesses ? [history.length > 0 ? words().labels.hiddenGuesses : ""] : []),
    ],
  );
  /** @param {string | number} cell */
  const quoted = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  const lines = [hidesGuesses ? [...COLUMNS, "note"] : COLUMNS, ...rows].map(
    (row) => `${row.map(quoted).join(",")}\r\n`,
  );
  // Without the byte order mark, Excel garbles Korean names.
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${lines.join("")}`)}`;
  html("a", { href, download: `number-baseball-${code}.csv` }).click();
}
