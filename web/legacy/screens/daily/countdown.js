import { dailyHash } from "../../game/address.js";
import { addDays, secondsUntil, today } from "../../game/calendar.js";
import { html, setText } from "../../lib/dom.js";
import { every, watch } from "../../lib/observable.js";
import { playedDays } from "../../player/record.js";
import { dayOn, days, hasEnded } from "../../storage/days.js";
import { player } from "../../storage/player.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { clockText, dateText } from "../../text/time.js";

/**
 * The puzzle's date while it is played. Afterwards: the way to today's, or the wait for the next.
 * @type {(date: string, signal: AbortSignal) => HTMLElement[]}
 */
export function whatNext(date, signal) {
  const text = html("p", { class: "room-state" });
  const clock = html("b", { class: "clock", role: "timer" });
  const playToday = worded("a", "playToday", { href: "#daily" });

  let played = new Set();
  watch(signal, [days, player], () => (played = new Set(playedDays().map((day) => day.date))));

  function render() {
    const { labels } = words();
    let next = today();
    // After travelling west, tomorrow's puzzle may have been played already.
    while (played.has(next)) next = addDays(next, 1);
    playToday.hidden = !played.has(date) || next !== today();
    clock.hidden = !played.has(date) || next === today();
    setText(text, clock.hidden ? `${labels.dailyPuzzle} · ${dateText(date)}` : labels.nextPuzzle);
    setText(clock, clockText(secondsUntil(next)));
  }
  watch(signal, [days, player, language], render);
  every(signal, 500, render);
  return [text, clock, playToday];
}

/**
 * A link to yesterday's game, if it was left unfinished.
 * @type {(date: string, signal: AbortSignal) => HTMLElement}
 */
export function unfinishedLink(date, signal) {
  const before = addDays(date, -1);
  const link = html("a", { href: dailyHash(before), class: "fine" });
  watch(signal, [days, language], () => {
    const [earlier, shown] = [before, date].map(dayOn);
    link.hidden = !earlier?.scores.length || hasEnded(earlier) || Boolean(shown?.scores.length);
    link.textContent = words().say.finishEarlier(dateText(before));
  });
  return link;
}
