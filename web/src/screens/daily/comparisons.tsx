// The player's result beside others', once their game has ended.

import type { JSX } from "preact";
import { getPuzzle } from "../../api/games";
import { getLeague } from "../../api/leagues";
import type { PlayedDay, Puzzle, Schemas } from "../../api/types";
import { Button } from "../../components/buttons";
import { Entry, EntryList } from "../../components/entries";
import { Histogram } from "../../components/figures";
import { useReading } from "../../components/reading";
import { standingText } from "../../components/standing";
import { monthOf } from "../../game/calendar";
import { leagueHash } from "../../game/links";
import { onChange, onReturn } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { sum } from "../../lib/lists";
import { profile } from "../../player/profile";
import { explain, words } from "../../text/language";
import { isPlayedDaily } from "./puzzle";

export function EveryoneCard({ date, attempts }: PlayedDay): JSX.Element {
  const { labels } = words();
  const { value: puzzle, error, retry, refresh } = useReading(() => getPuzzle(date));
  useOwned(() => onReturn(refresh));
  return (
    <section class="card everyone">
      <h2>{labels.everyone}</h2>
      <p role="status">
        {puzzle ? compare(puzzle, attempts) : error ? explain(error) : labels.loading}
      </p>
      {error?.inconclusive && <Button label="tryAgain" onPress={retry} />}
      {puzzle && puzzle.finished > 0 && <Histogram wins={puzzle.histogram} own={attempts} />}
    </section>
  );
}

/** `own` is the player's attempts, or 0 if they did not solve it. */
function compare({ finished, histogram }: Puzzle, own: number): string {
  const { labels, say } = words();
  // A game that was given up without a guess is not among them.
  if (finished === 0) return labels.nobodyFinished;
  const everyone = say.everyone(finished, sum(histogram));
  const worse = finished - sum(histogram.slice(0, own));
  if (!own || finished < 2 || worse === 0) return everyone;
  return `${everyone} ${say.betterThan(Math.min(100, Math.floor((100 * worse) / (finished - 1))))}`;
}

/** Where the player stands in each of their daily leagues. */
export function PlacesCard({ date }: { date: string }): JSX.Element | null {
  const leagues = (profile.value?.leagues ?? []).filter(isPlayedDaily);
  if (leagues.length === 0) return null;
  const rows = leagues.map((own) => <Place key={own.code} own={own} month={monthOf(date)} />);
  return (
    <section class="card places wide">
      <h2>{words().labels.myLeagues}</h2>
      <EntryList rows={rows} />
    </section>
  );
}

function Place({ own, month }: { own: Schemas["OwnLeague"]; month: string }): JSX.Element {
  const { labels } = words();
  const { value: league, error, refresh } = useReading(() => getLeague(own.code, { month }));
  // The profile is read whenever the player comes back, and so the table is too.
  useOwned(() => onChange(() => profile.value, refresh));
  const row = league?.table.find(({ you }) => you);
  const unknown = league || error ? labels.unreachable : labels.loading;
  const place = league && row ? standingText(league, row) : unknown;
  return <Entry href={leagueHash(own.code)} title={own.name} detail={place} />;
}
