// A duel's two boards.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player, PublicTurn } from "../../api/types";
import { LogEntry } from "../../board/log";
import { times } from "../../lib/lists";
import { bySide } from "../../rooms/rounds";
import type { VisitProps } from "../../rooms/visit";
import { words } from "../../text/language";
import { mention, nameOf } from "./describe";

const INNINGS = 9;

export function LineScore({ visit }: VisitProps): JSX.Element | null {
  const { players, max_attempts, status } = visit.room;
  const isPlaying = status === "playing";
  // Only a whole inning moves the table on, so one player's move shifts nothing.
  const played = (isPlaying ? Math.min : Math.max)(...players.map(({ attempts }) => attempts));
  const innings = Math.min(max_attempts, Math.max(INNINGS, isPlaying ? played + 1 : played));
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (scroller.current) scrollToInning(scroller.current, Math.min(played + 1, innings));
  }, [played]);

  if (players.length === 0) return null;
  const name = words().labels.lineScore;
  return (
    <div ref={scroller} class="board rivals innings" role="region" tabIndex={0} aria-label={name}>
      <table>
        <tbody>
          <tr>
            <td />
            {times(innings, (index) => (
              <th scope="col">{index + 1}</th>
            ))}
          </tr>
          {bySide(visit.room).map((player) => (
            <Line visit={visit} player={player} innings={innings} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function scrollToInning(scroller: HTMLElement, inning: number): void {
  const cell = scroller.querySelector("tr")?.cells[inning];
  if (cell) scroller.scrollLeft = cell.offsetLeft + cell.offsetWidth - scroller.clientWidth + 4;
}

function Line({ visit, player, innings }: VisitProps & { player: Player; innings: number }) {
  const isMe = player === visit.me;
  const showsWins = visit.room.round > 1 || visit.room.status === "finished";
  // The room holds a turn back until both have moved, but a player knows their own at once.
  const own = isMe ? (visit.game?.history ?? []) : [];
  const turns = own.length > player.history.length ? own : player.history;
  return (
    <tr class={isMe ? "mine" : ""}>
      <th scope="row">
        <div>
          <bdi>{nameOf(player)}</bdi>
          {showsWins && (
            <b role="img" aria-label={words().say.wins(player.wins)}>
              {player.wins}
            </b>
          )}
        </div>
      </th>
      {times(innings, (index) => cell(turns[index], index < player.attempts))}
    </tr>
  );
}

function cell(turn: PublicTurn | undefined, hasMoved: boolean): JSX.Element {
  if (!turn) return <td>{hasMoved && "✓"}</td>;
  return (
    <td>
      <b>{turn.guess}</b> <i class={turn.ball ? "ball" : ""}>{turn.ball}B</i>
      <i class={turn.strike ? "strike" : ""}>{turn.strike}S</i>
    </td>
  );
}

/** The full log of each player but the visitor, whose own is beside the keypad. */
export function RivalLogs({ visit }: VisitProps): JSX.Element | null {
  const { say } = words();
  const isSeatUnknown = visit.board.value && !visit.me;
  if (visit.room.status === "waiting" || isSeatUnknown) return null;
  const logs = visit.rivals.map((player) => {
    const secret = player.secret ?? visit.game?.own_secret;
    return (
      <section class="card rival">
        <div class="heading">
          <h2>{say.guessesOf(mention(player))}</h2>
          <p class="fine">{secret && say.lookingFor(secret)}</p>
        </div>
        <ol class="turns">
          {player.history.map((turn) => (
            <LogEntry turn={turn} />
          ))}
        </ol>
      </section>
    );
  });
  return <>{logs}</>;
}
