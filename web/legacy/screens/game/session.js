/** @import { Options } from "../../api/types.js" */
/** @import { Board } from "../../game/board.js" */
import { address, goInstead, leagueRoundHash, roomHash, visitGame } from "../../game/address.js";
import { addressedBoard } from "../../game/addressed-board.js";
import { newBoard } from "../../game/boards.js";
import { noteLeagueRound } from "../../game/league-rounds.js";
import { mountEach, Observable, watch } from "../../lib/observable.js";
import { lastGame } from "../../storage/last-game.js";
import { placeIn, updatePlace } from "../../storage/rooms.js";

/** Which game the screen shows. It follows the address, and puts a new game's id there. */
export class Session {
  /** The board on the scoreboard and in the log. A new game takes its place once it exists. */
  shown = new Observable(addressedBoard());
  /** The board that the player types into. A new game takes its place at once. */
  played = new Observable(this.shown.value);
  /** The running game that was left for the one being played. */
  left = new Observable(/** @type {Board | null} */ (null));

  /** @param {AbortSignal} signal */
  constructor(signal) {
    address.subscribe(signal, () => {
      const isPlayed = this.played.value.game.value?.id === address.value.gameId;
      this.#show(isPlayed ? this.played.value : addressedBoard());
      remember(this.shown.value);
    });
    mountEach(signal, this.played, (board, signal) => {
      watch(signal, [board.game, board.obstacle], () => this.#followStart(board));
    });
    mountEach(signal, this.shown, (board, signal) => {
      watch(signal, [board.game, board.obstacle], () => remember(board));
    });
  }

  /** @param {Options} options */
  startGame(options) {
    const previous = this.shown.value;
    const next = newBoard(options);
    if (!previous.game.value) this.shown.set(next);
    this.played.set(next);
    this.left.set(previous.takesGuesses && previous.game.value?.attempts ? previous : null);
  }

  /** Undoes `startGame`, whether or not the new game exists yet. */
  goBack() {
    if (this.shown.value === this.left.value) this.#show(this.shown.value);
    else history.back();
  }

  /** @param {Board} board */
  #show(board) {
    if (board !== this.played.value) this.left.set(null);
    this.shown.set(board);
    this.played.set(board);
  }

  /** @param {Board} board */
  #followStart(board) {
    const [game, error, previous] = [board.game.value, board.obstacle.value, this.shown.value];
    if (game?.room && !placeIn(game.room).gameId)
      updatePlace(game.room, { kind: game.own_secret ? "duel" : "race", gameId: game.id });
    // The terminal links to a seat by its game's id. That id is a key, so it leaves the address.
    if (game?.room && placeIn(game.room).gameId === game.id) return leaveFor(roomHash(game.room));
    if (game?.league) {
      noteLeagueRound(game);
      return leaveFor(leagueRoundHash(game.league, game.round ?? 0));
    }
    if (game && game.id !== address.value.gameId) visitGame(game.id);
    if (!error || board === previous) return;

    // The new game could not be made, so the one before goes on, and says what happened.
    const { draft, refused } = board.guesses;
    previous.failure.set({ action: "start", error });
    previous.guesses.refused.set(refused.value);
    if (draft.value) previous.guesses.draft.set(draft.value);
    this.#show(previous);
  }
}

/** @param {string} hash */
function leaveFor(hash) {
  // The screen may still be in the middle of being mounted.
  queueMicrotask(() => {
    lastGame.update(() => ({ hash: "", running: false }));
    goInstead(hash);
  });
}

/**
 * A game that could not be reached may well be running.
 * @param {Board} board
 */
function remember({ takesGuesses, obstacle }) {
  const running = takesGuesses || Boolean(obstacle.value?.inconclusive);
  if (address.value.gameId) lastGame.update(() => ({ hash: location.hash, running }));
}
