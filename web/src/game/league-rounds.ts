// A round's address names its league and its number, since a league's link is meant to be passed on
// and a game's id is a key. This finds the game behind such an address.

import { signal } from "@preact/signals-core";
import type { Game } from "../api/types";
import { profile } from "../player/profile";
import { player } from "../storage/player";

/**
 * The rounds of this visit, which a reading of the profile may not have yet. The latest comes first,
 * since a retake gives a round's number to another game.
 */
const opened = signal<{ league?: string; round?: number; game: string; key: string }[]>([]);

export function noteLeagueRound({ id, league, round }: Game): void {
  opened.value = [{ league, round, game: id, key: player.value.key }, ...opened.value];
}

export function gameOfRound(code: string, number: number): string | undefined {
  const { open = [], results = [] } = profile.value ?? {};
  const own = opened.value.filter(({ key }) => key === player.value.key);
  const known = [...own, ...open, ...results];
  return known.find(({ league, round }) => league === code && round === number)?.game;
}
