import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { getLeague } from "../../api/leagues";
import { type ApiError, asApiError, ignoring } from "../../api/request";
import { getRoom } from "../../api/rooms";
import type { Room } from "../../api/types";
import { Button } from "../../components/buttons";
import { CodeBox } from "../../components/code-box";
import { Loading, useReading } from "../../components/reading";
import { go, goInstead, showAddress, watchIfStillHere } from "../../game/address";
import { refusal } from "../../game/checks";
import { leagueHash, roomHash, roundHash } from "../../game/links";
import { askBeforeClosing } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { HOME, useHome } from "../../lib/focus";
import { sleep } from "../../lib/sleep";
import { refreshProfile } from "../../player/profile";
import { callFromRoom } from "../../rooms/calls";
import { keepResults, keptResults } from "../../rooms/kept-results";
import { adoptKeys, latestRematch } from "../../rooms/keys";
import { kindOf, nobodyHasCome } from "../../rooms/kinds";
import { keepOfferOpen, resumeOffer } from "../../rooms/offer";
import { forgetOldRooms } from "../../rooms/old-rooms";
import { limitWaitForStranger } from "../../rooms/strangers";
import { Visit } from "../../rooms/visit";
import { keepScreenOn } from "../../rooms/wake-lock";
import { hasEntered, placeIn, type RoomKind, rooms } from "../../storage/rooms";
import { explain, words } from "../../text/language";
import { ExpiredChallenge } from "./expired-challenge";
import { NewsTicker } from "./news";
import { OnlookerView } from "./onlooker-view";
import { PlayerView } from "./player-view";

const PROFILE_WAIT_MS = 1000;

/** With `namesRound` it shows this very room, and not its latest rematch. */
export function RoomView({ code, namesRound }: { code: string; namesRound: boolean }): JSX.Element {
  const { value: room, error, retry } = useReading((until) => open(code, namesRound, until));
  const hasExpired = useSignal(false);
  if (room && !hasExpired.value)
    return <InsideRoom justRead={room} onExpired={() => (hasExpired.value = true)} />;
  if (room)
    return <NoRoom code={room.code} kind={kindOf(room)} error={refusal("room_not_found")} />;
  if (!error) return <Loading />;
  const kind = hasEntered(code) ? placeIn(code).kind : undefined;
  return <NoRoom code={code} kind={kind} error={error} onRetry={retry} />;
}

async function open(code: string, namesRound: boolean, until: AbortSignal): Promise<Room> {
  await resumeOffer(code, until);
  const isStillHere = watchIfStillHere();
  try {
    const room = await findRoom(code, namesRound, until);
    if (!until.aborted && isStillHere())
      showAddress(namesRound ? roundHash(room) : roomHash(room.code));
    return room;
  } catch (error) {
    // A code that is typed off a projector does not say what it is for.
    const mayBeLeague = asApiError(error).code === "room_not_found" && !hasEntered(code);
    const league = mayBeLeague && (await getLeague(code).catch(ignoring("league_not_found")));
    if (league && !until.aborted && isStillHere()) goInstead(leagueHash(league.code));
    throw error;
  }
}

/**
 * An old link leads on to the latest rematch, except for someone who has yet to see how their own
 * game there ended.
 */
async function findRoom(code: string, namesRound: boolean, until: AbortSignal): Promise<Room> {
  const [reading, room] = [refreshProfile(), await getRoom(code)];
  // The way into a rematch is a key of the round before, which may be in the profile.
  if (room.next_room && !hasEntered(room.code))
    await Promise.race([reading, sleep(PROFILE_WAIT_MS)]);
  adoptKeys(room);
  const hasMovedOn = !hasEntered(room.code) || hasEntered(room.next_room);
  return hasMovedOn && !namesRound ? latestRematch(room, until) : room;
}

/** A player is on the field once the room has started. Everyone else is in the stands. */
function InsideRoom(props: { justRead: Room; onExpired: () => void }): JSX.Element {
  const visit = useOwned(() => {
    const visit = new Visit(props.justRead);
    visit.live.room.subscribe(keepResults);
    visit.live.hasExpired.subscribe((hasExpired) => hasExpired && props.onExpired());
    forgetOldRooms();
    callFromRoom(visit);
    keepScreenOn(visit);
    keepOfferOpen(visit);
    limitWaitForStranger(visit);
    askBeforeClosing(() => holdsUnsavedKeys(visit));
    return visit;
  });
  const hasBegun = visit.room.status !== "waiting" && !nobodyHasCome(visit.room);
  const board = hasBegun && visit.board.value;
  return (
    <>
      {board ? (
        <PlayerView key={board} visit={visit} board={board} />
      ) : (
        <OnlookerView visit={visit} />
      )}
      <NewsTicker visit={visit} />
    </>
  );
}

const holdsUnsavedKeys = ({ place, room }: Visit): boolean =>
  Boolean(place.gameId || place.hostKey) && !rooms.isSaved && room.status !== "finished";

/** `kind` is known if the visitor has been in the room. */
function NoRoom(props: { code: string; kind?: RoomKind; error: ApiError; onRetry?: () => void }) {
  const { code, kind, error, onRetry } = props;
  const isGone = error.code === "room_not_found";
  const kept = isGone && keptResults(code);
  useHome();
  if (kept) return <ExpiredChallenge kept={kept} />;
  return (
    <section class="card narrow">
      <h2 {...HOME}>{explain(error)}</h2>
      {isGone ? (
        <>
          <p class="muted">{words().labels.mayBeDeleted}</p>
          {kind && <Button label="newRoom" class="primary" onPress={() => go(`#new=${kind}`)} />}
          <CodeBox />
        </>
      ) : (
        onRetry && <Button label="tryAgain" onPress={onRetry} />
      )}
    </section>
  );
}
