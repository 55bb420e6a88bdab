import { effect, signal, untracked } from "@preact/signals";
import type { Game, Options } from "../../api/types";
import { address, goInstead, visitGame } from "../../game/address";
import { addressedBoard } from "../../game/addressed-board";
import type { Board } from "../../game/board";
import { newBoard } from "../../game/boards";
import { noteLeagueRound } from "../../game/league-rounds";
import { leagueRoundHash, roomHash } from "../../game/links";
import { onChange, onReturn } from "../../lib/effects";
import { lastGame } from "../../storage/last-game";
import { placeIn, updatePlace } from "../../storage/rooms";

/** Which game the screen shows. It follows the address, and puts a new game's id there. */
export class Session {
  /** The board on the scoreboard and in the log. A new game takes its place once it exists. */
  readonly shown = signal(addressedBoard());
  /** The board that the player types into. A new game takes its place at once. */
  readonly played = signal(this.shown.value);
  /** The running game that was left for the one being played. */
  readonly left = signal<Board | null>(null);

  constructor() {
    onChange(
      () => address.value,
      ({ screen, gameId }) => {
        const played = this.played.value;
        if (screen === "game")
          this.show(played.game.value?.id === gameId ? played : addressedBoard());
      },
    );
    effect(() => {
      const board = this.played.value;
      const [game, error] = [board.game.value, board.obstacle.value];
      untracked(() => {
        if (game) putInAddress(game);
        if (error && board !== this.shown.value) this.abandon(board);
      });
    });
    effect(() => remember(this.shown.value));
    onReturn(() => this.shown.value.refresh());
  }

  startGame(options: Options): void {
    const [previous, next] = [this.shown.value, newBoard(options)];
    if (!previous.game.value) this.shown.value = next;
    this.played.value = next;
    this.left.value = previous.takesGuesses && previous.attempts > 0 ? previous : null;
  }

  /** Undoes `startGame`, whether or not the new game exists yet. */
  goBack(): void {
    if (this.shown.value === this.left.value) this.show(this.shown.value);
    else history.back();
  }

  private show(board: Board): void {
    if (board !== this.played.value) this.left.value = null;
    this.shown.value = board;
    this.played.value = board;
  }

  /** A new game could not be made, so the one before goes on, and says what happened. */
  private abandon({ guesses, obstacle }: Board): void {
    const previous = this.shown.value;
    previous.failure.value = obstacle.value && { action: "start", error: obstacle.value };
    previous.guesses.refused.value = guesses.refused.value;
    if (guesses.draft.value) previous.guesses.draft.value = guesses.draft.value;
    this.show(previous);
  }
}

/** The terminal links to a seat or a round by its game's id. That id is a key, so it goes. */
function putInAddress(game: Game): void {
  if (game.room && !placeIn(game.room).gameId)
    updatePlace(game.room, { kind: game.own_secret ? "duel" : "race", gameId: game.id });
  if (game.room && placeIn(game.room).gameId === game.id) return leaveFor(roomHash(game.room));
  if (game.league) {
    noteLeagueRound(game);
    return leaveFor(leagueRoundHash(game.league, game.round));
  }
  if (game.id !== address.value.gameId) visitGame(game.id);
}

function leaveFor(hash: string): void {
  // The screen may still be in the middle of being drawn.
  queueMicrotask(() => {
    goInstead(hash);
    lastGame.reset();
  });
}

function remember({ takesGuesses, obstacle }: Board): void {
  // A game that could not be reached may well be running.
  const running = takesGuesses || Boolean(obstacle.value?.inconclusive);
  if (address.value.gameId) lastGame.set({ hash: location.hash, running });
}
