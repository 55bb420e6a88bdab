// A room for whoever is not playing in it just now: joining, in the lobby, watching or hosting.

import type { JSX } from "preact";
import { getRoom } from "../../api/rooms";
import { useReading } from "../../components/reading";
import { NotLive, TaskStatus } from "../../components/task";
import { homeIf, useArrival, useHome } from "../../lib/focus";
import { roundBefore } from "../../rooms/rounds";
import type { Visit, VisitProps } from "../../rooms/visit";
import { joined, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { Clock } from "./clock";
import { RoomControls, SettingsCard, WaitingControls } from "./controls";
import * as describe from "./describe";
import { InviteCard, isProjected, RoomCodeBanner } from "./invite";
import { JoinForm } from "./join-form";
import { LineScore, RivalLogs } from "./line-score";
import { RematchButtons, RoundsCard } from "./rematch";
import { Standings } from "./standings";

const NAMES_AT_THE_DOOR = 3;

export function OnlookerView({ visit }: VisitProps): JSX.Element {
  const { room } = visit;
  const before = visit.kind === "race" && room.status === "waiting" && roundBefore(room);
  useArrival();
  return (
    <div
      class={joined(" ", [
        "stands",
        room.mode === "race" && "stadium",
        isProjected(visit) && "projected",
      ])}
    >
      <div class="stack">
        <AboutCard visit={visit} />
        <InviteCard visit={visit} />
        <RoundsCard visit={visit} />
        <SettingsCard visit={visit} />
      </div>
      {room.mode === "duel" ? (
        <div class="stack">
          <LineScore visit={visit} />
          <RivalLogs visit={visit} />
        </div>
      ) : (
        <div class="stack">
          <RoomCodeBanner visit={visit} />
          {before && <Absentees visit={visit} roomBefore={before.code} />}
          <Standings visit={visit} />
        </div>
      )}
    </div>
  );
}

function AboutCard({ visit }: VisitProps): JSX.Element {
  const { room, isAtTheDoor } = visit;
  useHome(isAtTheDoor);
  return (
    <section class="card about">
      <div class="heading">
        <h2>{describe.titleOf(room)}</h2>
        <Clock live={visit.live} />
      </div>
      <p class="muted">{describe.rulesOf(room)}</p>
      {room.hard && <p class="fine">{words().labels.hard}</p>}
      {!(isAtTheDoor && room.status === "waiting") && (
        // The form comes first for the focus.
        <p class="room-state" {...homeIf(!isAtTheDoor)}>
          {describe.stateOf(visit)}
        </p>
      )}
      <NotLive when={!visit.live.isLive.value} />
      <p>{sentences(noteFor(visit), describe.sequelNews(visit))}</p>
      <TaskStatus task={visit.requests} rules={room} />
      <JoinForm visit={visit} />
      <div class="buttons">
        <RematchButtons visit={visit} />
      </div>
      {visit.isLookingForStranger && <WaitingControls visit={visit} />}
      <RoomControls visit={visit} />
    </section>
  );
}

/** Who is there, for someone about to join; their own secret, for a player; or why there is no seat. */
function noteFor({ room, place, game, isAtTheDoor, whyNoSeat }: Visit): string | undefined {
  const { labels, say } = words();
  if (isAtTheDoor) {
    const names = room.players.slice(0, NAMES_AT_THE_DOOR).map(describe.mentionBriefly);
    return names.length > 0 ? say.present(names, room.players.length - names.length) : "";
  }
  if (room.called_off) return describe.whyCalledOff(room);
  if (place.secret) return sentences(say.ownSecret(place.secret), labels.comeBackForResults);
  if (game?.own_secret) return say.ownSecret(game.own_secret);
  const reason = room.status !== "finished" && !place.gameId && whyNoSeat;
  if (place.hostKey) return reason === "roomIsLocked" ? labels.lockedToNewcomers : "";
  return reason ? labels[reason] : "";
}

/** Before a race's rematch starts: who played the round before, and has not joined this one. */
function Absentees({ visit, roomBefore }: VisitProps & { roomBefore: string }): JSX.Element {
  const earlier = useReading(() => getRoom(roomBefore)).value?.players ?? [];
  const { room, place } = visit;
  // A host who has chosen the secret is here, though not to play.
  const here = [...room.players.map(({ name }) => name), place.hostKey && place.name];
  const absent = describe.mentionAll(earlier.filter(({ name }) => !here.includes(name)));
  return <p class="absentees">{absent && words().say.missing(absent)}</p>;
}
