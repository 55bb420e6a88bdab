import { withLatest } from "../lib/lists";
import { list, listOfLength, object, oneOf, text } from "./schema";
import { Stored } from "./stored";

const MAX_GAMES = 20;
const MAX_PLACES = 5;
const NEXT_MARK = { unmarked: "out", out: "in", in: "unmarked" } as const;

export type Mark = keyof typeof NEXT_MARK;

const asMarks = listOfLength(10, oneOf("unmarked", "in", "out"));
const asNote = object({ game: text, marks: asMarks, places: listOfLength(MAX_PLACES, asMarks) });

/**
 * The player's marks on the digits 0 to 9, for the games and riddles marked most recently. `marks`
 * is about the whole secret, and each of `places` about one place.
 */
export const notes = new Stored("notes.v2", list(asNote), {
  formerly: { names: ["notes.v1"], migrate: (json) => json },
});

const noteIn = (all: typeof notes.value, id: string | undefined) =>
  all.find(({ game }) => game === id) ?? asNote({ game: id });

/** `place` counts from 0. Without it, the mark is about the whole secret. */
export function markOf(id: string | undefined, digit: number, place?: number): Mark {
  const { marks, places } = noteIn(notes.value, id);
  return (place === undefined ? marks : places[place])?.[digit] ?? "unmarked";
}

export const hasPlaceMarks = (id: string | undefined): boolean =>
  noteIn(notes.value, id)
    .places.flat()
    .some((mark) => mark !== "unmarked");

export function cycleMark(id: string, digit: number, place?: number): void {
  const cycled = (marks: Mark[]) =>
    marks.map((mark, at) => (at === digit ? NEXT_MARK[mark] : mark));
  notes.update((all) => {
    const note = noteIn(all, id);
    const marks = place === undefined ? cycled(note.marks) : note.marks;
    const places = note.places.map((marks, at) => (at === place ? cycled(marks) : marks));
    return withLatest(all, { game: id, marks, places }, "game", MAX_GAMES);
  });
}
