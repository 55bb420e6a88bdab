// How everyone did on a date's puzzle.

import type { JSX } from "preact";
import { getPuzzle } from "../api/games";
import type { Puzzle } from "../api/types";
import { onReturn } from "../lib/effects";
import { useOwned } from "../lib/hooks";
import { sum } from "../lib/lists";
import { explain, words } from "../text/language";
import { Button } from "./buttons";
import { Histogram } from "./figures";
import { useReading } from "./reading";

export function EveryoneCard(props: {
  date: string;
  /** The player's attempts, or 0 if they did not solve it. */
  attempts: number;
  /** A practice game is not among the results, so it is marked but not ranked. */
  isPractice?: boolean;
}): JSX.Element {
  const { date, attempts, isPractice } = props;
  const { labels } = words();
  const { value: puzzle, error, retry, refresh } = useReading(() => getPuzzle(date));
  useOwned(() => onReturn(refresh));
  return (
    <section class="card everyone">
      <h2>{labels.everyone}</h2>
      <p role="status">
        {puzzle
          ? compare(puzzle, isPractice ? 0 : attempts)
          : error
            ? explain(error)
            : labels.loading}
      </p>
      {error?.inconclusive && <Button label="tryAgain" onPress={retry} />}
      {puzzle && puzzle.finished > 0 && <Histogram wins={puzzle.histogram} own={attempts} />}
    </section>
  );
}

function compare({ finished, histogram }: Puzzle, own: number): string {
  const { labels, say } = words();
  // A game that was given up without a guess is not among them.
  if (finished === 0) return labels.nobodyFinished;
  const everyone = say.everyone(finished, sum(histogram));
  const worse = finished - sum(histogram.slice(0, own));
  if (!own || finished < 2 || worse === 0) return everyone;
  return `${everyone} ${say.betterThan(Math.min(100, Math.floor((100 * worse) / (finished - 1))))}`;
}
