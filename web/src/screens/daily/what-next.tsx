import type { JSX } from "preact";
import { addDays, secondsUntil, today } from "../../game/calendar";
import { dailyHash } from "../../game/links";
import { useSampled } from "../../lib/hooks";
import { playedDay } from "../../player/record";
import { dayOn, hasEnded } from "../../storage/days";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { clockText, dateText } from "../../text/time";

/** The puzzle's date while it is played. Afterwards: the way to today's, or the wait for the next. */
export function WhatNext({ date }: { date: string }): JSX.Element {
  const { labels } = words();
  const secondsToWait = useSampled(500, () => secondsUntil(nextUnplayedDate()));
  if (playedDay(date) && secondsToWait > 0)
    return (
      <>
        <p class="room-state">{labels.nextPuzzle}</p>
        <b class="clock" role="timer">
          {clockText(secondsToWait)}
        </b>
      </>
    );
  return (
    <>
      <p class="room-state">{inParts(labels.dailyPuzzle, dateText(date))}</p>
      {playedDay(date) && <a href="#daily">{labels.playToday}</a>}
    </>
  );
}

/** After travelling west, tomorrow's puzzle may have been played already. */
function nextUnplayedDate(): string {
  let next = today();
  while (playedDay(next)) next = addDays(next, 1);
  return next;
}

/** A link to yesterday's game, if it was left unfinished. */
export function UnfinishedLink({ date }: { date: string }): JSX.Element | null {
  const earlier = dayOn(addDays(date, -1));
  if (!earlier?.scores.length || hasEnded(earlier) || dayOn(date)?.scores.length) return null;
  return (
    <a href={dailyHash(earlier.date)} class="fine">
      {words().say.finishEarlier(dateText(earlier.date))}
    </a>
  );
}
