// The card with a game's results and the player's notes.

import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../api/types";
import { announce } from "../components/announcer";
import type { Board } from "../game/board";
import { isOut, isOver, spokenCode } from "../game/notation";
import { onChange } from "../lib/effects";
import { useOwned } from "../lib/hooks";
import { times } from "../lib/lists";
import { cycleMark, markOf } from "../storage/notes";
import { joined } from "../text/compose";
import { words } from "../text/language";
import { Log } from "./log";

/** Its children stand beside the heading. Another board needs another `key`. */
export function Scorebook(props: { board: Board; children?: ComponentChildren }): JSX.Element {
  const { board } = props;
  useOwned(() => {
    announce("");
    onChange(
      () => board.attempts,
      () => announce(spokenResult(board.game.value)),
    );
  });
  return (
    <section class="card scorebook">
      <div class="heading">
        <h2 data-text="log">{words().labels.log}</h2>
        {props.children}
      </div>
      <Log board={board} />
      <DigitNotes gameId={board.game.value?.id} />
    </section>
  );
}

function spokenResult(game: Game | null): string {
  const { labels, say } = words();
  const turn = game?.history.at(-1);
  if (!game || !turn) return "";
  return joined(". ", [
    `${say.attempt(turn.attempt)} ${spokenCode(turn.guess)}`,
    say.spokenScore(turn),
    isOut(turn) && labels.out,
    game.status === "solved" && say.won(game.attempts),
    !isOver(game) && game.max_attempts && say.attemptsLeft(game.max_attempts - game.attempts),
  ]);
}

function DigitNotes({ gameId }: { gameId?: string }): JSX.Element {
  const { labels, say } = words();
  const describe = (digit: number) => `${digit}: ${say.mark[markOf(gameId, digit)]}`;
  function cycle(digit: number): void {
    if (!gameId) return;
    cycleMark(gameId, digit);
    announce(describe(digit));
  }
  return (
    <div class="notes" role="group" aria-label={labels.notes}>
      <span>{labels.notesInShort}</span>
      {times(10, (digit) => (
        <button
          type="button"
          data-mark={markOf(gameId, digit)}
          aria-label={describe(digit)}
          onClick={() => cycle(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
