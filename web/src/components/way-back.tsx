// Advice for somebody who has something to lose: a league, or a streak.

import type { JSX } from "preact";
import { PROFILE_HASH } from "../game/links";
import { isInChatApp } from "../lib/chat-browser";
import { useOwned } from "../lib/hooks";
import { isSignedIn, player } from "../storage/player";
import { words } from "../text/language";
import { DialogButton } from "./dialog";
import { CarryOver, LinkToKeep } from "./record-links";

const SHARE_IN_VIEW = 0.6;

/** It is shown until it has once been in view, and then stays for as long as its screen does. */
export function WayBack({ league }: { league?: string }): JSX.Element | null {
  const { labels } = words();
  const isFirstTime = useOwned(askToPersistUnlessAdvised);
  // This offer stays, since the page cannot tell whether it has been taken up.
  if (isSignedIn() && isInChatApp)
    return (
      <section class="card way-back" ref={noteWhenSeen}>
        <p>{labels.inChatBrowser}</p>
        <DialogButton
          label="carryOver"
          dialog={(close) => <CarryOver league={league} onClose={close} />}
        />
      </section>
    );
  if (!isFirstTime) return null;
  return (
    <section class="card way-back" ref={noteWhenSeen}>
      <p>{isSignedIn() ? labels.keepTheWayBack : labels.streakIsOnlyHere}</p>
      {isSignedIn() ? <SaveLinkButton /> : <a href={PROFILE_HASH}>{labels.keepStreak}</a>}
    </section>
  );
}

export const SaveLinkButton = (): JSX.Element => (
  <DialogButton label="saveLink" dialog={(close) => <LinkToKeep onClose={close} />} />
);

function askToPersistUnlessAdvised(): boolean {
  if (player.latest().advised) return false;
  // Plain http has no `navigator.storage`. A refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
  return true;
}

function noteWhenSeen(card: Element | null): () => void {
  const note = (entries: IntersectionObserverEntry[]) =>
    entries.some(({ intersectionRatio }) => intersectionRatio >= SHARE_IN_VIEW) &&
    player.update((saved) => ({ ...saved, advised: true }));
  const observer = new IntersectionObserver(note, { threshold: SHARE_IN_VIEW });
  if (card) observer.observe(card);
  return () => observer.disconnect();
}
