// The daily puzzle.

import type { JSX } from "preact";
import { describeEnd, type Ending, GiveUpButton, PlayCard } from "../../board/play-card";
import { BoardReview } from "../../board/review";
import { Scoreboard } from "../../board/scoreboard";
import { Scorebook } from "../../board/scorebook";
import { Button } from "../../components/buttons";
import { EveryoneCard } from "../../components/everyone";
import { StreakFigures } from "../../components/figures";
import { Loading, useReading } from "../../components/reading";
import { Sharing } from "../../components/sharing";
import { WayBack } from "../../components/way-back";
import { address, go, showAddress } from "../../game/address";
import { dailyHash, pageUrl, PAST_PUZZLES_HASH } from "../../game/links";
import { scoreLines } from "../../game/share-text";
import { onReturn } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { refreshProfile } from "../../player/profile";
import { playedDay, streakOn } from "../../player/record";
import { type Day, dayOn, forgetDay, hasEnded } from "../../storage/days";
import { isSignedIn } from "../../storage/player";
import { inParts, sentences } from "../../text/compose";
import { explain, words } from "../../text/language";
import { PlacesCard } from "./places";
import { dailyBoard, dateToShow, PUZZLE_OPTIONS, whyNoPoints } from "./puzzle";
import { UnfinishedLink, WhatNext } from "./what-next";

const STREAK_WORTH_KEEPING = 3;
const GONE = ["game_not_found", "puzzle_not_found", "puzzle_closed"];

export default function DailyScreen(): JSX.Element {
  useOwned(refreshProfile);
  const { value: date, error, retry } = useReading(() => dateToShow(address.value.date));
  // Signing in, perhaps in another tab, may give the date another game.
  if (date) return <Puzzle key={isSignedIn()} date={date} />;
  if (!error) return <Loading />;
  return (
    <div class="interlude">
      <p role="alert">{explain(error)}</p>
      <Button label="tryAgain" onPress={retry} />
    </div>
  );
}

function Puzzle({ date }: { date: string }): JSX.Element {
  const { labels } = words();
  const board = useOwned(() => {
    // With the date in the address, a reload after midnight comes back to this game.
    showAddress(dailyHash(date));
    const board = dailyBoard(date);
    onReturn(() => board.refresh());
    return board;
  });
  const [played, remembered] = [playedDay(date), rememberedResult(date)];
  const noPoints = board.game.value && whyNoPoints(board.game.value);
  // An unfinished game that the server no longer has does not use up its date.
  function startOver(): void {
    forgetDay(date);
    go("#daily");
  }
  const again = GONE.includes(board.obstacle.value?.code ?? "") && (
    <Button label="playToday" class="primary" onPress={startOver} />
  );
  return (
    <div class="view">
      <div class="ballpark wide">
        <Scoreboard board={board} remembered={remembered} />
        <Scorebook board={board} />
        <PlayCard
          board={board}
          ending={(game) => withStreak(date, describeEnd(game))}
          blocked={remembered ? withStreak(date, describeEnd(remembered)) : { buttons: again }}
        >
          {noPoints && (
            <p class="fine" role="status">
              {labels[noPoints]}
            </p>
          )}
          <UnfinishedLink date={date} />
        </PlayCard>
        <div class="buttons actions">
          <WhatNext date={date} />
          <GiveUpButton board={board} />
        </div>
      </div>
      {streakOn(date) >= STREAK_WORTH_KEEPING && <WayBack />}
      {played && <PlacesCard date={date} />}
      {played && <EveryoneCard {...played} />}
      <section class="card">
        <h2>{labels.stats}</h2>
        <StreakFigures />
        <p class="fine">{labels.dailyIntro}</p>
        <a href={PAST_PUZZLES_HASH}>{labels.pastPuzzles}</a>
      </section>
      <BoardReview board={board} />
    </div>
  );
}

/** How a date's game ended. Only the browser that played it knows its scores. */
function rememberedResult(date: string) {
  const [here, anywhere] = [dayOn(date), playedDay(date)];
  if (here && hasEnded(here)) return { ...here, attempts: here.scores.length };
  const status = anywhere?.attempts ? "solved" : "ended";
  return anywhere && { ...anywhere, status, scores: [] };
}

function withStreak(date: string, ending: Ending): Ending {
  const [day, streak] = [dayOn(date), streakOn(date)];
  return {
    ...ending,
    detail: sentences(ending.detail, streak && `🔥 ${words().say.streak(streak)}`),
    buttons: day && hasEnded(day) && (
      <Sharing label="copyResult" text={() => dailyShareText(day)} />
    ),
  };
}

/** A result for a chat. It has the scores, and no digit of a guess or of the secret. */
function dailyShareText({ date, status, scores }: Day): string {
  const { labels, say } = words();
  const streak = streakOn(date);
  const result = (status === "solved" ? say.sharedWin : say.sharedLoss)(scores.length);
  return [
    `⚾ ${labels.title} · ${labels.dailyPuzzle} ${date}`,
    inParts(result, streak > 1 && `🔥 ${say.streak(streak)}`),
    ...scoreLines(scores, PUZZLE_OPTIONS.length),
    `${pageUrl()}#daily`,
  ].join("\n");
}
