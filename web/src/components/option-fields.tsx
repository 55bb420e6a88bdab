// The fields for a game's options, which the solo game, rooms, leagues and the helper share.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { MAX_ATTEMPTS, ROOM_ATTEMPTS } from "../api/limits";
import type { CodeRules, Options } from "../api/types";
import { words } from "../text/language";
import { Checkbox, Choices, NumberField } from "./form";

export const hasBadLimit = ({ max_attempts }: Options): boolean => Number.isNaN(max_attempts);

/** A game that is played with others needs a limit on attempts, and a lower one. */
export function OptionFields(props: { options: Signal<Options>; withOthers?: boolean }) {
  const { options, withOthers = false } = props;
  const { hard, max_attempts } = options.value;
  const choose = (change: Partial<Options>) => (options.value = { ...options.value, ...change });
  return (
    <>
      <CodeFields rules={options.value} onChoose={choose} />
      <Checkbox label="hard" checked={hard} onToggle={(hard) => choose({ hard })} />
      <NumberField
        label={withOthers ? "roomAttempts" : "maxAttempts"}
        value={max_attempts}
        onValue={(max_attempts) => choose({ max_attempts })}
        most={withOthers ? ROOM_ATTEMPTS.most : MAX_ATTEMPTS}
        required={withOthers}
      />
    </>
  );
}

/** The fields that say what a code looks like. */
export function CodeFields(props: {
  rules: CodeRules;
  onChoose: (change: Partial<CodeRules>) => void;
  isLengthKnown?: boolean;
}): JSX.Element {
  const {
    rules: { length, zero, repeats },
    onChoose: choose,
  } = props;
  const { labels } = words();
  return (
    <>
      {!props.isLengthKnown && (
        <Choices
          label="length"
          choices={([3, 4, 5] as const).map((digits) => [digits, `${digits}`])}
          chosen={length}
          onChoose={(length) => choose({ length })}
        />
      )}
      <Choices
        label="zero"
        choices={[
          ["anywhere", labels.zeroAnywhere],
          ["not_first", labels.zeroNotFirst],
          ["never", labels.zeroNever],
        ]}
        chosen={zero}
        onChoose={(zero) => choose({ zero })}
      />
      <Checkbox label="repeats" checked={repeats} onToggle={(repeats) => choose({ repeats })} />
    </>
  );
}

/** Folds the fields away behind a line that says what is chosen. */
export const FoldedOptions = (props: { chosen: Options; children: ComponentChildren }) => (
  <details>
    <summary>
      {words().labels.options}: {words().say.options(props.chosen)}
    </summary>
    {props.children}
  </details>
);
