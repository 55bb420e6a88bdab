import { type ReadonlySignal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { asApiError } from "../api/request";
import type { Rules } from "../api/types";
import { useOwned } from "../lib/hooks";
import type { Label } from "../text/en";
import { explain, type Problem, words } from "../text/language";

/** One request at a time that the player waits for. */
export class Task {
  readonly doing = signal<Label | null>(null);
  readonly problem = signal<Problem | null>(null);

  async run(work: () => Promise<unknown>, doing: Label = "oneMoment"): Promise<void> {
    if (this.doing.value) return;
    this.problem.value = null;
    this.doing.value = doing;
    await work().catch((error) => (this.problem.value = asApiError(error)));
    this.doing.value = null;
  }

  /** Shows what is wrong with a form, or else does the work. */
  runUnless(objection: Problem | null, work: () => Promise<unknown>, doing?: Label): void {
    if (objection) this.problem.value = objection;
    else this.run(work, doing);
  }
}

export const useTask = (): Task => useOwned(() => new Task());

/** Why the last request failed, and what is being waited for. */
export function TaskStatus(props: {
  task: { doing: ReadonlySignal<Label | null>; problem: ReadonlySignal<Problem | null> };
  rules?: Rules;
}): JSX.Element {
  const doing = props.task.doing.value;
  return (
    <>
      <Alert problem={props.task.problem.value} rules={props.rules} />
      <p class="progress" role="status">
        {doing && words().labels[doing]}
      </p>
    </>
  );
}

/** It is there even without a problem, since a screen reader hears only a change in it. */
export const Alert = (props: { problem: Problem | null; rules?: Rules; id?: string }) => (
  <p id={props.id} class="problem" role="alert">
    {props.problem && explain(props.problem, props.rules)}
  </p>
);

export const NotLive = ({ when }: { when: boolean }): JSX.Element => (
  <p class="problem" role="status">
    {when && words().labels.notLive}
  </p>
);
