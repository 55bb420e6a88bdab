import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { ApiError, asApiError } from "../api/request";
import { forEachValue, onReturn } from "../lib/effects";
import { useOwned } from "../lib/hooks";
import { explain, words } from "../text/language";
import { Button } from "./buttons";

type Load<T> = (until: AbortSignal) => Promise<T>;

/** What a component has to ask the server before it can show anything. */
export class Reading<T> {
  private readonly answer = signal<T | ApiError | null>(null);
  private readonly timesAsked = signal(1);

  constructor(load: Load<T>) {
    forEachValue(
      () => this.timesAsked.value,
      async (_, until) => {
        const answer = await load(until).catch(asApiError);
        if (!until.aborted) this.answer.value = answer;
      },
    );
    onReturn(() => this.error?.inconclusive && this.retry());
  }

  /** This and `error` are both `null` until the answer has come. */
  get value(): T | null {
    const answer = this.answer.value;
    return answer instanceof ApiError ? null : answer;
  }

  get error(): ApiError | null {
    return this.answer.value instanceof ApiError ? this.answer.value : null;
  }

  /** Asks again, and keeps the last answer until the new one is there. */
  refresh = (): void => {
    this.timesAsked.value += 1;
  };

  retry = (): void => {
    this.answer.value = null;
    this.refresh();
  };
}

/** `load` is taken once. To read something else, give the component another `key`. */
export const useReading = <T,>(load: Load<T>): Reading<T> => useOwned(() => new Reading(load));

/** What to show in place of an answer: that it is awaited, or why there is none. */
export function Unanswered<T>(props: { reading: Reading<T>; waiting?: string }): JSX.Element {
  const { value, error, retry } = props.reading;
  return (
    <>
      <p class="muted" role="status">
        {error ? explain(error) : value === null && (props.waiting ?? words().labels.loading)}
      </p>
      {error && <Button label="tryAgain" onPress={retry} />}
    </>
  );
}

export const Loading = (): JSX.Element => (
  <p class="interlude progress" role="status">
    {words().labels.loading}
  </p>
);
