// The daily puzzles of one month, as a calendar.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MonthBar } from "../../components/month-bar";
import { addDays, monthOf, today } from "../../game/calendar";
import { times } from "../../lib/lists";
import { useSampled } from "../../lib/hooks";
import { playedDay, playedDays } from "../../player/record";
import { words } from "../../text/language";
import { dateText, weekdayText } from "../../text/time";

export function Month(): JSX.Element {
  const now = useSampled(1000, today);
  const chosen = useSignal("");
  const month = chosen.value || monthOf(now);
  const months = [now, ...playedDays.value.map(({ date }) => date)].map(monthOf).sort();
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
        {dates.map((date) => monthOf(date) === month && <Day date={date} isToday={date === now} />)}
      </div>
    </div>
  );
}

function Day({ date, isToday }: { date: string; isToday: boolean }): JSX.Element {
  const { labels, say } = words();
  const number = <span>{Number(date.slice(8))}</span>;
  const attempts = playedDay(date)?.attempts;
  if (attempts === undefined)
    return (
      <div aria-hidden="true" class={isToday ? "today" : ""}>
        {number}
      </div>
    );
  const result = attempts > 0 ? say.sharedWin(attempts) : labels.notSolved;
  return (
    <div role="img" aria-label={`${dateText(date)}: ${result}`} class={attempts ? "good" : "bad"}>
      {number}
      <b>{attempts > 0 ? `✓${attempts}` : "✕"}</b>
    </div>
  );
}
