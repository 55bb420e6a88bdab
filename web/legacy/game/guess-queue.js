// Sending guesses. They go one at a time, in the order typed, through three states:
//
//   idle        → sending      when a guess is waiting and the game is there
//   sending     → idle         when the server has counted or refused the guess
//   sending     → unanswered   when there was no usable reply, so it may or may not have counted
//   unanswered  → sending      after a pause, on Enter, or when the player or the network is back
//
// A guess keeps its attempt number until it is settled, so the server counts it once however often
// it is sent. It leaves the queue only for the log or for `refused`, and is never just dropped.

/** @import { ApiError } from "../api/request.js" */
/** @import { Label } from "../text/vocabulary.js" */
/** @import { Board } from "./board.js" */
import { asApiError } from "../api/request.js";
import { Observable, WHOLE_VISIT } from "../lib/observable.js";
import { codeOf } from "./notation.js";
import { SlipCheck } from "./slips.js";

const MAX_WAITING = 10;
const MAX_REFUSED = 20;
/** After some five minutes of these, a guess waits for Enter, the player or the network. */
const RETRY_DELAYS_MS = [400, 1000, 2500, ...Array(60).fill(5000)];

/** @typedef {{ text: string, checked: boolean }} Typed */
/** @typedef {{ text: string, reason: ApiError | Label, inInput: boolean }} Refused */
/**
 * The guess that is being sent.
 * @typedef {{ text: string, attempt: number, failures: number, error: ApiError | null }} Pitch
 */
/** @typedef {{ name: "idle", pitch?: undefined } | { name: "sending" | "unanswered", pitch: Pitch }} State */

/** @type {State} */
const IDLE = { name: "idle" };

export class GuessQueue {
  state = new Observable(IDLE);
  /** What is typed in the input. */
  draft = new Observable("");
  /** The guesses not yet settled. The first is the one being sent. */
  waiting = new Observable(/** @type {Typed[]} */ ([]));
  /** The guesses that were not played, and why. */
  refused = new Observable(/** @type {Refused[]} */ ([]));
  #slips = new SlipCheck();
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.game.subscribe(WHOLE_VISIT, () => this.#followBoard());
    board.obstacle.subscribe(WHOLE_VISIT, () => this.#followBoard());
    // A refusal of what was in the input no longer holds once that has been changed.
    this.draft.subscribe(WHOLE_VISIT, () => {
      const holds = (/** @type {Refused} */ { text, inInput }) =>
        !inInput || text === this.draft.value;
      this.refused.set(this.refused.value.filter(holds));
    });
  }

  /** What Enter does. */
  submit() {
    this.retry();
    const text = this.draft.value;
    if (text.trim() === "") return;
    const waiting = this.waiting.value;
    const isOnItsWay = waiting.some((earlier) => codeOf(earlier.text) === codeOf(text));
    if (isOnItsWay) return this.draft.set("");

    // Someone who types ahead of the replies has not yet read what they say.
    const unread = this.refused.value.filter(({ inInput }) => waiting.length > 0 && !inInput);
    const game = this.#board.game.value;
    const objection = game && this.#slips.objectionTo(text, game);
    const reason = waiting.length < MAX_WAITING ? objection : "tooManyWaiting";
    this.refused.set(reason ? [...unread, { text, reason, inInput: true }] : unread);
    if (reason) return;

    this.draft.set("");
    this.waiting.set([...waiting, { text, checked: game !== null }]);
    if (this.state.value === IDLE) this.#sendNext();
  }

  retry() {
    const state = this.state.value;
    if (state.name === "unanswered") this.#send(state.pitch);
  }

  /**
   * Clears a refusal. If its guess is no longer in the input, it stays listed as not played.
   * @param {string} code an error that no longer holds
   */
  forgetRefusals(code) {
    const refused = this.refused.value.flatMap((entry) => {
      if (typeof entry.reason === "string" || entry.reason.code !== code) return [entry];
      return entry.inInput ? [] : [{ ...entry, reason: /** @type {const} */ ("notPlayed") }];
    });
    this.refused.set(refused);
  }

  #sendNext() {
    const [next] = this.waiting.value;
    const game = this.#board.game.value;
    this.state.set(IDLE);
    if (!next) return;
    if (!this.#board.takesGuesses) return this.#refuse(MAX_WAITING, "notPlayed");
    if (!game) return;
    // A guess typed while the game was being opened could not be checked then.
    const objection = !next.checked && this.#slips.objectionTo(next.text, game);
    if (objection) this.#refuse(1, objection);
    else this.#send({ text: next.text, attempt: game.attempts + 1, failures: 0, error: null });
  }

  /** @param {Pitch} pitch */
  async #send(pitch) {
    const sending = /** @type {const} */ ({ name: "sending", pitch });
    this.state.set(sending);
    const error = await this.#board.sendGuess(pitch.text, pitch.attempt).catch(asApiError);
    if (this.state.value !== sending) return;
    if (!error) this.#counted();
    else if (error.inconclusive) this.#pause({ ...pitch, failures: pitch.failures + 1, error });
    // Bad digits refuse only this guess. Any other error refuses the waiting guesses too.
    else this.#refuse(error.field === "guess" ? 1 : MAX_WAITING, error);
  }

  /** @param {Pitch} pitch */
  #pause(pitch) {
    const unanswered = /** @type {const} */ ({ name: "unanswered", pitch });
    this.state.set(unanswered);
    const delay = RETRY_DELAYS_MS[pitch.failures - 1];
    if (delay) setTimeout(() => this.state.value === unanswered && this.retry(), delay);
  }

  /** A new state of the game can show that the guess in flight counted, though its reply was lost. */
  #followBoard() {
    const { pitch } = this.state.value;
    const turn = pitch && this.#board.game.value?.history[pitch.attempt - 1];
    if (turn && turn.guess === codeOf(pitch.text)) this.#counted();
    else if (!pitch || !this.#board.takesGuesses) this.#sendNext();
  }

  #counted() {
    this.waiting.set(this.waiting.value.slice(1));
    this.#sendNext();
  }

  /**
   * Takes the first guesses out of the queue. If the player has typed nothing since, the last of
   * them goes back into the input, to be corrected or sent again.
   * @type {(count: number, reason: ApiError | Label) => void}
   */
  #refuse(count, reason) {
    const waiting = this.waiting.value;
    const refused = waiting.slice(0, count).map(({ text }, index) => {
      return { text, reason, inInput: index === waiting.length - 1 && this.draft.value === "" };
    });
    this.waiting.set(waiting.slice(count));
    this.refused.set([...this.refused.value, ...refused].slice(-MAX_REFUSED));
    for (const { text, inInput } of refused) if (inInput) this.draft.set(text);
    this.#sendNext();
  }
}
