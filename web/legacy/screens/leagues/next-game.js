// What a member plays next: a series' next round, or today's puzzle.

/** @import { League, Row } from "../../api/leagues.js" */
/** @import { Task } from "../../views/task.js" */
/** @import { LiveLeague } from "./live-league.js" */
import { startRound } from "../../api/leagues.js";
import { address, leagueRoundHash } from "../../game/address.js";
import { today } from "../../game/calendar.js";
import { noteLeagueRound } from "../../game/league-rounds.js";
import { html, setText } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { playedDay } from "../../player/record.js";
import { days } from "../../storage/days.js";
import { player } from "../../storage/player.js";
import { button } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { indexOfToday } from "./describe.js";

/** @param {LiveLeague} live */
export function hasRoundLeft({ league, ownRow }) {
  const { closed = false, rounds = 0 } = league.value ?? {};
  return !closed && ownRow !== undefined && ownRow.played < rounds;
}

/**
 * From a round, the next takes its place in the history, so that Back leads to the table.
 * @param {string} code
 */
export async function goToNextRound(code) {
  const from = address.value;
  const game = await startRound(code);
  noteLeagueRound(game);
  if (address.value !== from) return;
  const hash = leagueRoundHash(code, game.round ?? 0);
  if (from.round) location.replace(hash);
  else location.hash = hash;
}

/** @type {(live: LiveLeague, task: Task, signal: AbortSignal) => HTMLElement} */
export function nextGame(live, task, signal) {
  const standing = html("p", { class: "room-state", tabindex: -1 });
  const note = html("p", { class: "fine" });
  const round = html("button", { type: "button", class: "primary", "data-home": "" });
  round.addEventListener("click", () => task.run(() => goToNextRound(live.code)));
  const puzzle = button("playToday", () => (location.hash = "#daily"), {
    class: "primary",
    "data-home": "",
  });
  const element = html("div", { class: "fields" }, standing, note, round, puzzle);
  watch(signal, [live.league, days, player, language], () => {
    const [league, row, { say }] = [live.league.value, live.ownRow, words()];
    element.hidden = !row;
    if (!league || !row) return;
    setText(standing, say.standing(row.rank, league.table.length, row.points));
    setText(note, noteFor(league, row));
    setText(round, say.playRound(row.played + 1));
    round.hidden = !hasRoundLeft(live);
    puzzle.hidden = league.kind !== "daily" || league.closed || playedDay(today()) !== undefined;
    standing.toggleAttribute("data-home", round.hidden && puzzle.hidden);
  });
  return element;
}

/** @type {(league: League, row: Row) => string} */
function noteFor(league, { played, results }) {
  const { labels } = words();
  if (league.closed) return "";
  if (played === league.rounds) return labels.allRoundsPlayed;
  const isMissingToday = playedDay(today()) && results?.[indexOfToday(league)] === null;
  return isMissingToday ? labels.playedWithoutRecord : "";
}
