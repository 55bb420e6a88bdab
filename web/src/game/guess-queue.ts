// Sending guesses. They go one at a time, in the order typed, through three states:
//
//   idle        → sending      when a guess is waiting and the game is there
//   sending     → idle         when the server has counted or refused the guess
//   sending     → unanswered   when there was no usable reply, so it may or may not have counted
//   unanswered  → sending      after a pause, on Enter, or when the player or the network is back
//
// A guess keeps its attempt number until it is settled, so the server counts it once however often
// it is sent. It leaves the queue only for the log or for `refused`, and is never just dropped.

import { signal } from "@preact/signals-core";
import { type ApiError, asApiError, PATIENT_DELAYS_MS } from "../api/request";
import type { Problem } from "../text/language";
import type { Board } from "./board";
import { codeOf } from "./notation";
import { SlipCheck } from "./slips";

const MAX_WAITING = 10;
const MAX_REFUSED = 20;

/** The guess that is being sent. */
type Pitch = { text: string; attempt: number; failures: number; error: ApiError | null };
type State = { name: "idle"; pitch?: undefined } | { name: "sending" | "unanswered"; pitch: Pitch };
type Refused = { text: string; reason: Problem; inInput: boolean };

const IDLE: State = { name: "idle" };

export class GuessQueue {
  readonly state = signal(IDLE);
  /** What is typed in the input. */
  readonly draft = signal("");
  /** The guesses not yet settled. The first is the one being sent. */
  readonly waiting = signal<{ text: string; checked: boolean }[]>([]);
  /** The guesses that were not played, and why. */
  readonly refused = signal<Refused[]>([]);
  private readonly slips = new SlipCheck();

  constructor(private readonly board: Board) {
    board.game.subscribe(() => this.followBoard());
    board.obstacle.subscribe(() => this.followBoard());
    // A refusal of what was in the input no longer holds once that has been changed.
    this.draft.subscribe((draft) => {
      this.refused.value = this.refused.value.filter((it) => !it.inInput || it.text === draft);
    });
  }

  /** What Enter does. */
  submit(): void {
    this.retry();
    const [text, waiting, game] = [this.draft.value, this.waiting.value, this.board.game.value];
    if (text.trim() === "") return;
    if (waiting.some((earlier) => codeOf(earlier.text) === codeOf(text))) {
      this.draft.value = "";
      return;
    }
    // Someone who types ahead of the replies has not yet read what they say.
    const unread = this.refused.value.filter(({ inInput }) => waiting.length > 0 && !inInput);
    const objection = game && this.slips.objectionTo(text, game);
    const reason = waiting.length < MAX_WAITING ? objection : "tooManyWaiting";
    this.refused.value = reason ? [...unread, { text, reason, inInput: true }] : unread;
    if (reason) return;

    this.draft.value = "";
    this.waiting.value = [...waiting, { text, checked: game !== null }];
    if (this.state.value === IDLE) this.sendNext();
  }

  retry(): void {
    const state = this.state.value;
    if (state.name !== "unanswered") return;
    this.send(state.pitch);
    // If this reply is lost too, the game itself may show that the guess has counted.
    this.board.catchUp();
  }

  /** For an error that no longer holds. A guess that has left the input stays listed as not played. */
  forgetRefusals(code: string): void {
    this.refused.value = this.refused.value.flatMap((entry): Refused[] => {
      if (typeof entry.reason === "string" || entry.reason.code !== code) return [entry];
      return entry.inInput ? [] : [{ ...entry, reason: "notPlayed" }];
    });
  }

  private sendNext(): void {
    const [[next], game] = [this.waiting.value, this.board.game.value];
    this.state.value = IDLE;
    if (!next) return;
    if (!this.board.takesGuesses) return this.refuse(MAX_WAITING, "notPlayed");
    if (!game) return;
    // A guess typed while the game was being opened could not be checked then.
    const objection = !next.checked && this.slips.objectionTo(next.text, game);
    if (objection) this.refuse(1, objection);
    else this.send({ text: next.text, attempt: game.attempts + 1, failures: 0, error: null });
  }

  private async send(pitch: Pitch): Promise<void> {
    const sending: State = { name: "sending", pitch };
    this.state.value = sending;
    const error = await this.board.sendGuess(pitch.text, pitch.attempt).catch(asApiError);
    if (this.state.value !== sending) return;
    if (!error) this.counted();
    else if (error.inconclusive) this.pause({ ...pitch, failures: pitch.failures + 1, error });
    // Bad digits refuse only this guess. Any other error refuses the waiting guesses too.
    else this.refuse(error.field === "guess" ? 1 : MAX_WAITING, error);
  }

  private pause(pitch: Pitch): void {
    const unanswered: State = { name: "unanswered", pitch };
    this.state.value = unanswered;
    const delay = PATIENT_DELAYS_MS[pitch.failures - 1];
    if (delay) setTimeout(() => this.state.value === unanswered && this.retry(), delay);
  }

  /** A new state of the game can show that the guess in flight counted, though its reply was lost. */
  private followBoard(): void {
    const { pitch } = this.state.value;
    const turn = pitch && this.board.game.value?.history[pitch.attempt - 1];
    if (turn && turn.guess === codeOf(pitch.text)) this.counted();
    else if (!pitch || !this.board.takesGuesses) this.sendNext();
  }

  private counted(): void {
    this.waiting.value = this.waiting.value.slice(1);
    this.sendNext();
  }

  /**
   * Takes the first guesses out of the queue. If the player has typed nothing since, the last of
   * them goes back into the input, to be corrected or sent again.
   */
  private refuse(count: number, reason: Problem): void {
    const waiting = this.waiting.value;
    const refused = waiting.slice(0, count).map(({ text }, index) => {
      return { text, reason, inInput: index === waiting.length - 1 && this.draft.value === "" };
    });
    this.waiting.value = waiting.slice(count);
    this.refused.value = [...this.refused.value, ...refused].slice(-MAX_REFUSED);
    for (const { text, inInput } of refused) if (inInput) this.draft.value = text;
    this.sendNext();
  }
}
