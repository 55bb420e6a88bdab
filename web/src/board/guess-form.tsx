// The input and its keypad.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SubmitButton } from "../components/buttons";
import { Form } from "../components/form";
import type { Board } from "../game/board";
import { isTouchScreen } from "../lib/focus";
import { times } from "../lib/lists";
import { markOf } from "../storage/notes";
import { words } from "../text/language";

export function GuessForm({ board }: { board: Board }): JSX.Element {
  const { labels, say } = words();
  const { draft, refused } = board.guesses;
  const input = useRef<HTMLInputElement>(null);
  // Some IMEs swallow the Enter that ends a composition, and others pass it on as a second Enter.
  // The second Enter finds the input empty, so either way one guess is sent.
  const enterEndsComposition = useRef(false);

  function send(): void {
    enterEndsComposition.current = false;
    board.failure.value = null;
    board.guesses.submit();
  }
  function edit(change: Edit): void {
    if (!input.current) return;
    change(input.current);
    draft.value = input.current.value;
  }
  return (
    <Form class="guess-form" hidden={!board.takesGuesses} onSubmit={send}>
      <div class="guess-row">
        <input
          ref={input}
          id="guess"
          class="entry"
          // A phone's own keyboard would cover the results.
          inputMode={isTouchScreen() ? "none" : "numeric"}
          enterkeyhint="send"
          spellcheck={false}
          placeholder={say.prompt(board.options)}
          aria-label={labels.yourGuess}
          aria-describedby="notice"
          aria-invalid={refused.value.some(({ text }) => text === draft.value)}
          data-home
          disabled={!board.takesGuesses}
          value={draft.value}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
          onKeyDown={({ isComposing, key, code }) => {
            enterEndsComposition.current =
              isComposing && (key === "Enter" || code.endsWith("Enter"));
          }}
          onCompositionEnd={() => enterEndsComposition.current && send()}
        />
        <SubmitButton label="guess" />
      </div>
      <Keypad gameId={board.game.value?.id} onEdit={edit} />
    </Form>
  );
}

/** Changes the input at its caret, as typing would. */
type Edit = (input: HTMLInputElement) => void;

const typing =
  (text: string): Edit =>
  (input) =>
    input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");

const clear: Edit = (input) => (input.value = "");

const deleteBackwards: Edit = (input) => {
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  input.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
};

function Keypad({ gameId, onEdit }: { gameId?: string; onEdit: (edit: Edit) => void }) {
  const { labels } = words();
  // Keys are left out of the tab order: whoever has a Tab key has digit keys too.
  const key = (face: string, edit: Edit, attributes: Record<string, string>) => (
    <button type="button" tabIndex={-1} onClick={() => onEdit(edit)} {...attributes}>
      {face}
    </button>
  );
  const digits = times(10, (digit) =>
    key(`${digit}`, typing(`${digit}`), { "data-mark": markOf(gameId, digit) }),
  );
  // A press must not take the focus, and with it the caret, from the input.
  const keepFocus = (event: Event) => event.preventDefault();
  return (
    <div class="keypad" role="group" aria-label={labels.keypad} onMouseDown={keepFocus}>
      {digits.slice(0, 5)}
      {key("⌫", deleteBackwards, { "aria-label": labels.backspace })}
      {digits.slice(5)}
      {key("C", clear, { "aria-label": labels.clear })}
    </div>
  );
}
