// A race's players, best first.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Player, Room } from "../../api/types";
import { ScoreLamps } from "../../board/lights";
import { type Closable, Question, RemoveDialogButton } from "../../components/dialog";
import { Toggle } from "../../components/form";
import { scoreText } from "../../game/notation";
import { removePlayer } from "../../rooms/actions";
import { byStanding, isChallenge } from "../../rooms/kinds";
import type { VisitProps } from "../../rooms/visit";
import { inParts, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { clockText } from "../../text/time";
import { mention, nameOf, statusText } from "./describe";

const RIVALS_IN_BRIEF = 6;
/** With more players than this, their guesses would push some of them off a projector. */
const MOST_WITH_GUESSES = 8;

export function Standings({ visit }: VisitProps): JSX.Element {
  const { labels, say } = words();
  const { room, me, place } = visit;
  const players = byStanding(room.players);
  const [isOver, isCrowded] = [room.status === "finished", players.length > MOST_WITH_GUESSES];
  const wantsGuesses = useSignal(false);
  const secret = players[0]?.secret;
  return (
    <section class="board players">
      <div class="heading">
        <h2>{room.status === "waiting" ? labels.players : labels.standings}</h2>
        {isOver && isCrowded && <Toggle label="showGuesses" isOn={wantsGuesses} />}
        <p class="caption">
          {sentences(secret && say.secretWas(secret), say.players(players.length))}
        </p>
      </div>
      <ol class="standings">
        {players.map((player) => (
          <PlayerRow key={player.seat} player={player} room={room} isMe={player === me}>
            {isOver && (!isCrowded || wantsGuesses.value) && <Guesses player={player} />}
            {!isOver && place.hostKey && player !== me && (
              <RemoveDialogButton
                name={say.removePlayer(nameOf(player))}
                dialog={(close) => (
                  <RemovalQuestion visit={visit} player={player} onClose={close} />
                )}
              />
            )}
          </PlayerRow>
        ))}
      </ol>
      {players.length === 0 && <p class="muted">{labels.nobodyYet}</p>}
    </section>
  );
}

/** The rivals who are furthest ahead, for the top of a player's screen. The full list is below it. */
export function Leaders({ visit }: VisitProps): JSX.Element {
  const { room, me } = visit;
  const closeness = ({ history }: Player) =>
    (history.at(-1)?.strike ?? 0) * 2 + (history.at(-1)?.ball ?? 0);
  const rivals = room.players.length === 1 ? [...room.players] : visit.rivals;
  const ahead = byStanding(rivals.sort((a, b) => closeness(b) - closeness(a)));
  return (
    <div class="board rivals leaders" aria-hidden="true">
      <ol class="standings">
        {ahead.slice(0, RIVALS_IN_BRIEF).map((player) => (
          <PlayerRow player={player} room={room} isMe={player === me} />
        ))}
      </ol>
    </div>
  );
}

export function PlayerRow(props: {
  player: Player;
  room: Pick<Room, "round" | "length">;
  isMe?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { labels, say } = words();
  const { player, room, isMe } = props;
  const { rank, attempts, elapsed_ms, wins, history, status } = player;
  const last = history.at(-1);
  const time = elapsed_ms !== null && clockText(Math.floor(elapsed_ms / 1000));
  const state = status === "playing" ? last && scoreText(last) : time || statusText(player);
  return (
    <li class={isMe ? "mine" : ""}>
      <b class="rank">{rank}</b>
      <span class="name">
        <bdi>{nameOf(player)}</bdi>
      </span>
      <span class="note">
        {inParts(isMe && labels.you, room.round > 1 && wins && say.wins(wins))}
      </span>
      <span class="state">{state}</span>
      {status === "waiting" ? (
        <span />
      ) : (
        <ScoreLamps score={last ?? { ball: 0, strike: 0 }} length={room.length} />
      )}
      <b class="count" role="img" aria-label={say.attemptCount(attempts)}>
        {status !== "waiting" && attempts}
      </b>
      {props.children}
    </li>
  );
}

export const Guesses = ({ player }: { player: Player }): JSX.Element => (
  <p class="guesses">
    {player.history.map((turn) => (
      <span>
        <b>{turn.guess}</b> {scoreText(turn)}{" "}
      </span>
    ))}
  </p>
);

function RemovalQuestion({ visit, player, onClose }: VisitProps & Closable & { player: Player }) {
  const { labels, say } = words();
  const { status, locked, players } = visit.room;
  const others = players.filter(({ seat }) => seat !== player.seat);
  const othersAreDone = others.length > 0 && others.every((other) => other.status !== "playing");
  const endsRace = status === "playing" && !isChallenge(visit.room) && othersAreDone;
  const locksToo = useSignal(false);
  return (
    <Question
      question={say.removeQuestion(mention(player))}
      yes="remove"
      onYes={() => removePlayer(visit, player.seat, locksToo.value)}
      onClose={onClose}
    >
      {endsRace && <p class="problem">{labels.removalEndsRace}</p>}
      {!endsRace && !locked && <Toggle label="lockToo" isOn={locksToo} />}
    </Question>
  );
}
