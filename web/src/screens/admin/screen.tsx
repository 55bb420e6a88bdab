// The operator takes a room or a league down. The key stays in the form, and is stored nowhere.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { deleteLeague, getLeague } from "../../api/leagues";
import { asApiError, ignoring } from "../../api/request";
import { deleteRoom, getRoom } from "../../api/rooms";
import { SubmitButton } from "../../components/buttons";
import { Question } from "../../components/dialog";
import { Form, TextField } from "../../components/form";
import { TaskStatus, useTask } from "../../components/task";
import { codeIn } from "../../game/links";
import { useHome } from "../../lib/focus";
import { asKey } from "../../storage/player";
import type { Label } from "../../text/en";
import { words } from "../../text/language";

interface Target {
  question: Label;
  names: string[];
  remove: (key: string) => Promise<unknown>;
}

export default function AdminScreen(): JSX.Element {
  const { labels } = words();
  const task = useTask();
  const [key, typed, isDone] = [useSignal(""), useSignal(""), useSignal(false)];
  const found = useSignal<Target | null>(null);
  const target = found.value;
  useHome();

  async function lookUp(): Promise<void> {
    isDone.value = false;
    found.value = await find(codeIn(typed.value).code);
  }
  async function takeDown({ remove }: Target): Promise<void> {
    const refusal = await remove(asKey(key.value)).then(() => null, asApiError);
    task.problem.value = refusal?.code === "not_allowed" ? "wrongAdminKey" : refusal;
    isDone.value = !refusal;
    if (!refusal) typed.value = "";
  }
  return (
    <section class="card narrow">
      <h2>{labels.admin}</h2>
      <Form onSubmit={() => task.run(lookUp)}>
        <TextField label="adminKey" text={key} isMasked required isHome />
        <TextField label="codeOrLink" text={typed} class="code" required spellcheck={false} />
        <TaskStatus task={task} />
        <p role="status">{isDone.value && labels.takenDown}</p>
        <SubmitButton label="takeDown" />
      </Form>
      {target && (
        <Question
          question={labels[target.question]}
          yes="takeDown"
          onYes={() => task.run(() => takeDown(target))}
          onClose={() => (found.value = null)}
        >
          <p>{target.names.map((name, index) => [index > 0 && " · ", <bdi>{name}</bdi>])}</p>
        </Question>
      )}
    </section>
  );
}

/** A code does not say whether it is a room's or a league's. */
async function find(code: string): Promise<Target> {
  const league = await getLeague(code).catch(ignoring("league_not_found"));
  if (league) {
    const names = [league, ...league.table].map(({ name }) => name);
    return { question: "takeDownLeague", names, remove: (key) => deleteLeague(code, key) };
  }
  const names = (await getRoom(code)).players.map(({ name }) => name);
  return { question: "takeDownRoom", names, remove: (key) => deleteRoom(code, key) };
}
