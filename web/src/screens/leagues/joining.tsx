import type { JSX } from "preact";
import { joinLeague } from "../../api/leagues";
import { MAX_LEAGUE_NAME_LENGTH, MAX_MEMBERS } from "../../api/limits";
import { asApiError } from "../../api/request";
import type { League } from "../../api/types";
import { NameForm } from "../../components/name-form";
import { nameError, refusal } from "../../game/checks";
import { PROFILE_HASH } from "../../game/links";
import { refreshProfile } from "../../player/profile";
import { signUp } from "../../player/signing";
import { isSignedIn, player } from "../../storage/player";
import type { Label } from "../../text/en";
import { words } from "../../text/language";
import type { LiveLeague } from "./live-league";

export const leagueNameProblem = (typed: string): Label | null =>
  nameError(typed, MAX_LEAGUE_NAME_LENGTH) && "badLeagueName";

/** Why a league takes nobody new, if it does not. */
export function whyNoPlace({ closed, locked, table }: League): Label | null {
  if (closed) return "leagueIsClosed";
  if (locked) return "youLockedIt";
  return table.length >= MAX_MEMBERS ? "leagueIsFull" : null;
}

/** A league is for players, so the name that a newcomer types makes one. */
export async function becomePlayer(name: string): Promise<void> {
  const { key, lost } = player.latest();
  // That record still exists, and a new one would split it in two.
  if (lost === "replaced") throw refusal("bad_player_key");
  if (!key || lost) await signUp(name);
}

export function JoinForm({ live }: { live: LiveLeague }): JSX.Element {
  const { labels } = words();
  async function join(name: string): Promise<void> {
    await becomePlayer(name);
    await joinLeague(live.code, name).catch((error) => {
      // A room's words for this speak of seats.
      throw asApiError(error).code === "name_taken" ? refusal("member_name_taken") : error;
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
