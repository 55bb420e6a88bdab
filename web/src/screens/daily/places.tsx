// The player's places in their daily leagues, once their game has ended.

import type { JSX } from "preact";
import { getLeague } from "../../api/leagues";
import type { Schemas } from "../../api/types";
import { Entry, EntryList } from "../../components/entries";
import { useReading } from "../../components/reading";
import { standingText } from "../../components/standing";
import { monthOf } from "../../game/calendar";
import { leagueHash } from "../../game/links";
import { onChange } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { profile } from "../../player/profile";
import { words } from "../../text/language";
import { isPlayedDaily } from "./puzzle";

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
