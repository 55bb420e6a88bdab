// The calendar of past puzzles, and the date that has been opened in it.

import type { JSX } from "preact";
import { createPracticeGame, getGame, getPuzzle } from "../../api/games";
import { findResults, type Kind } from "../../api/history";
import { ignoring } from "../../api/request";
import { serverNow } from "../../api/server-clock";
import type { GameResult, PlayedDay, Puzzle } from "../../api/types";
import { Button } from "../../components/buttons";
import { EveryoneCard } from "../../components/everyone";
import { Unanswered, useReading } from "../../components/reading";
import { TaskStatus, useTask } from "../../components/task";
import { address, go, watchIfStillHere } from "../../game/address";
import { isDate, today } from "../../game/calendar";
import { dailyHash, gameHash } from "../../game/links";
import { scoreLines } from "../../game/share-text";
import { HOME, homeIf, useArrival } from "../../lib/focus";
import { useOwned, useSampled } from "../../lib/hooks";
import { openGameOn, refreshProfile } from "../../player/profile";
import { playedDay } from "../../player/record";
import { dayOn, days, hasEnded, PUZZLE_DIGITS } from "../../storage/days";
import { isSignedIn } from "../../storage/player";
import { words } from "../../text/language";
import { dateText, fullDateText, momentText } from "../../text/time";
import { PastGames, PastReview } from "../profile/games";
import { Month } from "../profile/month";

export default function PastPuzzlesScreen(): JSX.Element {
  const { labels, errors } = words();
  const asked = address.value.date;
  const date = isDate(asked) ? asked : "";
  useOwned(refreshProfile);
  useArrival();
  return (
    <div class="view past-puzzles">
      {date && <OpenedDate date={date} />}
      <section class="card">
        <h2 {...homeIf(!date)}>{labels.pastPuzzles}</h2>
        {asked !== date && <p class="problem">{errors.puzzle_not_found()}</p>}
        <p class="fine">{labels.pastPuzzlesHelp}</p>
        <Month selected={date} />
      </section>
    </div>
  );
}

function OpenedDate({ date }: { date: string }): JSX.Element {
  const reading = useReading(() => getPuzzle(date));
  const [puzzle, played] = [reading.value, playedDay(date)];
  // A player may have a result from before the server's first puzzle.
  return (
    <div class="stack">
      <section class="card opened-date">
        <h2 {...HOME}>{fullDateText(date)}</h2>
        {played ? <Played {...played} /> : <Unanswered reading={reading} />}
        {!played && puzzle && <Missed {...puzzle} />}
      </section>
      {puzzle && <EveryoneCard date={date} attempts={played?.attempts ?? 0} />}
    </div>
  );
}

function Played({ date, attempts }: PlayedDay): JSX.Element {
  const { labels, say } = words();
  const here = dayOn(date);
  return (
    <>
      <p>
        <b>{attempts > 0 ? say.sharedWin(attempts) : labels.notSolved}</b>
      </p>
      {here && hasEnded(here) && (
        <ol>
          {scoreLines(here.scores, PUZZLE_DIGITS).map((line) => (
            <li>{line}</li>
          ))}
        </ol>
      )}
      {isSignedIn() && <KeptReview date={date} />}
    </>
  );
}

const findResult = (kind: Kind, date: string): Promise<GameResult[]> =>
  findResults({ kind, wanted: ({ daily }) => daily === date, count: 1 });

/** A result that was imported has no guesses, and so no review. */
function KeptReview({ date }: { date: string }): JSX.Element {
  const reading = useReading(() => findResult("daily", date));
  const result = reading.value?.[0];
  return result ? <PastReview result={result} /> : <Unanswered reading={reading} />;
}

function Missed({ date, closes_at }: Puzzle): JSX.Element {
  const { labels, say } = words();
  const hasClosed = useSampled(1000, () => Date.parse(closes_at) <= serverNow());
  const runsHere = useReading(() => isRunningHere(date));
  if (runsHere.value === null) return <Unanswered reading={runsHere} />;
  if (runsHere.value || openGameOn(date)?.attempts)
    return <a href={dailyHash(date)}>{say.finishEarlier(dateText(date))}</a>;
  if (hasClosed) return <Practise date={date} />;
  if (date >= today()) return <a href="#daily">{labels.playToday}</a>;
  return <p class="muted">{say.practiceFrom(momentText(closes_at))}</p>;
}

/** Whether this browser has begun the date's puzzle, and the server still has that game. */
async function isRunningHere(date: string): Promise<boolean> {
  const day = dayOn(date, days.latest());
  if (!day?.scores.length) return false;
  return Boolean(await getGame(day.game).catch(ignoring("game_not_found")));
}

function Practise({ date }: { date: string }): JSX.Element {
  const { labels } = words();
  const task = useTask();
  const earlier = useReading(async () => (isSignedIn() ? findResult("practice", date) : [])).value;
  async function play(): Promise<void> {
    const isStillHere = watchIfStillHere();
    const id = openGameOn(date, "practice")?.game ?? (await createPracticeGame(date)).id;
    if (isStillHere()) go(gameHash(id));
  }
  return (
    <>
      <p>{labels.missedPuzzle}</p>
      {earlier?.[0] && <PastGames results={earlier} />}
      <p class="fine">{labels.practiceHelp}</p>
      <Button label="practise" class="primary" onPress={() => task.run(play)} />
      <TaskStatus task={task} />
    </>
  );
}
