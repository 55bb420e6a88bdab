import type { Room } from "../../api/types";
import { scoreText } from "../../game/notation";
import { downloadCsv, escapeForSpreadsheet } from "../../lib/download";
import { byStanding } from "../../rooms/kinds";
import { words } from "../../text/language";

const COLUMNS = ["rank", "name", "status", "attempts", "seconds", "wins", "guesses"];

export function downloadStandings({ code, players }: Pick<Room, "code" | "players">): void {
  const hidesGuesses = players.some(({ history }) => history.some(({ guess }) => !guess));
  const rows = byStanding(players).map(
    ({ rank, name, status, attempts, elapsed_ms, wins, history }) => [
      rank ?? "",
      escapeForSpreadsheet(name),
      status,
      attempts,
      elapsed_ms === null ? "" : elapsed_ms / 1000,
      wins,
      history.map((turn) => `${turn.guess || "?"} ${scoreText(turn)}`).join(" / "),
      ...(hidesGuesses ? [history.length > 0 ? words().labels.hiddenGuesses : ""] : []),
    ],
  );
  const columns = hidesGuesses ? [...COLUMNS, "note"] : COLUMNS;
  downloadCsv(`number-baseball-${code}.csv`, [columns, ...rows]);
}
