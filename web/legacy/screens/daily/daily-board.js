/** @import { Options } from "../../api/types.js" */
/** @import { Board } from "../../game/board.js" */
import { createDailyGame, getGame, peekAtGame } from "../../api/endpoints.js";
import { asApiError } from "../../api/request.js";
import { boardOf, startBoard } from "../../game/boards.js";
import { watch, WHOLE_VISIT } from "../../lib/observable.js";
import { profile } from "../../player/profile.js";
import { dayOn, days, hasEnded, recordDay } from "../../storage/days.js";

/** @type {Options} */
export const PUZZLE_OPTIONS = { length: 4, zero: "anywhere", repeats: false, max_attempts: 9 };

const DAYS_TO_SETTLE = 3;

/** @type {WeakSet<Board>} */
const recorded = new WeakSet();

/**
 * The player's unfinished game on a date, which another device may have begun.
 * @param {string} date
 */
export const openGameOn = (date) => profile.value?.open.find(({ daily }) => daily === date);

/**
 * This browser's one game on a date, which is started if there is none.
 * @param {string} date
 */
export function dailyBoard(date) {
  const known = (dayOn(date) ?? openGameOn(date))?.game;
  const board = known
    ? boardOf(known, PUZZLE_OPTIONS)
    : startBoard(() => start(date), PUZZLE_OPTIONS);
  // A last guess may be answered when the player has gone to another screen.
  if (!recorded.has(board)) {
    recorded.add(board);
    watch(WHOLE_VISIT, [board.game], () => board.game.value && recordDay(board.game.value));
  }
  return board;
}

/** @param {string} date */
async function start(date) {
  const created = await createDailyGame(date);
  // Another tab may have started one in the meantime.
  const known = dayOn(date)?.game;
  return known ? getGame(known) : created;
}

/**
 * Asks how the latest unfinished games stand. The page may have been closed before the reply to a
 * winning guess came, and the streak depends on it.
 */
export function settleRecentDays() {
  const unfinished = days
    .latest()
    .slice(-DAYS_TO_SETTLE)
    .filter((day) => !hasEnded(day));
  return Promise.all(unfinished.map(({ game }) => peekAtGame(game).then(recordDay, asApiError)));
}
