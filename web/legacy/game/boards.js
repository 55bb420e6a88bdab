// The boards of this visit, kept in step with moves made elsewhere. Tabs tell each other only which
// game changed; what changed always comes from the server.

/** @import { Game, Options } from "../api/types.js" */
import * as api from "../api/endpoints.js";
import { WHOLE_VISIT } from "../lib/observable.js";
import { onReturn } from "../lib/on-return.js";
import { channelToOtherTabs } from "../lib/tabs.js";
import { countForPlayer, noteIfUnkeyed } from "../player/imports.js";
import { refreshProfile } from "../player/profile.js";
import { player } from "../storage/player.js";
import { noteRecentGame } from "../storage/recent-games.js";
import { usualOptions } from "../storage/settings.js";
import { countWhenFinished, keepScore } from "../storage/stats.js";
import { Board } from "./board.js";
import { isOver } from "./notation.js";

const MAX_BOARDS = 20;
const otherTabs = channelToOtherTabs("number-baseball");

/** @type {Board[]} */
let boards = [];

/** @param {unknown} id */
const knownBoard = (id) => boards.find((board) => board.game.value?.id === id);

/**
 * @param {string} id
 * @param {Options} [expected] the options to show until the game has been read
 */
export function boardOf(id, expected = usualOptions()) {
  const known = knownBoard(id);
  known?.catchUp();
  const load = () => api.getGame(id);
  return known ?? keep(new Board({ errand: "open", load, expected }));
}

/** @param {Options} options */
export function newBoard(options) {
  const load = async () => {
    const game = await api.createGame(options);
    countWhenFinished(game);
    noteIfUnkeyed(game);
    return game;
  };
  return startBoard(load, options);
}

/** @type {(create: () => Promise<Game>, expected: Options) => Board} */
export const startBoard = (create, expected) =>
  keep(new Board({ errand: "start", load: create, expected }));

/** @param {Board} board */
function keep(board) {
  board.game.subscribe(WHOLE_VISIT, () => {
    const game = board.game.value;
    if (!game) return;
    const isCountedHere = keepScore(game);
    if (isCountedHere) countForPlayer(game);
    // Only the server can say what a puzzle, or a game from another device, has done to the figures.
    const isUpToDate = isCountedHere && player.value.unsent.length === 0;
    if (isOver(game) && !game.room && !isUpToDate) refreshProfile();
    noteRecentGame(game);
    otherTabs?.postMessage(game.id);
  });
  boards = [...boards, board].slice(-MAX_BOARDS);
  return board;
}

export function lookAfterBoards() {
  otherTabs?.addEventListener("message", ({ data }) => knownBoard(data)?.catchUp());
  onReturn(WHOLE_VISIT, () => boards.forEach(({ guesses }) => guesses.retry()));
  // The queues are not stored, so the browser should ask before it throws one away.
  window.addEventListener("beforeunload", (event) => {
    if (boards.some(({ guesses }) => guesses.waiting.value.length > 0)) event.preventDefault();
  });
}

/**
 * A move made on another device sends no message, so look again when the player comes back.
 * @type {(board: Board, signal: AbortSignal) => void}
 */
export function keepInStep(board, signal) {
  onReturn(signal, () => (board.obstacle.value?.transient ? board.open() : board.catchUp()));
}
