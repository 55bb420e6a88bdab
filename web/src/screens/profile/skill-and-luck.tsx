// What the reviews of the latest games add up to.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { reviewInBackground } from "../../api/games";
import { findResults } from "../../api/history";
import type { GameResult, Review, ReviewedTurn, Schemas } from "../../api/types";
import { ReviewCard } from "../../board/review";
import { EntryList, FoldedEntry } from "../../components/entries";
import { Unanswered, useReading } from "../../components/reading";
import { sum } from "../../lib/lists";
import { ENOUGH_GAMES } from "../../player/trend";
import { percentagePoints } from "../../text/advice";
import { inParts, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { momentText, momentWithYearText } from "../../text/time";
import { titleOf } from "./games";

const GAMES = 20;
const COSTLIEST_GUESSES = 3;
/** A mistake begins at 0.25 guesses, or at a fifth of the chance to win. */
const GUESSES_FOR_A_WIN = 1.25;

interface Reviewed {
  result: GameResult;
  review: Review;
  summary: Schemas["ReviewSummary"];
}

export function SkillAndLuckCard(): JSX.Element {
  const { labels, say } = words();
  const gamesLeft = useSignal(0);
  const reading = useReading((until) => reviewLatest(until, (left) => (gamesLeft.value = left)));
  const games = reading.value;
  return (
    <section class="card wide latest-reviews">
      <h2>{labels.skillAndLuck}</h2>
      <Unanswered reading={reading} waiting={labels.reviewsLoading} />
      {!games && !reading.error && gamesLeft.value > 0 && (
        <p class="fine">{say.gamesLeft(gamesLeft.value)}</p>
      )}
      {games?.length === 0 && <p>{labels.nothingYet}</p>}
      {games && games.length > 0 && (
        <>
          <p class="skill-and-luck">{describeAll(games)}</p>
          <h3>{labels.costliestGuesses}</h3>
          <CostliestGuesses games={games} />
          <h3>{labels.gameByGame}</h3>
          <GameTable games={games} />
          <p class="fine">{labels.skillAndLuckHelp}</p>
        </>
      )}
    </section>
  );
}

/** One review at a time is asked for, so that a screen has only one waiting on the server. */
async function reviewLatest(until: AbortSignal, tell: (left: number) => void): Promise<Reviewed[]> {
  const wanted = ({ kind, secret, attempts }: GameResult) =>
    kind !== "practice" && secret !== undefined && attempts > 0;
  const results = await findResults({ wanted, count: GAMES });
  const reviewed: Reviewed[] = [];
  for (const [index, result] of results.entries()) {
    tell(results.length - index);
    const review = await reviewInBackground(result, until);
    // A game that was too long to grade whole has no summary.
    if (review.summary) reviewed.push({ result, review, summary: review.summary });
  }
  return reviewed;
}

function meanOf(games: Reviewed[], field: Exclude<keyof Reviewed["summary"], "proven">): number {
  return sum(games.map(({ summary }) => summary[field] ?? 0)) / games.length;
}

function describeAll(games: Reviewed[]): string {
  const { labels, say } = words();
  const luck = meanOf(games, "luck");
  return sentences(
    say.choicesCostOver(games.length, meanOf(games, "extra_guesses").toFixed(2)),
    (luck < 0 ? say.luckTook : say.luckGave)(Math.abs(luck).toFixed(2)),
    describeChances(games.filter(({ result }) => result.max_attempts)),
    games.some(({ summary }) => !summary.proven) && labels.partlyEstimated,
    games.length < ENOUGH_GAMES && labels.tooFewGames,
  );
}

/** Under a limit, a guess can throw the game away and add no attempt. */
function describeChances(limited: Reviewed[]): string {
  const { say } = words();
  const [lost, luck] = [meanOf(limited, "chance_lost"), meanOf(limited, "chance_from_luck")];
  if (limited.length === 0 || percentagePoints(lost) + percentagePoints(luck) === 0) return "";
  const describeLuck = luck < 0 ? say.chanceTaken : say.chanceGiven;
  return sentences(
    say.chanceLostOver(limited.length, percentagePoints(lost)),
    percentagePoints(luck) && `${describeLuck(percentagePoints(luck))}.`,
  );
}

/** The worse of a guess's two costs, weighed as for its grade. */
const costOf = ({ extra_guesses, chance_lost }: ReviewedTurn): number =>
  Math.max(extra_guesses ?? 0, GUESSES_FOR_A_WIN * (chance_lost ?? 0));

function CostliestGuesses({ games }: { games: Reviewed[] }): JSX.Element {
  const { labels, say } = words();
  const costliest = games
    .flatMap((game) => game.review.turns.map((turn) => ({ ...game, turn })))
    .filter(({ turn }) => costOf(turn) >= 0.01)
    .sort((a, b) => costOf(b.turn) - costOf(a.turn))
    .slice(0, COSTLIEST_GUESSES);
  const describeCost = (turn: ReviewedTurn) =>
    costOf(turn) === turn.extra_guesses
      ? say.guessCost(costOf(turn).toFixed(2))
      : say.guessCostChance(percentagePoints(turn.chance_lost ?? 0));
  if (costliest.length === 0) return <p class="muted">{labels.noCostlyGuess}</p>;
  const rows = costliest.map(({ result, review, turn }) => (
    <FoldedEntry
      title={`${say.attempt(turn.attempt)} ${turn.guess}`}
      detail={describeCost(turn)}
      note={inParts(titleOf(result), momentWithYearText(result.finished_at))}
    >
      <ReviewCard load={async () => review} atTurn={turn.attempt} />
    </FoldedEntry>
  ));
  return <EntryList rows={rows} />;
}

function GameTable({ games }: { games: Reviewed[] }): JSX.Element {
  const { labels } = words();
  return (
    <table class="numbers">
      <thead>
        <tr>
          <th>{labels.toGame}</th>
          <th>{labels.attemptsInShort}</th>
          <th>{labels.choices}</th>
          <th>{labels.luck}</th>
        </tr>
      </thead>
      <tbody>
        {games.map(({ result, summary }) => (
          <tr>
            <th scope="row">
              {titleOf(result)} <span class="fine">{momentText(result.finished_at)}</span>
            </th>
            <td>{result.status === "solved" ? result.attempts : `${result.attempts} ✕`}</td>
            <td>{withSign(-summary.extra_guesses)}</td>
            <td>{withSign(summary.luck)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const withSign = (guesses: number): string =>
  guesses.toLocaleString("en", {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: "exceptZero",
  });
