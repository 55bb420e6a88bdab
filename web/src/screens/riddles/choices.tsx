// The level and the rules of new riddles, which the screens for solving and for printing share.

import type { ComponentProps, JSX } from "preact";
import { makeRiddles } from "../../api/games";
import type { CodeRules } from "../../api/types";
import { Choices } from "../../components/form";
import { CodeFields } from "../../components/option-fields";
import { asCodeRules, list, object, oneOf, text } from "../../storage/schema";
import { Stored } from "../../storage/stored";
import { words } from "../../text/language";
import type { Riddle } from "./link";

export const LEVELS = ["easy", "normal", "hard"] as const;

/** What was chosen last, the worksheet's title and links, and the riddle that is being typed in. */
export const choices = new Stored(
  "riddles.v1",
  object({
    level: oneOf(...LEVELS),
    rules: asCodeRules,
    title: text,
    sheet: list(text),
    typed: text,
    typedRules: asCodeRules,
  }),
);

export const choose = (change: Partial<typeof choices.value>): void =>
  choices.update((chosen) => ({ ...chosen, ...change }));

export async function riddlesAsChosen(count: number): Promise<Riddle[]> {
  const { level, rules } = choices.value;
  const { riddles } = await makeRiddles({ ...rules, level, count });
  return riddles.map(({ history }) => ({ rules, history }));
}

export const describeRules = (rules: CodeRules): string =>
  words().say.rules({ ...rules, hard: false });

export function ChoiceFields(): JSX.Element {
  const { say } = words();
  const { level, rules } = choices.value;
  return (
    <>
      <Choices
        label="level"
        choices={LEVELS.map((level) => [level, say.riddleLevel[level]])}
        chosen={level}
        onChoose={(level) => choose({ level })}
      />
      <FoldedRules
        rules={rules}
        onChoose={(change) => choose({ rules: { ...rules, ...change } })}
      />
    </>
  );
}

export const FoldedRules = (props: ComponentProps<typeof CodeFields>): JSX.Element => (
  <details>
    <summary>
      {words().labels.riddleRules}: {describeRules(props.rules)}
    </summary>
    <div class="fields">
      <CodeFields {...props} />
    </div>
  </details>
);
