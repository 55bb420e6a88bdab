// Every call here is safe to repeat.

import { recordIdOf } from "../storage/record-id";
import { asPlayer } from "./players";
import { repeatable } from "./repeats";
import { client, type Headers, ignoring, playerKey, retrying, roomKey } from "./request";
import type { Schemas } from "./types";

const ofLeague = (code: string, headers: Headers) => ({ params: { path: { code } }, headers });

export const createLeague = (key: string, body: Schemas["NewLeague"]) =>
  repeatable(["/leagues", recordIdOf(key), body], (header) =>
    retrying(() => client.POST("/leagues", { params: { header }, body, headers: playerKey(key) })),
  );

export const getLeague = (code: string, query: { month?: string; results?: "all" } = {}) =>
  asPlayer((headers) =>
    client.GET("/leagues/{code}", { params: { path: { code }, query }, headers }),
  );

export const joinLeague = (key: string, code: string, body: Schemas["Membership"]) =>
  retrying(() =>
    client.POST("/leagues/{code}/members", { ...ofLeague(code, playerKey(key)), body }),
  );

/** While a round runs, this gives the same game again. */
export const startRound = (code: string) =>
  asPlayer((headers) => client.POST("/leagues/{code}/games", ofLeague(code, headers)));

/** Without a host's key, the member must be this player. */
export const removeMember = (code: string, member: number, hostKey = "") =>
  asPlayer((headers) =>
    client.DELETE("/leagues/{code}/members/{member}", {
      params: { path: { code, member } },
      headers: { ...headers, ...roomKey(hostKey) },
    }),
  );

export const changeLeague = (code: string, hostKey: string, body: Schemas["LeagueChange"]) =>
  retrying(() => client.PATCH("/leagues/{code}", { ...ofLeague(code, roomKey(hostKey)), body }));

export const deleteLeague = (code: string, hostKey: string) =>
  retrying(() => client.DELETE("/leagues/{code}", ofLeague(code, roomKey(hostKey)))).catch(
    ignoring("league_not_found"),
  );
