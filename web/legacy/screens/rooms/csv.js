/** @import { Room } from "../../api/types.js" */
import { scoreText } from "../../game/notation.js";
import { downloadCsv, escapeForSpreadsheet } from "../../lib/csv.js";
import { words } from "../../text/language.js";
import { byStanding } from "./player-row.js";

const COLUMNS = ["rank", "name", "status", "attempts", "seconds", "wins", "guesses"];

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
  const columns = hidesGuesses ? [...COLUMNS, "note"] : COLUMNS;
  downloadCsv(`number-baseball-${code}.csv`, [columns, ...rows]);
}
