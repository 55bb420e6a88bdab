// The rooms and games that this browser has been in. How each stands is asked of the server.

import type { JSX } from "preact";
import { peekAtGame } from "../../api/games";
import { peekAtRoom } from "../../api/rooms";
import type { Room } from "../../api/types";
import { RemoveButton } from "../../components/buttons";
import { CodeBox } from "../../components/code-box";
import { Question, useDialog } from "../../components/dialog";
import { Entry, EntryList, LeagueList } from "../../components/entries";
import { type Reading, useReading } from "../../components/reading";
import { dailyHash, gameHash, PROFILE_HASH, roomHash, roundHash } from "../../game/links";
import { HOME } from "../../lib/focus";
import { forgetResults, keepResults, keptResults } from "../../rooms/kept-results";
import { player } from "../../storage/player";
import { forgetRecentGame, recentGames } from "../../storage/recent-games";
import { forgetPlace, type Place, rooms } from "../../storage/rooms";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { dateText, momentText } from "../../text/time";
import { mentionAll, statusText, titleOf, verdictOf } from "./describe";

export function MyGames(): JSX.Element {
  const { labels, say } = words();
  const { key, name } = player.value;
  const roomRows = rooms.value.places.map((place) => <RoomRow key={place.code} place={place} />);
  const gameRows = recentGames.value.map((recent) => <GameRow key={recent.game} {...recent} />);
  return (
    <div class="stack narrow">
      <section class="card">
        <CodeBox />
      </section>
      <section class="card way-to-record">
        <a href={PROFILE_HASH}>
          <b>{key ? say.recordOf(name) : labels.keepRecord}</b>{" "}
          <span class="fine">{key ? labels.recordInShort : labels.offerInShort}</span>
        </a>
      </section>
      <LeagueList />
      <section class="card">
        <h2 {...HOME}>{labels.myRooms}</h2>
        <EntryList rows={roomRows.reverse()} />
      </section>
      <section class="card">
        <h2>{labels.recentGames}</h2>
        <EntryList rows={gameRows.reverse()} />
      </section>
    </div>
  );
}

function RoomRow({ place }: { place: Place }): JSX.Element {
  const { labels, say } = words();
  const { code, kind } = place;
  const reading = useReading(() => readOwnRoom(place));
  const [room, isKept] = [reading.value, keptResults(code) !== undefined];
  const title = room ? titleOf(room) : inParts(labels[kind], code);
  function forget(): void {
    forgetPlace(code);
    forgetResults(code);
  }
  const [ask, question] = useDialog((close) => (
    <Question
      question={labels.forgetResultsQuestion}
      yes="removeRow"
      onYes={forget}
      onClose={close}
    />
  ));
  return (
    <Entry
      href={room?.next_room ? roundHash(room) : roomHash(code)}
      title={title}
      detail={room ? describeRoom(room) : isKept ? labels.resultsKept : ""}
      note={expiryOf(reading)}
    >
      {isGone(reading) && (
        <RemoveButton name={say.removeFromList(title)} onPress={isKept ? ask : forget} />
      )}
      {question}
    </Entry>
  );
}

function GameRow({ game: id, daily }: { game: string; daily: string }): JSX.Element {
  const { labels, say } = words();
  const reading = useReading(() => peekAtGame(id));
  const game = reading.value;
  const otherTitle = game?.practice ? labels.practice : labels.soloGame;
  const title = daily ? inParts(labels.dailyPuzzle, dateText(daily)) : otherTitle;
  return (
    <Entry
      href={daily ? dailyHash(daily) : gameHash(id)}
      title={title}
      detail={
        game ? inParts(say.rules(game), statusText(game), say.attemptCount(game.attempts)) : ""
      }
      note={expiryOf(reading)}
    >
      {isGone(reading) && (
        <RemoveButton name={say.removeFromList(title)} onPress={() => forgetRecentGame(id)} />
      )}
    </Entry>
  );
}

type Expiring = Pick<Reading<{ expires_at: string }>, "value" | "error">;

const isGone = ({ error }: Expiring): boolean => error?.status === 404;

function expiryOf(reading: Expiring): string {
  const { labels, say } = words();
  if (reading.value) return say.expires(momentText(reading.value.expires_at));
  if (isGone(reading)) return labels.expired;
  return reading.error ? labels.unreachable : labels.loading;
}

type OwnRoom = Room & { ownSeat?: number };

async function readOwnRoom({ code, gameId }: Place): Promise<OwnRoom> {
  const room = await peekAtRoom(code);
  keepResults(room);
  const hasPlayed = gameId !== "" && room.status !== "waiting";
  const game = hasPlayed ? await peekAtGame(gameId).catch(() => null) : null;
  return { ...room, ownSeat: game?.seat };
}

function describeRoom(room: OwnRoom): string {
  const { players } = room;
  const who = players.length > 2 ? words().say.players(players.length) : mentionAll(players);
  return inParts(resultOf(room), who);
}

function resultOf(room: OwnRoom): string {
  const { labels, say } = words();
  const me = room.players.find(({ seat }) => seat === room.ownSeat);
  if (room.status === "waiting") return labels.waitingForPlayers;
  if (room.mode === "race" && me?.rank) return say.place(me.rank, room.players.length);
  if (room.mode === "race" && me && me.status !== "playing") return statusText(me);
  if (room.status === "playing") return labels.underWay;
  const hasLost = me && !me.rank && room.players.some(({ rank }) => rank);
  return hasLost ? labels.youLost : verdictOf(room, me);
}
