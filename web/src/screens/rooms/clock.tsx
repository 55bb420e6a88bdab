import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../components/announcer";
import { useSampled } from "../../lib/hooks";
import type { LiveRoom } from "../../rooms/live-room";
import { words } from "../../text/language";
import { clockText } from "../../text/time";

const HURRY_SECONDS = 10;

export function Clock({ live }: { live: LiveRoom }): JSX.Element | null {
  const { labels } = words();
  const seconds = useSampled(200, () => live.secondsLeft);
  useLayoutEffect(() => {
    if (seconds === HURRY_SECONDS) announce(words().labels.tenSeconds);
  }, [seconds]);
  if (seconds === null) return null;
  const look = seconds <= HURRY_SECONDS ? "clock hurry" : "clock";
  return (
    <b class={look} role="timer" aria-label={labels.timeLeft}>
      {clockText(seconds)}
    </b>
  );
}
