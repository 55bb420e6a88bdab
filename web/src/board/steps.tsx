import type { JSX } from "preact";
import type { ScoredGuess, Step } from "../api/types";
import { describeStep, type TurnName } from "../text/reasoning/sentences";

export const Steps = (props: {
  steps: Step[];
  history: ScoredGuess[];
  name: TurnName;
}): JSX.Element => (
  <ol class="steps">
    {props.steps.map((step) => (
      <li>{describeStep(step, props.history, props.name)}</li>
    ))}
  </ol>
);
