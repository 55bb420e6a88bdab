// Follows a room that the player has left for another screen, and calls them back to it.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { getRoom } from "../../api/rooms";
import type { Room } from "../../api/types";
import { Button } from "../../components/buttons";
import { useReading } from "../../components/reading";
import { roundHash } from "../../game/links";
import { every, forEachValue } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { callPlayer, nameOfCall, reasonToCall } from "../../rooms/calls";
import { limitWaitForStranger } from "../../rooms/strangers";
import { Visit } from "../../rooms/visit";
import { forgetLeftRoom, leftRooms, noteLeftRoom } from "../../storage/left-rooms";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { titleOf } from "./describe";

const READ_AGAIN_MS = 3000;

export function LeftRoom({ code }: { code: string }): JSX.Element | null {
  const reading = useReading(() => getRoom(code));
  useOwned(() =>
    every(READ_AGAIN_MS, () => {
      if (reading.error?.inconclusive) reading.retry();
      else if (reading.error) forgetLeftRoom(code);
    }),
  );
  return reading.value && <Call justRead={reading.value} />;
}

function Call({ justRead }: { justRead: Room }): JSX.Element | null {
  const { labels } = words();
  const { code } = justRead;
  const [visit, news] = useOwned(() => {
    // The browser's few connections are for the screen that is in use.
    const visit = new Visit(justRead, { usesStream: false });
    const known = () => leftRooms.value.find((room) => room.code === code)?.known;
    const isKnown = () => nameOfCall(visit, true) === known();
    const news = computed(() => (isKnown() ? null : reasonToCall(visit, true)));
    callPlayer(news);
    limitWaitForStranger(visit);
    forEachValue(
      () => visit.live.hasExpired.value || !(visit.place.gameId || visit.place.joining),
      (isGone) => isGone && forgetLeftRoom(code),
    );
    return [visit, news] as const;
  });
  const reason = news.value;
  if (!reason) return null;
  const dismiss = () =>
    visit.room.status === "finished"
      ? forgetLeftRoom(code)
      : noteLeftRoom({ code, known: nameOfCall(visit) });
  return (
    <div class="banner call-back">
      <p role="alert">🔔 {inParts(titleOf(visit.room), labels[reason])}</p>
      <a href={roundHash(visit.room)}>{labels.backToRoom}</a>
      <Button label="close" class="minor" onPress={dismiss} />
    </div>
  );
}
