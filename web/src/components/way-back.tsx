// Advice for somebody who has something to lose: a league, or a streak.

import type { JSX } from "preact";
import { PROFILE_HASH } from "../game/links";
import { isInChatApp } from "../lib/chat-browser";
import { useOwned } from "../lib/hooks";
import { isSignedIn, player } from "../storage/player";
import { words } from "../text/language";
import { DialogButton } from "./dialog";
import { DeviceLink, LinkToKeep } from "./record-links";

/** It is shown once, and then stays for as long as its screen does. */
export function WayBack({ league }: { league?: string }): JSX.Element | null {
  const { labels } = words();
  const isFirstTime = useOwned(noteAdvised);
  // This offer stays, since the page cannot tell whether it has been taken up.
  if (isSignedIn() && isInChatApp)
    return (
      <section class="card way-back">
        <p>{labels.inChatBrowser}</p>
        <DialogButton
          label="carryOver"
          dialog={(close) => <DeviceLink league={league} onClose={close} />}
        />
      </section>
    );
  if (!isFirstTime) return null;
  return (
    <section class="card way-back">
      <p>{isSignedIn() ? labels.keepTheWayBack : labels.streakIsOnlyHere}</p>
      {isSignedIn() ? <SaveLinkButton /> : <a href={PROFILE_HASH}>{labels.keepStreak}</a>}
    </section>
  );
}

export const SaveLinkButton = (): JSX.Element => (
  <DialogButton label="saveLink" dialog={(close) => <LinkToKeep onClose={close} />} />
);

function noteAdvised(): boolean {
  if (player.latest().advised) return false;
  player.update((saved) => ({ ...saved, advised: true }));
  // Plain http has no `navigator.storage`. A refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
  return true;
}
