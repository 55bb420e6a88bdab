import type { JSX } from "preact";
import { joinLeague } from "../../api/leagues";
import { MAX_LEAGUE_NAME_LENGTH, MAX_MEMBERS } from "../../api/limits";
import { currentPlayer, isBeingMade } from "../../api/players";
import { asApiError } from "../../api/request";
import type { League } from "../../api/types";
import { NameForm } from "../../components/name-form";
import { looksTheSame, nameError, refusal } from "../../game/checks";
import { PROFILE_HASH } from "../../game/links";
import { refreshProfile } from "../../player/profile";
import { withRecord } from "../../player/signing";
import { isSignedIn } from "../../storage/player";
import type { Label } from "../../text/en";
import { words } from "../../text/language";
import type { LeagueProps, LiveLeague } from "./live-league";

export const leagueNameProblem = (typed: string): Label | null =>
  nameError(typed, MAX_LEAGUE_NAME_LENGTH) && "badLeagueName";

/** Why a league takes nobody new, if it does not. */
export function whyNoPlace({ closed, locked, table }: League): Label | null {
  if (closed) return "leagueIsClosed";
  if (locked) return "lockedToNewcomers";
  return table.length >= MAX_MEMBERS ? "leagueIsFull" : null;
}

export function JoinForm({ live, league }: LeagueProps): JSX.Element {
  const { labels } = words();
  async function join(name: string): Promise<void> {
    // A room's words for a taken name speak of seats.
    const nameTaken = refusal("member_name_taken");
    const isTaken = league.table.some((row) => !row.left && looksTheSame(row.name, name));
    // The row may be the player's own, from a join whose reply was lost.
    if (isTaken && !isSignedIn() && !isBeingMade(name)) throw nameTaken;
    await withRecord(name, (key) => joinLeague(key, live.code, { name })).catch((error) => {
      throw asApiError(error).code === "name_taken" ? nameTaken : error;
    });
    refreshProfile();
    await live.read();
  }
  return (
    <NameForm submit="join" send={join} focusName="unless-known">
      {!isSignedIn() && (
        <p class="fine">
          {labels.joiningMakesRecord} <a href={PROFILE_HASH}>{labels.haveRecord}</a>
        </p>
      )}
    </NameForm>
  );
}

export async function comeBack(live: LiveLeague): Promise<void> {
  await joinLeague((await currentPlayer()).key, live.code, {});
  refreshProfile();
  await live.read();
}
