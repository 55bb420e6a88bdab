/** @import { League, Row } from "../../api/leagues.js" */
/** @import { Task } from "../../views/task.js" */
/** @import { LiveLeague } from "./live-league.js" */
import { addMonths, monthOf, today } from "../../game/calendar.js";
import { html, redraw, setText } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { profile } from "../../player/profile.js";
import { hostedLeagues } from "../../storage/leagues.js";
import { named, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { isolated } from "../../text/names.js";
import { monthText } from "../../text/time.js";
import { sharingButtons } from "../../views/copy.js";
import { indexOfToday, tableText, winnerText } from "./describe.js";
import { askToRemove } from "./manage.js";

/**
 * @param {LiveLeague} live
 * @param {AbortSignal} signal
 * @param {Task} [task] with one, a host can remove members
 */
export function tableCard(live, signal, task) {
  const count = html("span", { class: "caption" });
  const winner = html("p", { class: "champion" });
  const rows = html("ol", { class: "standings league-rows", tabindex: -1 });
  const legend = html("p", { class: "caption" });
  const copy = () => (live.league.value ? tableText(live.league.value) : "");
  const card = html(
    "section",
    { class: "board players" },
    html("div", { class: "heading" }, worded("h2", "standings"), count),
    monthBar(live, signal),
    winner,
    rows,
    legend,
  );
  const element = html(
    "div",
    { class: "stack" },
    card,
    html("div", { class: "buttons quiet" }, ...sharingButtons("copyTable", copy)),
  );

  watch(signal, [live.league, hostedLeagues, profile, language], () => {
    const [league, { labels, say }] = [live.league.value, words()];
    element.hidden = !league;
    if (!league) return;
    /** @param {Row} row */
    const removal = (row) =>
      task && live.hostKey && !row.you
        ? removeButton(row, () => askToRemove(live, row, task, signal))
        : "";
    const line = (/** @type {Row} */ row) =>
      html(
        "li",
        { class: row.you ? "mine" : "" },
        ...cells(league, row, live.ownRow),
        removal(row),
      );
    setText(count, say.players(league.table.length));
    setText(winner, winnerText(league));
    redraw(rows, ...league.table.map(line));
    const about = indexOfToday(league) >= 0 ? labels.todayLegend : "";
    setText(legend, league.table.length === 0 ? labels.nobodyYet : about);
  });
  return element;
}

/** @type {(league: League, row: Row, own: Row | undefined) => HTMLElement[]} */
function cells(league, row, own) {
  const { labels, say } = words();
  const played = league.rounds ? `${row.played}/${league.rounds}` : say.days(row.played);
  const average = row.average === null ? "" : ` · ${say.averageOf(row.average.toFixed(1))}`;
  return [
    html("b", { class: "rank" }, String(row.rank)),
    html("span", { class: "name" }, html("bdi", {}, row.name)),
    html("span", { class: "note" }, row.you ? labels.you : ""),
    html("span", { class: "state" }, played, html("span", { class: "average" }, average)),
    todayMark(league, row, own),
    html(
      "b",
      { class: "count", role: "img", "aria-label": say.points(row.points) },
      `${row.points}`,
    ),
  ];
}

/**
 * How hard today's puzzle was for others is told only to somebody who has played it.
 * @type {(league: League, row: Row, own: Row | undefined) => HTMLElement}
 */
function todayMark(league, row, own) {
  const { labels, say } = words();
  const [result, ownResult] = [row, own].map((it) => it?.results?.[indexOfToday(league)] ?? null);
  if (typeof result !== "number") return html("span", { class: league.month ? "today" : "" });
  const [mark, name] =
    ownResult === null
      ? ["●", labels.hasPlayedToday]
      : result > 0
        ? [`✓${result}`, say.sharedWin(result)]
        : ["✕", labels.notSolved];
  return html("b", { class: "today", role: "img", "aria-label": name }, mark);
}

/** @type {(row: Row, ask: () => void) => HTMLElement} */
function removeButton({ name, member }, ask) {
  const label = words().say.removePlayer(isolated(name));
  // The number makes a row read differently once its member has left and come back.
  const face = ["✕", html("span", { hidden: "" }, String(member))];
  const element = html("button", { type: "button", "aria-label": label }, ...face);
  element.addEventListener("click", ask);
  return element;
}

/** @type {(live: LiveLeague, signal: AbortSignal) => HTMLElement} */
function monthBar(live, signal) {
  const title = html("h3", { "aria-live": "polite" });
  const earlier = html("button", { type: "button", ...named("monthBefore") }, "‹");
  const later = html("button", { type: "button", ...named("monthAfter") }, "›");
  /** @param {number} step */
  const turn = (step) => live.showMonth(addMonths(live.league.value?.month ?? "", step));
  earlier.addEventListener("click", () => turn(-1));
  later.addEventListener("click", () => turn(1));
  const bar = html("div", { class: "month-bar" }, earlier, title, later);
  watch(signal, [live.league, language], () => {
    const { month, first_month = "" } = live.league.value ?? {};
    bar.hidden = !month;
    if (!month) return;
    setText(title, monthText(month));
    earlier.disabled = month <= first_month;
    later.disabled = month >= monthOf(today());
  });
  return bar;
}
