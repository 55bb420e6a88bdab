/** @import { League } from "../../api/leagues.js" */
/** @import { Label } from "../../text/vocabulary.js" */
/** @import { LiveLeague } from "./live-league.js" */
import { joinLeague } from "../../api/leagues.js";
import { MAX_MEMBERS } from "../../api/limits.js";
import { createPlayer } from "../../api/players.js";
import { ApiError, asApiError } from "../../api/request.js";
import { PROFILE_HASH } from "../../game/address.js";
import { find, html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { refreshProfile } from "../../player/profile.js";
import { signIn } from "../../player/signing.js";
import { player } from "../../storage/player.js";
import { worded } from "../../text/elements.js";
import { nameInput, startAt } from "../../views/form-parts.js";
import { nameForm } from "../../views/task.js";

/**
 * Why a league takes nobody new, if it does not.
 * @type {(league: League | null) => Label | null}
 */
export function whyNoPlace(league) {
  if (league?.closed) return "leagueIsClosed";
  if (league?.locked) return "youLockedIt";
  return league && league.table.length >= MAX_MEMBERS ? "leagueIsFull" : null;
}

/**
 * A league is for players, so the name that a newcomer types makes one.
 * @param {string} name
 */
export async function becomePlayer(name) {
  const { key, lost } = player.latest();
  if (key && !lost) return;
  // That record still exists, and a new one would split it in two.
  if (lost === "replaced") throw new ApiError(403, { code: "bad_player_key" });
  const made = await createPlayer(name);
  signIn(made.key, made);
}

export function memberNameInput() {
  const name = nameInput();
  name.value = player.value.name || name.value;
  return name;
}

/** @type {(live: LiveLeague, signal: AbortSignal) => HTMLElement} */
export function joinForm(live, signal) {
  const name = memberNameInput();
  const form = nameForm(name, "join", signal, async (typed) => {
    await becomePlayer(typed);
    await joinLeague(live.code, typed).catch((error) => {
      // A room's words for this speak of seats.
      const isTaken = asApiError(error).code === "name_taken";
      throw isTaken ? new ApiError(409, { code: "member_name_taken" }) : error;
    });
    refreshProfile();
    await live.read();
  });
  startAt(name, find("button", HTMLElement, form));
  const aboutRecord = html(
    "p",
    { class: "fine" },
    worded("span", "joiningMakesRecord"),
    " ",
    worded("a", "haveRecord", { href: PROFILE_HASH }),
  );
  form.append(aboutRecord);
  watch(signal, [live.league, player], () => {
    form.hidden = live.ownRow !== undefined || whyNoPlace(live.league.value) !== null;
    aboutRecord.hidden = player.value.key !== "" && !player.value.lost;
  });
  return form;
}
