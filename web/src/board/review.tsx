import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { getReview, type PastGame, reviewPastGame } from "../api/games";
import type { Review } from "../api/types";
import { Button } from "../components/buttons";
import { Unanswered, useReading } from "../components/reading";
import type { Board } from "../game/board";
import { describeSkillAndLuck } from "../text/advice";
import { sentences } from "../text/compose";
import { words } from "../text/language";
import { ReviewChart } from "./review-chart";

const PAGE_SIZE = 30;

export function BoardReview({ board }: { board: Board }): JSX.Element | null {
  const game = board.game.value;
  // The review gives the secret away, so the server withholds it for as long as the secret.
  if (!game?.secret || game.attempts === 0) return null;
  return <ReviewCard key={game} load={() => getReview(game.id)} />;
}

type RevealedGame = PastGame & { secret: string };

/** The secret and the review of a game that the server may no longer hold. */
export const PastGameReview = ({ game, note }: { game: RevealedGame; note?: string | false }) => (
  <>
    <p>{sentences(words().say.secretWas(game.secret), note)}</p>
    {game.guesses.length > 0 && <ReviewCard load={() => reviewPastGame(game)} />}
  </>
);

/** With `atTurn`, it opens at that turn. */
export function ReviewCard(props: { load: () => Promise<Review>; atTurn?: number }): JSX.Element {
  const { load, atTurn = 0 } = props;
  const { labels } = words();
  const reading = useReading(load);
  const review = reading.value;
  const shown = useSignal(Math.max(PAGE_SIZE, atTurn));
  const turns = review?.turns ?? [];
  return (
    <section class="card wide review">
      <h2>{labels.review}</h2>
      <Unanswered reading={reading} waiting={labels.reviewLoading} />
      {review?.summary && <p class="skill-and-luck">{describeSkillAndLuck(review.summary)}</p>}
      <ReviewChart turns={turns.slice(0, shown.value)} atTurn={atTurn} />
      {turns.length > shown.value && (
        <Button label="showMore" onPress={() => (shown.value += PAGE_SIZE)} />
      )}
      <p class="fine">{labels.reviewHelp}</p>
    </section>
  );
}
