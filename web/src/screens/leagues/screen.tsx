// Leagues: making one, its table, and a round of a series.

import type { JSX } from "preact";
import { address } from "../../game/address";
import { useOwned } from "../../lib/hooks";
import { useHome } from "../../lib/focus";
import { refreshProfile } from "../../player/profile";
import { LeagueView } from "./league";
import { RoundView } from "./round";
import { Setup } from "./setup";

export default function LeaguesScreen(): JSX.Element {
  const { league, round } = address.value;
  useOwned(refreshProfile);
  useHome();
  if (!league) return <Setup />;
  return round ? <RoundView code={league} round={round} /> : <LeagueView code={league} />;
}
