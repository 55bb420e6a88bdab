// A riddle to solve: its clues, the notes, the check of an answer, and the steps on request.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notes } from "../../board/notes";
import { Steps } from "../../board/steps";
import { announce } from "../../components/announcer";
import { Button, SubmitButton } from "../../components/buttons";
import { Form } from "../../components/form";
import { TaskStatus, useTask } from "../../components/task";
import { codeError } from "../../game/checks";
import { codeOf } from "../../game/notation";
import { HOME } from "../../lib/focus";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { describeSolution, describeStep } from "../../text/reasoning/sentences";
import { describeRules } from "./choices";
import { Clues, wordingOf } from "./clues";
import { linkValueOf, type Riddle } from "./link";
import { clueBrokenBy, levelOf, secretIn, type Verdict } from "./verdict";

interface Checked {
  answer: string;
  /** The number of the clue that it breaks, or `null` if it is right. */
  broken: number | null;
}

export function Solve({ riddle, verdict }: { riddle: Riddle; verdict: Verdict }): JSX.Element {
  const { labels, say } = words();
  const { rules, history } = riddle;
  const { steps } = verdict;
  const checked = useSignal<Checked | null>(null);
  const shown = useSignal(0);
  const conclusion = describeSolution(secretIn(verdict, rules.length), steps);

  function showStep(): void {
    const step = steps[shown.value];
    announce(step ? describeStep(step, history, "clue") : conclusion);
    shown.value += 1;
    if (checked.value?.broken) checked.value = null;
  }
  // Each step pushes the button down, and on a phone out of view.
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (shown.value > 0) end.current?.scrollIntoView({ block: "nearest" });
  }, [shown.value]);
  return (
    <section class="card riddle">
      <div class="heading">
        <h2>{labels.riddle}</h2>
        <p class="muted">{inParts(say.riddleLevel[levelOf(steps)], describeRules(rules))}</p>
      </div>
      <p class="fine">{say.riddleGoal(rules)}</p>
      <Clues
        history={history}
        used={steps[shown.value - 1]?.turns}
        broken={checked.value?.broken}
      />
      <Notes id={`riddle=${linkValueOf(riddle)}`} length={rules.length} startsOpen />
      <AnswerForm riddle={riddle} onChecked={(result) => (checked.value = result)} />
      <p id="riddle-result" class={checked.value?.broken ? "problem" : "solved"} role="status">
        {checked.value && describeCheck(checked.value, riddle)}
      </p>
      <Steps steps={steps.slice(0, shown.value)} history={history} name="clue" />
      <div ref={end} class="buttons">
        {shown.value > steps.length ? (
          <p class="solved" {...HOME}>
            {conclusion}
          </p>
        ) : (
          <Button
            label={shown.value < steps.length ? "showStep" : "showAnswer"}
            isHome={shown.value > 0}
            onPress={showStep}
          />
        )}
      </div>
    </section>
  );
}

function describeCheck({ answer, broken }: Checked, { history }: Riddle): string {
  const { say } = words();
  const clue = broken && history[broken - 1];
  return clue
    ? say.breaksClue(answer, broken, clue.guess, wordingOf(clue))
    : say.rightAnswer(answer);
}

function AnswerForm(props: {
  riddle: Riddle;
  onChecked: (checked: Checked | null) => void;
}): JSX.Element {
  const { labels, say } = words();
  const { riddle, onChecked } = props;
  const rules = { ...riddle.rules, hard: false };
  const typed = useSignal("");
  const task = useTask();
  function check(): void {
    const answer = codeOf(typed.value);
    onChecked(null);
    task.runUnless(codeError(answer, rules), async () =>
      onChecked({ answer, broken: await clueBrokenBy(answer, riddle) }),
    );
  }
  return (
    <Form problem={task.problem} onSubmit={check}>
      <div class="guess-row">
        <input
          id="answer"
          class="entry"
          inputMode="numeric"
          enterkeyhint="go"
          placeholder={say.prompt(rules)}
          aria-label={labels.yourAnswer}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
        <SubmitButton label="checkAnswer" />
      </div>
      <TaskStatus task={task} rules={rules} />
    </Form>
  );
}
