import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ScoredGuess } from "../../api/types";
import { Button, RemoveButton } from "../../components/buttons";
import { Alert } from "../../components/task";
import { codeOf } from "../../game/notation";
import { type Problem, words } from "../../text/language";
import { CountSelect, faultIn } from "./fields";
import { editEntries, outsideGame } from "./outside-game";

/** The guesses entered so far. Removing some can be undone until the game next changes. */
export function Entries({ suspects }: { suspects: number[] }): JSX.Element {
  const { entries } = outsideGame.value;
  const removal = useSignal<{ at: number; gone: ScoredGuess[]; left: ScoredGuess[] } | null>(null);
  const [undos, heading] = [useSignal(0), useRef<HTMLDivElement>(null)];
  const undoable = removal.value?.left === entries ? removal.value : null;

  function remove(at: number, end: number): void {
    editEntries((all) => [...all.slice(0, at), ...all.slice(end)]);
    removal.value = { at, gone: entries.slice(at, end), left: outsideGame.value.entries };
  }
  function putBack(at: number, gone: ScoredGuess[]): void {
    editEntries((all) => [...all.slice(0, at), ...gone, ...all.slice(at)]);
    undos.value += 1;
  }
  // Undo has gone, and the focus in the input would bring up a phone's keyboard.
  useLayoutEffect(() => {
    if (undos.value > 0) heading.current?.querySelector("button")?.focus();
  }, [undos.value]);
  return (
    <>
      {entries.length > 0 && (
        <>
          <div ref={heading} class="heading quiet">
            <h3>{words().labels.entries}</h3>
            <Button label="startOver" onPress={() => remove(0, entries.length)} />
          </div>
          {/* After a removal, the second half of a double click must not find the same ✕. */}
          <ol key={entries.length} id="helper-entries">
            {entries.map((entry, index) => (
              <EntryRow
                entry={entry}
                index={index}
                isSuspect={suspects.includes(index)}
                onRemove={() => remove(index, index + 1)}
              />
            ))}
          </ol>
        </>
      )}
      {undoable && <Undo gone={undoable.gone} onUndo={() => putBack(undoable.at, undoable.gone)} />}
    </>
  );
}

function Undo({ gone, onUndo }: { gone: ScoredGuess[]; onUndo: () => void }): JSX.Element {
  const news = useRef<HTMLParagraphElement>(null);
  // The button that had the focus is gone. From here, Tab leads to Undo.
  useLayoutEffect(() => news.current?.focus(), [gone]);
  return (
    <div class="undo">
      <p ref={news} role="status" tabIndex={-1}>
        {words().say.removed(gone.map(({ guess }) => guess))}
      </p>
      <Button label="undo" onPress={onUndo} />
    </div>
  );
}

/** One entry, all of which can be corrected in place. */
function EntryRow(props: {
  entry: ScoredGuess;
  index: number;
  isSuspect: boolean;
  onRemove: () => void;
}): JSX.Element {
  const { labels, say } = words();
  const { entry, index } = props;
  const { options } = outsideGame.value;
  /** A correction of the guess that is half made, or at fault. */
  const typed = useSignal<string | null>(null);
  const problem = useSignal<Problem | null>(null);

  const correct = (part: Partial<ScoredGuess>) =>
    editEntries((all) => all.map((old, at) => (at === index ? { ...old, ...part } : old)));
  function correctGuess(guess: string): void {
    problem.value = faultIn(guess, options);
    if (problem.value) return;
    correct({ guess });
    typed.value = null;
  }
  const count = (part: "ball" | "strike", unit: "B" | "S") => (
    <CountSelect
      unit={unit}
      most={entry.guess.length}
      name={say.entryPart(index + 1, labels[`${part}s`])}
      value={entry[part]}
      onChoose={(count) => correct({ [part]: count })}
    />
  );
  return (
    <li class={props.isSuspect ? "faulty" : ""}>
      <span class="muted">{index + 1}.</span>
      <input
        class="code"
        inputMode="numeric"
        autocomplete="off"
        aria-label={say.entryPart(index + 1, labels.digitsPart)}
        value={typed.value ?? entry.guess}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={({ currentTarget }) => correctGuess(codeOf(currentTarget.value))}
      />
      {count("ball", "B")}
      {count("strike", "S")}
      <RemoveButton name={say.removeEntry(index + 1)} onPress={props.onRemove} />
      <Alert problem={problem.value} rules={options} />
      {props.isSuspect && <span class="badge bad fault">{labels.checkThis}</span>}
    </li>
  );
}
