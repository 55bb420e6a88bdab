import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { COMPUTER_LEVELS } from "../../api/limits";
import { Button, SubmitButton } from "../../components/buttons";
import { CodeBox } from "../../components/code-box";
import { Choices, Field, Form, NameField, SecretField, Toggle } from "../../components/form";
import { FoldedOptions, OptionFields } from "../../components/option-fields";
import { TaskStatus, useTask } from "../../components/task";
import { useOwned } from "../../lib/hooks";
import type { RoomKind } from "../../storage/rooms";
import { lastLevel } from "../../storage/settings";
import { words } from "../../text/language";
import { durationText } from "../../text/time";
import { RoomDraft, TIME_LIMITS } from "./room-draft";

export function Setup({ kind }: { kind: RoomKind }): JSX.Element {
  const { labels } = words();
  return (
    <div class="stack narrow">
      <section class="card">
        <h2>{labels[kind]}</h2>
        <p class="muted intro">{labels[`${kind}Intro`]}</p>
        <RoomForm kind={kind} />
      </section>
      {kind !== "computer" && (
        <section class="card">
          <CodeBox />
        </section>
      )}
    </div>
  );
}

function RoomForm({ kind }: { kind: RoomKind }): JSX.Element {
  const { labels, say } = words();
  const [draft, task] = [useOwned(() => new RoomDraft(kind)), useTask()];
  const options = draft.options.value;
  const hasOwnRules = options.zero !== "anywhere" || options.repeats || options.hard;
  const asksName = kind === "duel" || kind === "race";
  // The focus starts in a field that needs filling, or else on the button, so that Enter is enough.
  const startsAtName = useOwned(() => asksName && draft.name.value === "");
  const submit = (
    <SubmitButton
      label={kind === "computer" ? "play" : "makeLink"}
      isHome={!startsAtName && kind !== "challenge"}
    />
  );
  const makeRoom = () => task.runUnless(draft.objection, () => draft.makeRoom(), "makingRoom");
  return (
    <Form noValidate problem={task.problem} onSubmit={makeRoom}>
      {kind === "computer" && <LevelField />}
      {asksName && (
        <NameField text={draft.name} isHome={startsAtName} disabled={draft.hostsOnly.value} />
      )}
      {kind === "race" ? (
        <Toggle label="hostOnly" isOn={draft.hostsOnly} />
      ) : (
        <SecretField
          label={kind === "challenge" ? "yourSecret" : "secretOrDrawn"}
          text={draft.secret}
          placeholder={say.prompt(options)}
          isHome={kind === "challenge"}
        />
      )}
      {kind === "duel" && <TimeField kind={kind} seconds={draft.timeLimit} />}
      <FoldedOptions chosen={options}>
        <div class="fields">
          <OptionFields options={draft.options} withOthers />
          {kind === "race" && <TimeField kind={kind} seconds={draft.timeLimit} />}
        </div>
      </FoldedOptions>
      {kind === "duel" && hasOwnRules && <p class="fine">{labels.matchHasDefaultRules}</p>}
      <TaskStatus task={task} rules={options} />
      {kind === "duel" ? (
        <div class="buttons">
          {submit}
          <Button label="quickMatch" onPress={() => task.run(() => draft.findStranger())} />
        </div>
      ) : (
        submit
      )}
    </Form>
  );
}

const LevelField = (): JSX.Element => (
  <Choices
    label="level"
    choices={COMPUTER_LEVELS.map((level) => [level, words().labels[level]])}
    chosen={lastLevel.value}
    onChoose={(level) => lastLevel.set(level)}
  />
);

const TimeField = ({ kind, seconds }: { kind: "duel" | "race"; seconds: Signal<number> }) => (
  <Field label={kind === "duel" ? "inningLimit" : "timeLimit"} inARow>
    <select
      value={`${seconds.value}`}
      onInput={({ currentTarget }) => (seconds.value = Number(currentTarget.value))}
    >
      {TIME_LIMITS[kind].offered.map((limit) => (
        <option value={limit}>{limit ? durationText(limit) : words().labels.noLimit}</option>
      ))}
    </select>
  </Field>
);
