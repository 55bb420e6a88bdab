// Which puzzle to show, and this browser's game on it.

import { createDailyGame, getGame, getPuzzle, peekAtGame } from "../../api/games";
import { asApiError } from "../../api/request";
import type { Game, Options, Schemas } from "../../api/types";
import type { Board } from "../../game/board";
import { boardOf, makeBoard } from "../../game/boards";
import { today } from "../../game/calendar";
import { openGameOn, profile } from "../../player/profile";
import { dayOn, days, hasEnded, PUZZLE_DIGITS, recordDay } from "../../storage/days";
import { hasOwnMove } from "../../storage/own-moves";
import { isSignedIn, player } from "../../storage/player";
import type { Label } from "../../text/en";

export const PUZZLE_OPTIONS: Options = {
  length: PUZZLE_DIGITS,
  zero: "anywhere",
  repeats: false,
  hard: false,
  max_attempts: 9,
};

const DAYS_TO_SETTLE = 3;

/** The profile may have been read before these games were made. */
const startedWithKey = new Set<string>();

/** A date on which no guess was made gives way to today. */
export async function dateToShow(asked: string): Promise<string> {
  // The device's clock may be wrong, and only a reply tells the right time.
  await Promise.all([getPuzzle("today"), settleRecentDays()]);
  const day = dayOn(asked, days.latest());
  const isBegun = day?.scores.length || hasEnded(day) || openGameOn(asked)?.attempts;
  return isBegun ? asked : today();
}

/** This browser's one game on a date, which is started if there is none. */
export function dailyBoard(date: string): Board {
  const known = gameToGoOn(date) ?? openGameOn(date)?.game;
  const board = known
    ? boardOf(known, PUZZLE_OPTIONS)
    : makeBoard({ errand: "start", load: () => start(date), expected: PUZZLE_OPTIONS });
  board.isGameOfDay = true;
  if (board.game.value) recordDay(board.game.value);
  return board;
}

/** A game with no move gives way to the player's own, which alone counts in their leagues. */
function gameToGoOn(date: string): string | undefined {
  const day = dayOn(date, days.latest());
  const isUntouched = day?.scores.length === 0 && !hasEnded(day) && !hasOwnMove(day.game);
  return isUntouched && isSignedIn() ? undefined : day?.game;
}

async function start(date: string): Promise<Game> {
  const created = await createDailyGame(date);
  if (isSignedIn()) startedWithKey.add(created.id);
  // Another tab may have started one in the meantime.
  const known = gameToGoOn(date);
  return known ? getGame(known) : created;
}

/** Why a running game will earn no points in the player's leagues, if it will not. */
export function whyNoPoints({ id, status }: Game): Label | null {
  if (status !== "playing") return null;
  if (player.value.lost) return "puzzleWithoutKey";
  const { leagues = [], open = [], results = [] } = profile.value ?? {};
  const isOwn = startedWithKey.has(id) || [...open, ...results].some(({ game }) => game === id);
  return !isOwn && leagues.some(isPlayedDaily) ? "puzzleWithoutRecord" : null;
}

export const isPlayedDaily = ({ kind, member, closed }: Schemas["OwnLeague"]): boolean =>
  kind === "daily" && member !== undefined && !closed;

/**
 * Asks how the latest unfinished games stand. The page may have been closed before the reply to a
 * winning guess came, and the streak depends on it.
 */
function settleRecentDays(): Promise<unknown> {
  const recent = days.latest().slice(-DAYS_TO_SETTLE);
  const unfinished = recent.filter((day) => !hasEnded(day));
  return Promise.all(unfinished.map(({ game }) => peekAtGame(game).then(recordDay, asApiError)));
}
