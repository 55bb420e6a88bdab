import { signal } from "@preact/signals-core";
import { Errands } from "../api/errands";
import * as api from "../api/games";
import { type ApiError, asApiError } from "../api/request";
import type { Game, Options } from "../api/types";
import { until } from "../lib/effects";
import { hintFor, keepHint } from "../storage/hints";
import { giveUpAsOwn, guessAsOwn } from "../storage/own-moves";
import { asOptions } from "../storage/schema";
import { GuessQueue } from "./guess-queue";
import { findOutWhatHappened } from "./lost-reply";
import { codeOf, isCode, isOver } from "./notation";

/** A request whose failure leaves the game playable. */
type Action = "start" | "hint" | "giveUp";

/** With `isInDoubt`, the request may have gone through all the same. */
type Failure = { action: Action; error: ApiError; isInDoubt?: boolean };

export interface Opener {
  errand: "start" | "open";
  load: () => Promise<Game>;
  /** The options to show until the game is there. */
  expected: Options;
}

/** One game and the moves made in it. It goes on working when no screen shows it. */
export class Board {
  /** The game as the server last told it; `null` until it has been opened. */
  readonly game = signal<Game | null>(null);
  /** Why there is no game to play: it has expired, or could not be opened. */
  readonly obstacle = signal<ApiError | null>(null);
  readonly failure = signal<Failure | null>(null);
  readonly errands = new Errands<{ id: Action | "open" }>();
  readonly guesses: GuessQueue = new GuessQueue(this);
  /** The daily screen has taken this as the browser's game on its date. */
  isGameOfDay = false;
  /** Each read and each new state raises this, so that `read` can discard a stale reply. */
  private generation = 0;
  private endIsInDoubt = false;

  constructor(private readonly opener: Opener) {
    this.open();
  }

  get options(): Options {
    return asOptions(this.game.value ?? this.opener.expected);
  }

  get attempts(): number {
    return this.game.value?.attempts ?? 0;
  }

  /** A game that is still being opened takes guesses too: they wait for it. */
  get takesGuesses(): boolean {
    return !this.obstacle.value && !(this.game.value && isOver(this.game.value));
  }

  async open(): Promise<void> {
    const { errand, load } = this.opener;
    this.obstacle.value = this.failure.value = null;
    const error = await this.errands.run({ id: errand }, async () => this.take(await load()));
    if (error) this.obstacle.value = error;
  }

  /** For when the player comes back, since a move made on another device sends no message. */
  refresh(): Promise<void> {
    return this.obstacle.value?.transient ? this.open() : this.catchUp();
  }

  /**
   * Takes the game as the server has it now, even if that is behind the page, as after a restored
   * backup. Replies can overtake each other, so only the reply to the latest request is believed.
   * For any other this gives `false`.
   */
  async read(): Promise<boolean> {
    if (!this.game.value || this.obstacle.value) return true;
    if (this.game.value.secret && !this.endIsInDoubt) return true;
    const asked = ++this.generation;
    try {
      const game = await api.peekAtGame(this.game.value.id);
      if (asked !== this.generation) return false;
      this.take(game);
    } catch (caught) {
      const error = asApiError(caught);
      if (error.code !== "game_not_found") throw error;
      this.obstacle.value = error;
    }
    return true;
  }

  /** A reading whose failure can wait: the player's next move will meet it and say so. */
  async catchUp(): Promise<void> {
    await this.read().catch(asApiError);
  }

  /** For when the store has lost writes, and even the game's end may be undone. */
  reopen(): void {
    this.endIsInDoubt = true;
    this.catchUp();
  }

  /** One try at a guess, for the queue. */
  sendGuess(text: string, attempt: number): Promise<void> {
    return this.move(async (before) => {
      const sent = { attempt, guess: codeOf(text).slice(0, before.length) };
      const send = () => api.sendGuess(before.id, text, attempt);
      const { ball, strike, solved, attempts_left } = await guessAsOwn(before, sent, send);
      const turn = { attempt, guess: codeOf(text), ball, strike };
      // How a game ended, its secret and its count of hints are the server's to say.
      const ended = solved || attempts_left === 0;
      const canAppend = !ended && attempt === before.attempts + 1 && isCode(turn.guess);
      const after = canAppend
        ? { ...before, attempts: attempt, history: [...before.history, turn] }
        : await api.peekAtGame(before.id);
      // A read may have brought this turn already, and later ones.
      if (this.attempts < attempt) this.take(after);
    });
  }

  askForHint(): Promise<void> {
    return this.act("hint", async () => {
      // A hint for a turn that a guess is about to end would be counted, and never shown.
      await until(() => this.guesses.waiting.value.length === 0);
      const game = this.game.value;
      if (!game || !this.takesGuesses) return;
      const kept = hintFor(game);
      // Further presses go back and forth, since a phone has room for only one half.
      if (kept) return keepHint(game, kept.hint, !kept.showsGuess || !kept.hint.steps);
      const hint = await api.getHint(game.id);
      // If a guess has landed meanwhile, this moves the game on, and the hint is not shown.
      await this.catchUp();
      keepHint(game, hint);
    });
  }

  giveUp(): Promise<void> {
    return this.act("giveUp", async (game) => {
      this.take(await giveUpAsOwn(game, () => api.giveUp(game.id)));
    });
  }

  private async act(action: "hint" | "giveUp", play: (game: Game) => Promise<void>): Promise<void> {
    const before = this.game.value;
    this.failure.value = null;
    const error = await this.errands.run({ id: action }, () => this.move(play));
    if (!error || !before || !this.takesGuesses) return;
    if (error.inconclusive) await findOutWhatHappened(this, { action, error, before });
    else this.failure.value = { action, error };
  }

  /** A move that fails because the page is out of date brings it up to date, and then throws. */
  private async move(play: (game: Game) => Promise<void>): Promise<void> {
    try {
      if (this.game.value) await play(this.game.value);
    } catch (caught) {
      const error = asApiError(caught);
      if (error.code === "game_not_found") this.obstacle.value = error;
      if (error.code === "attempt_mismatch" || error.code === "game_over") await this.catchUp();
      throw error;
    }
  }

  private take(game: Game): void {
    this.generation += 1;
    const shown = this.game.value;
    // A game that is over stays so. In a room, its secret may be told only later.
    if (shown && isOver(shown) && !isOver(game) && !this.endIsInDoubt) return;
    this.endIsInDoubt = false;
    // A failure is old news once the game has moved on.
    if (isOver(game) || game.attempts !== shown?.attempts) this.failure.value = null;
    if (!shown || progressOf(game) !== progressOf(shown)) this.game.value = game;
  }
}

const progressOf = ({ status, secret, hints_used, history }: Game): string =>
  [status, secret, hints_used, ...history.map(({ guess }) => guess)].join();
