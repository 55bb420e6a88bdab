import { asList, asRecord, asText, oneOf } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_GAMES = 20;
const NEXT_MARK = /** @type {const} */ ({ unmarked: "out", out: "in", in: "unmarked" });

/** @typedef {keyof typeof NEXT_MARK} Mark */

/** The player's marks on the digits 0 to 9, for the games marked most recently. */
export const notes = new Stored("number-baseball.notes.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ game, marks }) => ({ game: asText(game), marks: asMarks(marks) })),
);

/** @type {(json: unknown) => Mark[]} */
function asMarks(json) {
  const marks = asList(json);
  return Array.from({ length: 10 }, (_, digit) => oneOf(marks[digit], ["in", "out"]) ?? "unmarked");
}

/** @type {(id: string | undefined, digit: number) => Mark} */
export const markOf = (id, digit) =>
  notes.value.find(({ game }) => game === id)?.marks[digit] ?? "unmarked";

/**
 * @param {string} id
 * @param {number} digit
 */
export function cycleMark(id, digit) {
  notes.update((games) => {
    const marks = asMarks(games.find(({ game }) => game === id)?.marks);
    marks[digit] = NEXT_MARK[marks[digit] ?? "unmarked"];
    return [...games.filter(({ game }) => game !== id), { game: id, marks }].slice(-MAX_GAMES);
  });
}
