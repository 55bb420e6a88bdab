import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { getReview } from "../api/games";
import type { Review } from "../api/types";
import { Button } from "../components/buttons";
import { useReading } from "../components/reading";
import type { Board } from "../game/board";
import { describeSkillAndLuck } from "../text/advice";
import { explain, words } from "../text/language";
import { ReviewChart } from "./review-chart";

const PAGE_SIZE = 30;

export function BoardReview({ board }: { board: Board }): JSX.Element | null {
  const game = board.game.value;
  // The review gives the secret away, so the server withholds it for as long as the secret.
  if (!game?.secret || game.attempts === 0) return null;
  return <ReviewCard key={game} load={() => getReview(game.id)} />;
}

export function ReviewCard({ load }: { load: () => Promise<Review> }): JSX.Element {
  const { labels } = words();
  const { value: review, error, retry } = useReading(load);
  const shown = useSignal(PAGE_SIZE);
  const turns = review?.turns ?? [];
  return (
    <section class="card wide review">
      <h2>{labels.review}</h2>
      <p class="muted" role="status">
        {error ? explain(error) : !review && labels.reviewLoading}
      </p>
      {error && <Button label="tryAgain" onPress={retry} />}
      {review?.summary && <p class="skill-and-luck">{describeSkillAndLuck(review.summary)}</p>}
      <ReviewChart turns={turns.slice(0, shown.value)} />
      {turns.length > shown.value && (
        <Button label="showMore" onPress={() => (shown.value += PAGE_SIZE)} />
      )}
      <p class="fine">{labels.reviewHelp}</p>
    </section>
  );
}
