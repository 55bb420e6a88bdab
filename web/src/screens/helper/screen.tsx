// The helper for a game played elsewhere.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Form } from "../../components/form";
import { FoldedOptions, hasBadLimit, OptionFields } from "../../components/option-fields";
import { Alert } from "../../components/task";
import { useOwned } from "../../lib/hooks";
import { goHome, useHome } from "../../lib/focus";
import { type Problem, words } from "../../text/language";
import { Advice, Candidates } from "./advice";
import { Entries } from "./entries";
import { EntryForm } from "./entry-form";
import { Proof } from "./proof";
import { Solving } from "./solving";
import { winningAttempt, outsideGame } from "./outside-game";

export default function HelperScreen(): JSX.Element {
  const { labels } = words();
  const solving = useOwned(() => new Solving());
  const solution = solving.solution.value;
  const typed = useSignal("");
  useHome();
  function putInForm(guess: string): void {
    typed.value = guess;
    goHome();
  }
  return (
    <div class="view helper">
      <section class="card">
        <h2>{labels.helper}</h2>
        <p class="muted">{labels.helperIntro}</p>
        <OptionsChooser />
        <Entries suspects={solving.suspects.value ?? []} />
        <EntryForm typed={typed} />
      </section>
      <div class="stack">
        <Advice solving={solving} onUse={putInForm} />
        {solution && outsideGame.value.entries.length > 0 && <Proof key={solution} />}
        {solution && !winningAttempt() && <Candidates {...solution} />}
      </div>
    </div>
  );
}

function OptionsChooser(): JSX.Element {
  const chosen = outsideGame.value.options;
  const draft = useSignal(chosen);
  const problem = useSignal<Problem | null>(null);
  // Another tab may choose too.
  useLayoutEffect(() => void (draft.value = chosen), [chosen]);
  function keep(): void {
    problem.value = hasBadLimit(draft.value) ? "badMaxAttempts" : null;
    if (!problem.value) outsideGame.update((game) => ({ ...game, options: draft.value }));
  }
  return (
    <FoldedOptions chosen={chosen}>
      <Form noValidate problem={problem} onChange={keep} onSubmit={keep}>
        <OptionFields options={draft} />
        <Alert problem={problem.value} />
      </Form>
    </FoldedOptions>
  );
}
