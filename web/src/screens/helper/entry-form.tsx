import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MAX_SOLVER_TURNS } from "../../api/limits";
import { SubmitButton } from "../../components/buttons";
import { Form } from "../../components/form";
import { Alert } from "../../components/task";
import { codeOf } from "../../game/notation";
import { onChange } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { goHome } from "../../lib/focus";
import { type Problem, words } from "../../text/language";
import { CountSelect, faultIn } from "./fields";
import { editEntries, outsideGame } from "./outside-game";

/** The form that adds an entry. It waits for no reply, so a slow server can erase nothing. */
export function EntryForm({ typed }: { typed: Signal<string> }): JSX.Element {
  const { labels, say } = words();
  const { options, entries } = outsideGame.value;
  const [ball, strike] = [useCount(options.length), useCount(options.length)];
  const problem = useSignal<Problem | null>(null);
  useOwned(() =>
    onChange(
      () => outsideGame.value,
      () => (problem.value = null),
    ),
  );

  function add(): void {
    if (typed.value.trim() === "") return;
    const guess = codeOf(typed.value);
    problem.value = entries.length >= MAX_SOLVER_TURNS ? "helperFull" : faultIn(guess, options);
    if (problem.value) return;
    if (ball.value === null || strike.value === null) {
      problem.value = "chooseScore";
      return (ball.value === null ? ball : strike).selectRef.current?.focus();
    }
    const entry = { guess, ball: ball.value, strike: strike.value };
    editEntries((entries) => [...entries, entry]);
    typed.value = "";
    for (const count of [ball, strike]) count.onChoose(null);
    goHome();
  }
  return (
    <Form id="helper-form" class="" problem={problem} onSubmit={add}>
      <input
        id="helper-guess"
        class="entry"
        inputMode="numeric"
        placeholder={say.prompt(options)}
        aria-label={labels.yourGuess}
        aria-describedby="helper-problem"
        data-home
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <CountSelect id="helper-ball" unit="B" name={labels.balls} mayBeUnchosen {...ball} />
      <CountSelect id="helper-strike" unit="S" name={labels.strikes} mayBeUnchosen {...strike} />
      <SubmitButton label="add" />
      <Alert id="helper-problem" problem={problem.value} rules={options} />
    </Form>
  );
}

/** The state of one `CountSelect`. A count that a shorter code cannot score becomes unchosen. */
function useCount(most: number) {
  const chosen = useSignal<number | null>(null);
  return {
    most,
    value: chosen.value !== null && chosen.value <= most ? chosen.value : null,
    onChoose: (count: number | null) => (chosen.value = count),
    selectRef: useRef<HTMLSelectElement>(null),
  };
}
