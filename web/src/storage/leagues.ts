import { withLatest } from "../lib/lists";
import { list, object, text } from "./schema";
import { Stored } from "./stored";

const MAX_LEAGUES = 40;

const asHostedLeague = object({ code: text, name: text, hostKey: text });

/** The leagues that were made in this browser. A host who does not play needs no profile. */
export const hostedLeagues = new Stored(
  "leagues.v1",
  list(asHostedLeague, ({ code, hostKey }) => code && hostKey),
);

export const keepHostedLeague = (league: ReturnType<typeof asHostedLeague>): void =>
  hostedLeagues.update((all) => withLatest(all, league, "code", MAX_LEAGUES));

export const forgetHostedLeague = (code: string): void =>
  hostedLeagues.update((all) => all.filter((league) => league.code !== code));
