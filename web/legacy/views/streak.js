import { followDate } from "../game/calendar.js";
import { html } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { playedDays, streaks } from "../player/record.js";
import { days } from "../storage/days.js";
import { player } from "../storage/player.js";
import { figure } from "./figures.js";

/** @param {AbortSignal} signal */
export function streakFigures(signal) {
  const figures = html("dl", { class: "figures" });
  const date = followDate(signal);
  watch(signal, [days, player, date], () => {
    const played = playedDays();
    const { current, longest } = streaks(date.value);
    figures.replaceChildren(
      figure("played", played.length),
      figure("won", played.filter(({ attempts }) => attempts > 0).length),
      figure("streak", current),
      figure("bestStreak", longest),
    );
  });
  return figures;
}
