import { withLatest } from "../lib/lists";
import { list, listOfLength, object, oneOf, text } from "./schema";
import { Stored } from "./stored";

const MAX_GAMES = 20;
const NEXT_MARK = { unmarked: "out", out: "in", in: "unmarked" } as const;

const asMarks = listOfLength(10, oneOf("unmarked", "in", "out"));

/** The player's marks on the digits 0 to 9, for the games marked most recently. */
export const notes = new Stored("notes.v1", list(object({ game: text, marks: asMarks })));

export const markOf = (id: string | undefined, digit: number): keyof typeof NEXT_MARK =>
  notes.value.find(({ game }) => game === id)?.marks[digit] ?? "unmarked";

export function cycleMark(id: string, digit: number): void {
  notes.update((all) => {
    const before = asMarks(all.find(({ game }) => game === id)?.marks);
    const marks = before.map((mark, at) => (at === digit ? NEXT_MARK[mark] : mark));
    return withLatest(all, { game: id, marks }, "game", MAX_GAMES);
  });
}
