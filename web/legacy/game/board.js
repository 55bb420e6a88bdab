/** @import { Game, Options } from "../api/types.js" */
/** @import { ApiError } from "../api/request.js" */
import * as api from "../api/endpoints.js";
import { Errands } from "../api/errands.js";
import { asApiError } from "../api/request.js";
import { Observable, until } from "../lib/observable.js";
import { keepHint } from "../storage/hints.js";
import { recordGivingUp, recordGuess } from "../storage/own-moves.js";
import { asOptions } from "../storage/parse.js";
import { GuessQueue } from "./guess-queue.js";
import { codeOf, isCode, isOver } from "./notation.js";

/** @typedef {"start" | "open" | "hint" | "giveUp"} Errand a request other than a guess */
/** @typedef {Exclude<Errand, "open">} Action a game that was not opened has an `obstacle` instead */

/** One game and the moves made in it. It goes on working when no screen shows it. */
export class Board {
  /** The game as the server last told it; `null` until it has been opened. */
  game = new Observable(/** @type {Game | null} */ (null));
  /** Why there is no game to play: it has expired, or could not be opened. */
  obstacle = new Observable(/** @type {ApiError | null} */ (null));
  failure = new Observable(/** @type {{ action: Action, error: ApiError } | null} */ (null));
  /** @type {Errands<{ id: Errand }>} */
  errands = new Errands(this.failure);
  guesses = new GuessQueue(this);
  /** Each read and each new state raises this, so that `catchUp` can discard a stale reply. */
  #generation = 0;
  #endIsInDoubt = false;
  #opener;

  /** @param {{ errand: Errand, load: () => Promise<Game>, expected: Options }} opener */
  constructor(opener) {
    this.#opener = opener;
    this.open();
  }

  /** Until the game is there, these are the options that it is expected to have. */
  get options() {
    return asOptions(this.game.value ?? this.#opener.expected);
  }

  /** A game that is still being opened takes guesses too: they wait for it. */
  get takesGuesses() {
    return !this.obstacle.value && !(this.game.value && isOver(this.game.value));
  }

  async open() {
    const { errand, load } = this.#opener;
    this.obstacle.set(null);
    const error = await this.errands.run({ id: errand }, async () => this.#take(await load()));
    if (error) this.obstacle.set(error);
  }

  /**
   * Takes the game as the server has it now, even if that is behind the page, as after a restored
   * backup. Replies can overtake each other, so only the reply to the latest request is believed.
   */
  async catchUp() {
    if (!this.game.value || this.obstacle.value) return;
    if (this.game.value.secret && !this.#endIsInDoubt) return;
    const asked = ++this.#generation;
    try {
      const game = await api.peekAtGame(this.game.value.id);
      if (asked === this.#generation) this.#take(game);
    } catch (caught) {
      // Any other failure can wait: the player's next move will meet it and say so.
      const error = asApiError(caught);
      if (error.code === "game_not_found") this.obstacle.set(error);
    }
  }

  /** For when the store has lost writes, and even the game's end may be undone. */
  reopen() {
    this.#endIsInDoubt = true;
    this.catchUp();
  }

  /**
   * One try at a guess, for the queue.
   * @type {(text: string, attempt: number) => Promise<void>}
   */
  sendGuess(text, attempt) {
    return this.#move(async (before) => {
      recordGuess(before, attempt, codeOf(text).slice(0, before.length));
      const { ball, strike, solved, attempts_left } = await api.sendGuess(before.id, text, attempt);
      const turn = { attempt, guess: codeOf(text), ball, strike };
      // How a game ended, its secret and its count of hints are the server's to say.
      const ended = solved || attempts_left === 0;
      const canAppend = !ended && attempt === before.attempts + 1 && isCode(turn.guess);
      const after = canAppend
        ? { ...before, attempts: attempt, history: [...before.history, turn] }
        : await api.peekAtGame(before.id);
      // A read may have brought this turn already, and later ones.
      if ((this.game.value ?? before).attempts < attempt) this.#take(after);
    });
  }

  askForHint() {
    return this.#act("hint", async () => {
      // A hint for a turn that a guess is about to end would be counted, and never shown.
      await until(this.guesses.waiting, (waiting) => waiting.length === 0);
      const game = this.game.value;
      if (!game || !this.takesGuesses) return;
      const hint = await api.getHint(game.id);
      // If a guess has landed meanwhile, this moves the game on, and the hint is not shown.
      await this.catchUp();
      keepHint(game, hint);
    });
  }

  giveUp() {
    return this.#act("giveUp", async (game) => {
      recordGivingUp(game);
      this.#take(await api.giveUp(game.id));
    });
  }

  /** @type {(action: Action, play: (game: Game) => Promise<void>) => Promise<void>} */
  async #act(action, play) {
    const error = await this.errands.run({ id: action }, () => this.#move(play));
    if (error && this.takesGuesses) this.failure.set({ action, error });
  }

  /**
   * A move that fails because the page is out of date brings it up to date, and then throws.
   * @param {(game: Game) => Promise<void>} play
   */
  async #move(play) {
    try {
      if (this.game.value) await play(this.game.value);
    } catch (caught) {
      const error = asApiError(caught);
      if (error.code === "game_not_found") this.obstacle.set(error);
      if (error.code === "attempt_mismatch" || error.code === "game_over") await this.catchUp();
      throw error;
    }
  }

  /** @param {Game} game */
  #take(game) {
    this.#generation += 1;
    const shown = this.game.value;
    // A game that is over stays so. In a room, its secret may be told only later.
    if (shown && isOver(shown) && !isOver(game) && !this.#endIsInDoubt) return;
    this.#endIsInDoubt = false;
    if (!shown || progressOf(game) !== progressOf(shown)) this.game.set(game);
  }
}

/** @param {Game} game */
const progressOf = ({ status, secret, hints_used, history }) =>
  [status, secret, hints_used, ...history.map(({ guess }) => guess)].join();
