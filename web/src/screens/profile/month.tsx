// The daily puzzles of one month, as a calendar whose dates open.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { getPuzzle } from "../../api/games";
import { MonthBar } from "../../components/month-bar";
import { useReading } from "../../components/reading";
import { addDays, monthOf, today } from "../../game/calendar";
import { pastPuzzleHash } from "../../game/links";
import { times } from "../../lib/lists";
import { useSampled } from "../../lib/hooks";
import { playedDay, playedDays } from "../../player/record";
import { words } from "../../text/language";
import { dateText, weekdayText } from "../../text/time";

/** It begins at the month of the `selected` date, or else of today. */
export function Month({ selected }: { selected?: string }): JSX.Element {
  const now = useSampled(1000, today);
  const chosen = useSignal("");
  const first = useReading(() => getPuzzle("today")).value?.first_date ?? now;
  const marked = selected || now;
  const month = chosen.value || monthOf(marked);
  const months = [first, now, ...playedDays.value.map(({ date }) => date)].map(monthOf).sort();
  const sunday = addDays(`${month}-01`, -new Date(`${month}-01`).getUTCDay());
  const dates = times(6 * 7, (index) => addDays(sunday, index));
  return (
    <div class="stack">
      <MonthBar
        month={month}
        first={months[0] ?? month}
        last={months.at(-1) ?? month}
        onTurn={(month) => (chosen.value = month)}
      />
      <div class="month">
        {dates.slice(0, 7).map((date) => (
          <span aria-hidden="true">{weekdayText(date)}</span>
        ))}
        {dates.map((date) => monthOf(date) < month && <span />)}
        {dates.map((date) => monthOf(date) === month && <Day {...{ date, now, first, marked }} />)}
      </div>
    </div>
  );
}

function Day(props: { date: string; now: string; first: string; marked: string }): JSX.Element {
  const { labels, say } = words();
  const { date, now, first, marked } = props;
  const number = <span aria-hidden="true">{Number(date.slice(8))}</span>;
  const attempts = playedDay(date)?.attempts;
  const isPlayed = attempts !== undefined;
  if (!isPlayed && (date < first || date > now)) return <div>{number}</div>;
  const result = attempts ? say.sharedWin(attempts) : labels.notSolved;
  return (
    <a
      href={date === now && !isPlayed ? "#daily" : pastPuzzleHash(date)}
      aria-current={date === marked ? "date" : undefined}
      class={isPlayed ? (attempts ? "good" : "bad") : ""}
    >
      {number}
      {isPlayed && <b aria-hidden="true">{attempts ? `✓${attempts}` : "✕"}</b>}
      <span class="unseen">{`${dateText(date)}: ${isPlayed ? result : labels.notPlayedYet}`}</span>
    </a>
  );
}
