// A worksheet to print. `styles/worksheet.css` hides all else on paper.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Step } from "../../api/types";
import { Steps } from "../../board/steps";
import { Button, SubmitButton } from "../../components/buttons";
import { Field, Form, NumberField } from "../../components/form";
import { Unanswered, useReading } from "../../components/reading";
import { Alert, TaskStatus, useTask } from "../../components/task";
import { times } from "../../lib/lists";
import { words } from "../../text/language";
import { describeSolution } from "../../text/reasoning/sentences";
import { ChoiceFields, choices, choose, riddlesAsChosen } from "./choices";
import { Clues } from "./clues";
import { linkValueOf, type Riddle, riddleIn } from "./link";
import { judge, secretIn } from "./verdict";

const MAX_RIDDLES = 12;
const MAX_TITLE_LENGTH = 80;

export function Worksheet(): JSX.Element {
  const { labels } = words();
  const { title, sheet } = choices.value;
  const count = useSignal<number | null>(6);
  const task = useTask();
  const isTitleTooLong = [...title].length > MAX_TITLE_LENGTH;
  const make = () =>
    task.runUnless(count.value ? null : "badRiddleCount", async () => {
      choose({ sheet: (await riddlesAsChosen(count.value ?? 0)).map(linkValueOf) });
    });
  return (
    <>
      <section class="card wide">
        <h2>{labels.worksheet}</h2>
        <p class="muted">{labels.worksheetIntro}</p>
        <Form noValidate problem={task.problem} onSubmit={make}>
          <Field label="worksheetTitle">
            <input
              placeholder={labels.usualTitle}
              value={title}
              onInput={({ currentTarget }) => choose({ title: currentTarget.value })}
            />
          </Field>
          <Alert problem={isTitleTooLong ? "titleTooLong" : null} />
          <ChoiceFields />
          <NumberField
            label="riddleCount"
            value={count.value}
            onValue={(value) => (count.value = value)}
            most={MAX_RIDDLES}
            required
          />
          <TaskStatus task={task} />
          <SubmitButton label="makeWorksheet" />
        </Form>
      </section>
      {sheet.length > 0 && (
        <Printable
          key={sheet.join()}
          links={sheet}
          title={title.trim() || labels.usualTitle}
          isDisabled={isTitleTooLong}
        />
      )}
    </>
  );
}

type Solved = Riddle & { secret: string; steps: Step[] };

async function solved(riddle: Riddle): Promise<Solved> {
  const verdict = await judge(riddle);
  return { ...riddle, secret: secretIn(verdict, riddle.rules.length), steps: verdict.steps };
}

/** Only the riddles' links are stored, so their answers are asked for each time. */
function Printable(props: { links: string[]; title: string; isDisabled: boolean }): JSX.Element {
  const riddles = props.links.slice(0, MAX_RIDDLES).flatMap((link) => riddleIn(link) ?? []);
  const reading = useReading(() => Promise.all(riddles.map(solved)));
  return (
    <>
      <section class="card wide">
        <Unanswered reading={reading} />
        {reading.value && (
          <Button label="print" disabled={props.isDisabled} onPress={() => print()} />
        )}
      </section>
      <Sheets title={props.title} riddles={reading.value ?? []} />
    </>
  );
}

function Sheets({ title, riddles }: { title: string; riddles: Solved[] }): JSX.Element | null {
  const { labels, say } = words();
  const rules = riddles[0]?.rules;
  if (!rules) return null;
  return (
    <>
      <article class="sheet wide">
        <header>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <p class="name-line">{labels.pupilsName}</p>
        </header>
        <p>
          {say.riddleGoal(rules)} {labels.worksheetHelp} {rules.repeats && labels.repeatsHelp}
        </p>
        <div class="exercises">
          {riddles.map(({ history }, index) => (
            <section>
              <div class="heading">
                <h3>{say.riddleNumber(index + 1)}</h3>
                <span class="scratch">
                  {times(10, String)
                    .slice(rules.zero === "never" ? 1 : 0)
                    .join(" ")}
                </span>
              </div>
              <Clues history={history} />
              <p class="blank">
                {labels.answer}{" "}
                <span class="dials">
                  {times(rules.length, () => (
                    <b />
                  ))}
                </span>
              </p>
            </section>
          ))}
        </div>
      </article>
      <article class="sheet answers wide">
        <h2>
          {labels.answers}: <bdi>{title}</bdi>
        </h2>
        {riddles.map(({ history, secret, steps }, index) => (
          <section>
            <h3>
              {say.riddleNumber(index + 1)}: <span class="code">{secret}</span>
            </h3>
            <Steps steps={steps} history={history} name="clue" />
            <p>{describeSolution(secret, steps)}</p>
          </section>
        ))}
      </article>
    </>
  );
}
