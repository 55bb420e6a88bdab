// The card with a game's results and the player's notes.

import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../api/types";
import { announce } from "../components/announcer";
import type { Board } from "../game/board";
import { isOut, isOver, spokenCode } from "../game/notation";
import { onChange } from "../lib/effects";
import { useOwned } from "../lib/hooks";
import { joined } from "../text/compose";
import { words } from "../text/language";
import { Log } from "./log";
import { Notes } from "./notes";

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
      <Notes id={board.game.value?.id} length={board.options.length} />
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
