// Riddles: one to solve, one to type in, or a worksheet of them.

import type { JSX } from "preact";
import { SubmitButton } from "../../components/buttons";
import { Form } from "../../components/form";
import { Unanswered, useReading } from "../../components/reading";
import { Tabs } from "../../components/tabs";
import { TaskStatus, useTask } from "../../components/task";
import { address, go, goInstead } from "../../game/address";
import { RIDDLE_HASH, TYPE_IN_HASH, WORKSHEET_HASH } from "../../game/links";
import { lifetime } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { words } from "../../text/language";
import { Answers } from "./answers";
import { ChoiceFields, riddlesAsChosen } from "./choices";
import { Clues } from "./clues";
import { type Riddle, riddleHash, riddleIn } from "./link";
import { ShareCard } from "./share";
import { Solve } from "./solve";
import { TypeIn } from "./type-in";
import { judge } from "./verdict";
import { Worksheet } from "./worksheet";

/** The Solve tab leads back to the riddle that it showed last. */
let hashToSolve = RIDDLE_HASH;

export default function RiddlesScreen(): JSX.Element {
  const { labels } = words();
  const { partOfRiddles: part, riddle: linked } = address.value;
  if (linked && riddleIn(linked)) hashToSolve = location.hash;
  const hashes = { solve: hashToSolve, "type-in": TYPE_IN_HASH, worksheet: WORKSHEET_HASH };
  return (
    <div class="view riddles">
      <Tabs
        label={labels.riddle}
        current={hashes[part ?? "solve"]}
        tabs={[
          [hashes.solve, labels.solveTab],
          [hashes["type-in"], labels.typeInTab],
          [hashes.worksheet, labels.worksheet],
        ]}
      />
      {part === "type-in" && <TypeIn />}
      {part === "worksheet" && <Worksheet />}
      {part === "solve" && (linked ? <Linked riddle={riddleIn(linked)} /> : <FirstRiddle />)}
    </div>
  );
}

async function hashOfNewRiddle(): Promise<string> {
  const [riddle] = await riddlesAsChosen(1);
  return riddle ? riddleHash(riddle) : RIDDLE_HASH;
}

/** An address that names no riddle gives way to that of a new one. */
function FirstRiddle(): JSX.Element {
  const reading = useReading(async (until) => {
    const hash = await hashOfNewRiddle();
    if (!until.aborted) goInstead(hash);
    return null;
  });
  return (
    <section class="card">
      <Unanswered reading={reading} />
    </section>
  );
}

const Linked = ({ riddle }: { riddle: Riddle | null }): JSX.Element => (
  <>
    {riddle ? (
      <Opened riddle={riddle} />
    ) : (
      <section class="card">
        <p class="problem" role="alert">
          {words().labels.damagedRiddleLink}
        </p>
      </section>
    )}
    <div class="stack">
      <NewRiddleCard />
      {riddle && <ShareCard riddle={riddle} />}
    </div>
  </>
);

function Opened({ riddle }: { riddle: Riddle }): JSX.Element {
  const reading = useReading(() => judge(riddle));
  const verdict = reading.value;
  if (verdict?.remaining === 1) return <Solve riddle={riddle} verdict={verdict} />;
  return (
    <section class="card">
      <Clues history={riddle.history} broken={verdict?.broken} />
      <Unanswered reading={reading} />
      {verdict && <Answers riddle={riddle} verdict={verdict} />}
    </section>
  );
}

function NewRiddleCard(): JSX.Element {
  const task = useTask();
  const stay = useOwned(lifetime);
  async function open(): Promise<void> {
    const hash = await hashOfNewRiddle();
    if (!stay.aborted) go(hash);
  }
  return (
    <section class="card">
      <h2>{words().labels.anotherRiddle}</h2>
      <Form problem={task.problem} onSubmit={() => task.run(open)}>
        <ChoiceFields />
        <TaskStatus task={task} />
        <SubmitButton label="newRiddle" />
      </Form>
    </section>
  );
}
