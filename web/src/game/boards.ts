// The boards of this visit, kept in step with moves made elsewhere. Tabs tell each other only which
// game changed; what changed always comes from the server.

import { untracked } from "@preact/signals-core";
import * as api from "../api/games";
import { asApiError } from "../api/request";
import type { Game, Options } from "../api/types";
import { askBeforeClosing, onChange, onReturn } from "../lib/effects";
import { channelToOtherTabs } from "../lib/tabs";
import { countWhenFinished, forgetOpenGame, keepScore } from "../player/ledger";
import { refreshProfile } from "../player/profile";
import { days, recordDay } from "../storage/days";
import { hasOwnMove, ownMoves } from "../storage/own-moves";
import { noteRecentGame } from "../storage/recent-games";
import { settings } from "../storage/settings";
import { stats } from "../storage/stats";
import { address } from "./address";
import { Board, type Opener } from "./board";
import { isOver } from "./notation";

const MAX_BOARDS = 20;
const GAMES_TO_SETTLE = 5;
const otherTabs = channelToOtherTabs("number-baseball");

let boards: Board[] = [];

const knownBoard = (id: unknown): Board | undefined =>
  boards.find((board) => board.game.peek()?.id === id);

export function boardOf(id: string, expected: Options = settings.value.options): Board {
  const known = knownBoard(id);
  known?.catchUp();
  return known ?? makeBoard({ errand: "open", load: () => api.getGame(id), expected });
}

export function newBoard(options: Options): Board {
  async function load(): Promise<Game> {
    const { game, key } = await api.createGame(options);
    countWhenFinished(game, key);
    return game;
  }
  return makeBoard({ errand: "start", load, expected: options });
}

/** A board outlives the component that asks for it, so `untracked` keeps its effects its own. */
export const makeBoard = (opener: Opener): Board =>
  untracked(() => {
    const board = new Board(opener);
    board.game.subscribe((game) => game && noteChange(game, board));
    boards = [...boards, board].slice(-MAX_BOARDS);
    return board;
  });

function noteChange(game: Game, { isGameOfDay }: Board): void {
  if (isGameOfDay || days.latest().some((day) => day.game === game.id)) recordDay(game);
  keepScore(game);
  if (isOver(game) && !game.room) refreshProfile();
  noteRecentGame(game);
  otherTabs?.postMessage(game.id);
}

/** The profile may have this game already, so it is read again. */
function countLate(game: Game): void {
  if (keepScore(game)) refreshProfile();
}

/** The page may have been closed before the reply to a game's last move came. */
function countGamesThatEndedUnseen(): void {
  const begun = stats.value.open
    .map(({ game }) => game)
    .filter((id) => hasOwnMove(id) && id !== address.value.gameId);
  for (const id of begun.slice(-GAMES_TO_SETTLE)) {
    api.peekAtGame(id).then(countLate, (error) => {
      if (asApiError(error).code === "game_not_found") forgetOpenGame(id);
    });
  }
}

export function lookAfterBoards(): void {
  countGamesThatEndedUnseen();
  otherTabs?.addEventListener("message", ({ data }) => knownBoard(data)?.catchUp());
  onChange(
    () => ownMoves.value,
    () => boards.forEach(({ game }) => game.value && countLate(game.value)),
  );
  onReturn(() => boards.forEach(({ guesses }) => guesses.retry()));
  // The queues are not stored.
  askBeforeClosing(() => boards.some(({ guesses }) => guesses.waiting.value.length > 0));
}
