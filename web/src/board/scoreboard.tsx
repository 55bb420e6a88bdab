import type { JSX } from "preact";
import type { Score } from "../api/types";
import type { Board } from "../game/board";
import { isOut } from "../game/notation";
import { times } from "../lib/lists";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { Bulbs, lamps } from "./lights";

const INNINGS = 9;

export function Scoreboard(props: {
  board: Board;
  /** What sets this game apart from an ordinary one. */
  kind?: string;
  /** How it ended, for when the server has forgotten. */
  remembered?: { status: string; attempts: number; scores: Score[] };
}): JSX.Element {
  const { labels, say } = words();
  const { board, kind } = props;
  const [game, { options }] = [board.game.value, board];
  const remembered = !game && board.obstacle.value ? props.remembered : undefined;
  const history = game?.history ?? remembered?.scores ?? [];
  const status = game?.status ?? remembered?.status ?? "";
  // Lamps beside a revealed secret would seem to score it.
  const score = game?.secret && status !== "solved" ? undefined : history.at(-1);
  return (
    <section class="board scoreboard" aria-label={labels.scoreboard} data-status={status}>
      <p class="board-rules">
        {kind && <b>{kind}</b>}
        <span class="rule-set">{say.rules(options)}</span>
      </p>
      <p class="board-attempts">
        <span class="caption">{labels.attempts}</span>{" "}
        <span class="readout">
          <b class="attempts">{remembered?.attempts ?? history.length}</b>
          <span class="attempt-limit">{options.max_attempts && `/${options.max_attempts}`}</span>
        </span>
      </p>
      <div class="board-code">
        <p class="caption">{labels[remembered ? "gameOver" : captionOf(board)]}</p>
        <Bulbs code={game?.secret ?? game?.history.at(-1)?.guess ?? "?".repeat(options.length)} />
      </div>
      <div class="board-lamps" aria-hidden="true">
        {lampRow("B", lamps("ball", score?.ball ?? 0, options.length))}
        {lampRow("S", lamps("strike", score?.strike ?? 0, options.length))}
        {lampRow("O", lamps("out", score && isOut(score) ? 1 : 0, 1))}
      </div>
      <RecentInnings history={history} />
    </section>
  );
}

function captionOf({ game, obstacle, takesGuesses }: Board): Label {
  if (obstacle.value) return "rainDelay";
  if (!game.value) return "warmingUp";
  if (game.value.secret) return "secret";
  if (game.value.attempts > 0) return "lastGuess";
  return takesGuesses ? "playBall" : "gameOver";
}

const lampRow = (letter: string, row: JSX.Element[]): JSX.Element => (
  <div>
    <b>{letter}</b>
    {row}
  </div>
);

/** The latest guesses, laid out like a ballpark's innings. */
function RecentInnings({ history }: { history: Score[] }): JSX.Element {
  const first = Math.max(0, history.length - INNINGS);
  const innings = times(INNINGS, (index) => {
    const turn = history[first + index];
    return [first + index + 1, turn?.ball, turn?.strike];
  });
  return (
    <div class="recent-innings" aria-hidden="true">
      {[["", "B", "S"], ...innings].map((cells) => (
        <div>
          {cells.map((cell) => (
            <span>{cell}</span>
          ))}
        </div>
      ))}
    </div>
  );
}
