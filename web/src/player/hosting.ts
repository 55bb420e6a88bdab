// Keeps the browser's host keys and seats in step with its player's record. The record gets what was
// made or joined without it, and the browser gets a copy of the record's host keys.

import { getLeague } from "../api/leagues";
import { adoptHosting, claimSeat } from "../api/players";
import { ApiError, asApiError } from "../api/request";
import type { Profile } from "../api/types";
import { forgetHostedLeague, hostedLeagues, keepHostedLeague } from "../storage/leagues";
import { player } from "../storage/player";
import { hasEntered, placeIn, rooms, updatePlace } from "../storage/rooms";

/** A host key by its league's or room's code, or a seat by its game's id. */
interface Holding {
  id: string;
  hostKey?: string;
}

const checkedLeagues = new Set<string>();

function holdings(): Holding[] {
  const { places } = rooms.latest();
  // A duel with the computer has nothing to host, and would crowd the player's list.
  const hosted = places.filter(({ kind, hostKey }) => hostKey && kind !== "computer");
  return [
    ...[...hostedLeagues.latest(), ...hosted].map(({ code, hostKey }) => ({ id: code, hostKey })),
    ...places.filter(({ gameId }) => gameId).map(({ gameId }) => ({ id: gameId })),
  ];
}

/** What would be lost with this browser's storage. */
export const notHandedOver = (): Holding[] =>
  holdings().filter(({ id }) => !player.latest().handed.includes(id));

/** Gives the record what it has never had, and returns the profile as it then stands. */
export async function handOver(key: string, profile: Profile): Promise<Profile> {
  copyHostKeys(profile);
  const { leagues, hosting, open, results } = profile;
  noteHanded([
    ...leagues.filter(({ host_key }) => host_key).map(({ code }) => code),
    ...hosting.map(({ room }) => room),
    ...[...open, ...results].map(({ game }) => game),
  ]);
  for (const { id, hostKey } of notHandedOver()) {
    const reply = await (hostKey ? adoptHosting(key, id, hostKey) : claimSeat(key, id)).catch(
      asApiError,
    );
    if (player.latest().key !== key) return profile;
    if (!(reply instanceof ApiError)) profile = reply;
    // Whatever is gone or has another key is done with. Anything else is tried at the next reading.
    else if (reply.status !== 404 && reply.code !== "not_allowed") continue;
    else forgetHostedLeague(id);
    noteHanded([id]);
  }
  forgetDeletedLeagues(profile);
  return profile;
}

/** The copies follow a new key, and outlast a record that is deleted. */
function copyHostKeys({ leagues, hosting }: Profile): void {
  for (const { code, name, host_key: hostKey } of leagues) {
    const copy = hostedLeagues.latest().find((league) => league.code === code);
    if (hostKey && (copy?.hostKey !== hostKey || copy.name !== name))
      keepHostedLeague({ code, name, hostKey });
  }
  for (const { room, host_key: hostKey } of hosting)
    if (placeIn(room).hostKey && placeIn(room).hostKey !== hostKey) updatePlace(room, { hostKey });
}

/** For a record that is about to be deleted. The browser goes on hosting all that it did. */
export function takeHostKeysFrom(profile: Profile): void {
  copyHostKeys(profile);
  for (const { room, host_key: hostKey } of profile.hosting)
    updatePlace(room, hasEntered(room) ? { hostKey } : { hostKey, watching: true });
}

/** Makes a change that empties the browser's lists, and puts its host keys back. */
export function keepingHostKeys(change: () => void): void {
  const [leagues, { places }] = [hostedLeagues.latest(), rooms.latest()];
  change();
  leagues.forEach((league) => keepHostedLeague(league));
  for (const { code, kind, hostKey } of places)
    if (hostKey) updatePlace(code, { kind, hostKey, watching: true });
}

function noteHanded(ids: string[]): void {
  const isHanded = (id: string) => ids.includes(id) || player.latest().handed.includes(id);
  const handed = holdings()
    .map(({ id }) => id)
    .filter(isHanded);
  player.update((saved) => ({ ...saved, handed }));
}

/** A league that the record no longer lists may have been deleted on another device. */
function forgetDeletedLeagues({ leagues }: Profile): void {
  for (const { code } of hostedLeagues.latest()) {
    if (leagues.some((own) => own.code === code) || checkedLeagues.has(code)) continue;
    checkedLeagues.add(code);
    getLeague(code).catch((error) => {
      if (asApiError(error).code === "league_not_found") forgetHostedLeague(code);
    });
  }
}
