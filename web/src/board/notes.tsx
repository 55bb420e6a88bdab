// The player's pencil marks: a row for the whole secret, and on request a row for each place.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { announce } from "../components/announcer";
import { times } from "../lib/lists";
import { cycleMark, hasPlaceMarks, markOf } from "../storage/notes";
import { words } from "../text/language";

/** `id` is that of a game or a riddle, once it is known. */
export function Notes(props: { id?: string; length: number; startsOpen?: boolean }): JSX.Element {
  const { id, length } = props;
  const { labels, say } = words();
  const chosen = useSignal(props.startsOpen);
  const isOpen = chosen.value ?? hasPlaceMarks(id);

  function markButton(digit: number, place?: number): JSX.Element {
    const describe = () => {
      const mark = markOf(id, digit, place);
      return place === undefined
        ? `${digit}: ${say.mark[mark]}`
        : say.placeMark(digit, place, mark);
    };
    function cycle(): void {
      if (!id) return;
      // Clearing the last mark must not close the grid.
      chosen.value = isOpen;
      cycleMark(id, digit, place);
      announce(describe());
    }
    // A digit that is out of the secret is out of every place.
    const isOut = place !== undefined && markOf(id, digit) === "out";
    return (
      <button
        type="button"
        data-mark={markOf(id, digit, place)}
        disabled={isOut}
        aria-label={describe()}
        onClick={cycle}
      >
        {digit}
      </button>
    );
  }
  return (
    <div class="notes" role="group" aria-label={labels.notes}>
      <button
        type="button"
        class="by-place"
        aria-expanded={isOpen}
        aria-label={labels.notesByPlace}
        onClick={() => (chosen.value = !isOpen)}
      >
        {labels.notesInShort}
      </button>
      {times(10, (digit) => markButton(digit))}
      {isOpen &&
        times(length, (place) => [
          <span>{say.placeInShort(place)}</span>,
          times(10, (digit) => markButton(digit, place)),
        ])}
    </div>
  );
}
