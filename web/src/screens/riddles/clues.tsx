import type { JSX } from "preact";
import type { Score, ScoredGuess } from "../../api/types";
import { spokenCode } from "../../game/notation";
import { words } from "../../text/language";

/** `used` has the numbers of the clues that a step uses, and `broken` that of one that does not fit. */
export function Clues(props: {
  history: ScoredGuess[];
  used?: number[];
  broken?: number | null;
}): JSX.Element {
  const lookOf = (number: number) =>
    number === props.broken ? "broken" : props.used?.includes(number) ? "used" : "";
  return (
    <ol class="clues">
      {props.history.map((clue, index) => (
        <li class={lookOf(index + 1)}>
          <span class="muted">{index + 1}</span> <Dials code={clue.guess} />{" "}
          <span>{wordingOf(clue)}</span>
        </li>
      ))}
    </ol>
  );
}

/** A code as the dials of a lock. */
export const Dials = ({ code }: { code: string }): JSX.Element => (
  <span class="dials code" role="img" aria-label={spokenCode(code)}>
    {Array.from(code, (digit) => (
      <b>{digit}</b>
    ))}
  </span>
);

export const wordingOf = (score: Score): string =>
  words()
    .reason.wording(score)
    .replace(/^./, (initial) => initial.toUpperCase());
