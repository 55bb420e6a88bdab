// One round of a series.

/** @import { Game } from "../../api/types.js" */
/** @import { Endings } from "../../board/outcome.js" */
import { announceResults } from "../../board/announcements.js";
import { playCard, scorebookCard } from "../../board/cards.js";
import { giveUpButton } from "../../board/give-up.js";
import { describeEnd } from "../../board/outcome.js";
import { reviewCard } from "../../board/review.js";
import { scoreboard } from "../../board/scoreboard.js";
import { leagueHash } from "../../game/address.js";
import { boardOf, keepInStep } from "../../game/boards.js";
import { gameOfRound } from "../../game/league-rounds.js";
import { isOver } from "../../game/notation.js";
import { html, setText, slot } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { refreshProfile } from "../../player/profile.js";
import { button, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { goHome } from "../../views/focus.js";
import { Task } from "../../views/task.js";
import { LiveLeague } from "./live-league.js";
import { goToNextRound, hasRoundLeft } from "./next-game.js";
import { tableCard } from "./table.js";

/**
 * Opening this address starts nothing, since a round that is left to expire has no points.
 * @type {(code: string, number: number, signal: AbortSignal) => HTMLElement}
 */
export function roundView(code, number, signal) {
  const id = new Observable(gameOfRound(code, number));
  async function lookInProfile() {
    await refreshProfile();
    if (signal.aborted) return;
    id.set(gameOfRound(code, number));
    if (!id.value) location.replace(leagueHash(code));
  }
  if (!id.value) lookInProfile();
  return slot(signal, id, (id, signal) => [
    id
      ? field(new LiveLeague(code, signal), number, id, signal)
      : worded("p", "loading", { class: "interlude progress", role: "status" }),
  ]);
}

/** @type {(live: LiveLeague, number: number, id: string, signal: AbortSignal) => HTMLElement} */
function field(live, number, id, signal) {
  const [board, task] = [boardOf(id), new Task(signal)];
  announceResults(board, signal);
  keepInStep(board, signal);
  queueMicrotask(goHome);
  board.game.subscribe(signal, () => board.takesGuesses || live.read());

  function buttons() {
    const { rounds = Infinity } = live.league.value ?? {};
    // Until the table has been read again, it does not know that this round has ended.
    const goesOn = number < rounds && (!live.league.value || hasRoundLeft(live));
    const next = button("nextRound", () => task.run(() => goToNextRound(live.code)));
    const toTable = button("standings", () => (location.hash = leagueHash(live.code)));
    (goesOn ? next : toTable).className = "primary";
    return goesOn ? [next, toTable] : [toTable];
  }
  /** @type {Endings} */
  const endings = {
    sources: [live.league],
    over(game) {
      const end = describeEnd(game);
      return { ...end, detail: `${end.detail} ${pointsText(live, game)}`, buttons: buttons() };
    },
    blocked: () => ({ buttons: buttons() }),
  };

  const progress = html("p", { class: "room-state" });
  const table = tableCard(live, signal);
  watch(signal, [live.league, language], () => {
    const { labels, say } = words();
    const { closed, rounds } = live.league.value ?? {};
    setText(progress, closed ? labels.closed : say.roundOf(number, rounds));
  });
  const toTable = worded("a", "standings", { href: leagueHash(live.code) });
  const ballpark = html(
    "div",
    { class: "ballpark wide" },
    scoreboard(board, signal, null),
    scorebookCard(board, signal),
    playCard(board, signal, endings, ...task.lines),
    html("div", { class: "buttons actions" }, progress, toTable, giveUpButton(board, signal)),
  );
  return html("div", { class: "view" }, ballpark, table, reviewCard(board, signal));
}

/** @type {(live: LiveLeague, game: Game) => string} */
function pointsText({ league, ownRow }, game) {
  const { labels, say } = words();
  if (!league.value || !ownRow || !isOver(game)) return "";
  if (ownRow.played < (game.round ?? 0)) return league.value.closed ? labels.closedMeanwhile : "";
  const points = game.status === "solved" ? league.value.max_attempts + 1 - game.attempts : 0;
  return `+${say.points(points)}\n${say.standing(ownRow.rank, league.value.table.length, ownRow.points)}`;
}
