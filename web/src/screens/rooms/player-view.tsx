// A room for one of its players, once it has started.

import type { JSX } from "preact";
import { GiveUpButton, PlayCard } from "../../board/play-card";
import { BoardReview } from "../../board/review";
import { Scorebook } from "../../board/scorebook";
import { NotLive, TaskStatus } from "../../components/task";
import type { Board } from "../../game/board";
import { onChange } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { useArrival } from "../../lib/focus";
import type { Visit, VisitProps } from "../../rooms/visit";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { Clock } from "./clock";
import { RoomControls, SettingsCard } from "./controls";
import { rulesOf, stateOf, titleOf } from "./describe";
import { endingOf } from "./ending";
import { InviteCard } from "./invite";
import { LineScore, RivalLogs } from "./line-score";
import { RoundsCard } from "./rematch";
import { Leaders, Standings } from "./standings";

export function PlayerView({ visit, board }: VisitProps & { board: Board }): JSX.Element {
  const { labels, say } = words();
  const { room, game } = visit;
  const [isDuel, isLive] = [room.mode === "duel", visit.live.isLive.value];
  const turn = isLive ? turnOf(visit) : "";
  const ownSecret = game?.own_secret && say.ownSecretInShort(game.own_secret);
  const review = <BoardReview board={board} />;
  useArrival();
  useOwned(() =>
    onChange(
      () => visit.room,
      ({ status }) => {
        // That refusal is out of date once the opponent has moved, or the duel is over.
        if (status === "finished" || visit.isMyMove)
          board.guesses.forgetRefusals("waiting_for_opponent");
      },
    ),
  );
  return (
    <div class="view">
      <div class="ballpark in-room wide">
        {isDuel ? <LineScore visit={visit} /> : <Leaders visit={visit} />}
        <Scorebook board={board}>
          <p class="fine">
            {inParts(room.hard && labels.hardInShort, ownSecret, labels.attempts)}{" "}
            <b class="attempts">{board.attempts}</b>/{room.max_attempts}
          </p>
        </Scorebook>
        <PlayCard board={board} ending={(game) => endingOf(visit, game)}>
          <TaskStatus task={visit.requests} rules={room} />
        </PlayCard>
        <div class="buttons actions">
          <p class={turn === labels.yourMove ? "room-state your-move" : "room-state"}>{turn}</p>
          <NotLive when={!isLive} />
          <Clock live={visit.live} />
          <GiveUpButton board={board} />
        </div>
      </div>
      {isDuel ? (
        [review, <RivalLogs visit={visit} />]
      ) : (
        <div class="wide">
          <Standings visit={visit} />
        </div>
      )}
      <section class="card">
        <h2>{titleOf(room)}</h2>
        <p class="muted">{rulesOf(room)}</p>
        <RoomControls visit={visit} />
      </section>
      <InviteCard visit={visit} />
      <RoundsCard visit={visit} />
      {!isDuel && review}
      <SettingsCard visit={visit} />
    </div>
  );
}

function turnOf(visit: Visit): string {
  const { labels, say } = words();
  const { room } = visit;
  if (room.status !== "playing") return stateOf(visit);
  if (room.mode === "race") return inParts(titleOf(room), say.players(room.players.length));
  if (!visit.me) return "";
  return visit.isMyMove ? labels.yourMove : labels.theirMove;
}
