import { withLatest } from "../lib/lists";
import { list, object, text } from "./schema";
import { Stored } from "./stored";

/** A record has at most 200, and as many again may be waiting to get in. */
const MAX_LEAGUES = 400;

const asHostedLeague = object({ code: text, name: text, hostKey: text });

/** The leagues that this browser can host. `player/hosting.ts` keeps them in step with the record. */
export const hostedLeagues = new Stored(
  "leagues.v1",
  list(asHostedLeague, ({ code, hostKey }) => code && hostKey),
);

export const keepHostedLeague = (league: ReturnType<typeof asHostedLeague>): void =>
  hostedLeagues.update((all) => withLatest(all, league, "code", MAX_LEAGUES));

export const forgetHostedLeague = (code: string): void =>
  hostedLeagues.update((all) => all.filter((league) => league.code !== code));
