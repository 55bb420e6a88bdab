// Follows a room that the player has left for another screen, and calls them back to it.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { getRoom } from "../../api/rooms";
import type { Room } from "../../api/types";
import { Button } from "../../components/buttons";
import { useReading } from "../../components/reading";
import { roundHash } from "../../game/links";
import { forEachValue } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { callPlayer, reasonToCall } from "../../rooms/calls";
import { limitWaitForStranger } from "../../rooms/strangers";
import { Visit } from "../../rooms/visit";
import { forgetLeftRoom, leftRooms, noteLeftRoom } from "../../storage/left-rooms";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { titleOf } from "./describe";

export function LeftRoom({ code }: { code: string }): JSX.Element | null {
  const room = useReading(() =>
    getRoom(code).catch((error) => {
      if (error.code === "room_not_found") forgetLeftRoom(code);
      throw error;
    }),
  ).value;
  return room && <Call justRead={room} />;
}

function Call({ justRead }: { justRead: Room }): JSX.Element | null {
  const { labels } = words();
  const { code } = justRead;
  const [visit, news] = useOwned(() => {
    // The browser's few connections are for the screen that is in use.
    const visit = new Visit(justRead, { usesStream: false });
    const news = computed(() => {
      const reason = reasonToCall(visit, true);
      return reason === leftRooms.value.find((room) => room.code === code)?.known ? null : reason;
    });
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
    visit.room.status === "finished" ? forgetLeftRoom(code) : noteLeftRoom({ code, known: reason });
  return (
    <div class="banner call-back">
      <p role="alert">🔔 {inParts(titleOf(visit.room), labels[reason])}</p>
      <a href={roundHash(visit.room)}>{labels.backToRoom}</a>
      <Button label="close" class="minor" onPress={dismiss} />
    </div>
  );
}
