// The daily puzzles of one month, as a calendar.

import { addDays, followDate, monthOf, today } from "../../game/calendar.js";
import { html, times } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { playedDays } from "../../player/record.js";
import { days } from "../../storage/days.js";
import { player } from "../../storage/player.js";
import { named } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { dateText, monthText } from "../../text/time.js";

/** @param {string} date */
const firstOfMonth = (date) => `${monthOf(date)}-01`;

/** @param {string} date */
const weekdayOf = (date) =>
  new Date(date).toLocaleDateString(language.value, { weekday: "narrow", timeZone: "UTC" });

/** @param {AbortSignal} signal */
export function monthView(signal) {
  const now = followDate(signal);
  const first = new Observable("");
  watch(signal, [now], () => first.set(firstOfMonth(now.value)));
  const title = html("h3", { "aria-live": "polite" });
  const earlier = html("button", { type: "button", ...named("monthBefore") }, "‹");
  const later = html("button", { type: "button", ...named("monthAfter") }, "›");
  earlier.addEventListener("click", () => first.set(firstOfMonth(addDays(first.value, -1))));
  later.addEventListener("click", () => first.set(firstOfMonth(addDays(first.value, 31))));
  const grid = html("div", { class: "month" });

  watch(signal, [first, now, days, player, language], () => {
    const played = playedDays();
    const attemptsOn = new Map(played.map(({ date, attempts }) => [date, attempts]));
    const sunday = addDays(first.value, -new Date(first.value).getUTCDay());
    const nextMonth = firstOfMonth(addDays(first.value, 31));
    const dates = times(6 * 7, (index) => addDays(sunday, index)).filter(
      (date) => date < nextMonth,
    );
    title.textContent = monthText(monthOf(first.value));
    earlier.disabled = first.value <= (played[0]?.date ?? today());
    later.disabled = nextMonth > today() && nextMonth > (played.at(-1)?.date ?? "");
    grid.replaceChildren(
      ...dates.slice(0, 7).map((date) => html("span", { "aria-hidden": "true" }, weekdayOf(date))),
      ...dates.map((date) =>
        date < first.value ? html("span") : dayCell(date, attemptsOn.get(date)),
      ),
    );
  });
  return html(
    "div",
    { class: "stack" },
    html("div", { class: "month-bar" }, earlier, title, later),
    grid,
  );
}

/**
 * @param {string} date
 * @param {number | undefined} attempts 0 if the puzzle was not solved
 */
function dayCell(date, attempts) {
  const day = html("span", {}, String(Number(date.slice(8))));
  if (attempts === undefined)
    return html("div", { "aria-hidden": "true", class: date === today() ? "today" : "" }, day);
  const { labels, say } = words();
  const name = `${dateText(date)}: ${attempts > 0 ? say.sharedWin(attempts) : labels.notSolved}`;
  const mark = html("b", {}, attempts > 0 ? `✓${attempts}` : "✕");
  return html(
    "div",
    { role: "img", "aria-label": name, class: attempts > 0 ? "good" : "bad" },
    day,
    mark,
  );
}
