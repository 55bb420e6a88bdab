// Digits in scoreboard bulbs, and the lamps for balls, strikes and outs.

import type { JSX } from "preact";
import type { Score } from "../api/types";
import { times } from "../lib/lists";

const COLUMNS = 5;
const ROWS = 7;

/** Each number is a row of five bulbs in binary: 0x11 lights the two outer ones. */
const GLYPHS: Record<string, number[]> = {
  0: [0x0e, 0x11, 0x11, 0x11, 0x11, 0x11, 0x0e],
  1: [0x04, 0x0c, 0x04, 0x04, 0x04, 0x04, 0x0e],
  2: [0x0e, 0x11, 0x01, 0x02, 0x04, 0x08, 0x1f],
  3: [0x0e, 0x11, 0x01, 0x06, 0x01, 0x11, 0x0e],
  4: [0x02, 0x06, 0x0a, 0x12, 0x1f, 0x02, 0x02],
  5: [0x1f, 0x10, 0x1e, 0x01, 0x01, 0x11, 0x0e],
  6: [0x06, 0x08, 0x10, 0x1e, 0x11, 0x11, 0x0e],
  7: [0x1f, 0x01, 0x02, 0x04, 0x08, 0x08, 0x08],
  8: [0x0e, 0x11, 0x11, 0x0e, 0x11, 0x11, 0x0e],
  9: [0x0e, 0x11, 0x11, 0x0f, 0x01, 0x02, 0x0c],
  "?": [0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04],
};

/** The digits are drawn here, so that no font need be downloaded. A new code lights up afresh. */
export const Bulbs = ({ code, id }: { code: string; id?: string }): JSX.Element => (
  <div id={id} class="bulbs" role="img" aria-label={code}>
    {Array.from(code, (character, place) => (
      <svg key={code + place} viewBox={`0 0 ${COLUMNS + 1} ${ROWS + 1}`} aria-hidden="true">
        {times(COLUMNS * ROWS, (index) => bulb(character, index))}
      </svg>
    ))}
  </div>
);

function bulb(character: string, index: number): JSX.Element {
  const [row, column] = [Math.floor(index / COLUMNS), index % COLUMNS];
  const isLit = ((GLYPHS[character]?.[row] ?? 0) >> (COLUMNS - 1 - column)) & 1;
  return <circle cx={column + 1} cy={row + 1} r={0.42} class={isLit ? "lit" : ""} />;
}

export const lamps = (kind: "ball" | "strike" | "out", lit: number, total = lit): JSX.Element[] =>
  times(total, (index) => <i class={index < lit ? `lamp ${kind}` : "lamp"} />);

/** One lamp for each digit. They only decorate a score, which is always written out beside them. */
export const ScoreLamps = ({ score, length }: { score: Score; length: number }): JSX.Element => (
  <span class="lamps" aria-hidden="true">
    {lamps("ball", score.ball)}
    {lamps("strike", score.strike, length - score.ball)}
  </span>
);
