// Every call here is safe to repeat.

import { recordIdOf } from "../storage/record-id";
import { withPlayerKey } from "./players";
import { repeatable } from "./repeats";
import {
  asApiError,
  client,
  type Headers,
  ignoring,
  playerKey,
  retrying,
  roomKey,
} from "./request";
import type { League, Schemas } from "./types";

/** What the host's link for a row holds. */
export interface Handover {
  member: number;
  token: string;
}

const ofLeague = (code: string, headers: Headers) => ({ params: { path: { code } }, headers });

export const createLeague = (key: string, body: Schemas["NewLeague"]) =>
  repeatable(["/leagues", recordIdOf(key), body], (header) =>
    retrying(() => client.POST("/leagues", { params: { header }, body, headers: playerKey(key) })),
  );

export const getLeague = (code: string, query: { month?: string } = {}) =>
  withPlayerKey((headers) =>
    client.GET("/leagues/{code}", { params: { path: { code }, query }, headers }),
  );

export const joinLeague = (key: string, code: string, body: Schemas["Membership"]) =>
  retrying(() =>
    client.POST("/leagues/{code}/members", { ...ofLeague(code, playerKey(key)), body }),
  );

/** While a round runs, this gives the same game again. */
export const startRound = (code: string) =>
  withPlayerKey((headers) => client.POST("/leagues/{code}/games", ofLeague(code, headers)));

/** A token is good once, so after a lost reply only the table can tell that it has worked. */
export async function takeRow(
  key: string,
  code: string,
  { member, token }: Handover,
): Promise<void> {
  await joinLeague(key, code, { handover: token }).catch(async (error) => {
    if (asApiError(error).code !== "not_allowed") throw error;
    const { table } = await retrying(() =>
      client.GET("/leagues/{code}", ofLeague(code, playerKey(key))),
    );
    if (!table.some((row) => row.you && row.member === member)) throw error;
  });
}

const ofMember = (code: string, member: number, headers: Headers) => ({
  params: { path: { code, member } },
  headers,
});

/** Without a host's key, the member must be this player. */
export const removeMember = (code: string, member: number, hostKey = "") =>
  withPlayerKey((headers) =>
    client.DELETE(
      "/leagues/{code}/members/{member}",
      ofMember(code, member, { ...headers, ...roomKey(hostKey) }),
    ),
  );

export const renameMember = (code: string, member: number, hostKey: string, name: string) =>
  withPlayerKey((headers) =>
    client.PATCH("/leagues/{code}/members/{member}", {
      ...ofMember(code, member, { ...headers, ...roomKey(hostKey) }),
      body: { name },
    }),
  );

/** Without a host's key, the member must be this player. */
export const getRounds = (
  code: string,
  member: number,
  hostKey: string,
  query: { limit: number; before?: string },
) =>
  withPlayerKey((headers) =>
    client.GET("/leagues/{code}/members/{member}/rounds", {
      params: { path: { code, member }, query },
      headers: { ...headers, ...roomKey(hostKey) },
    }),
  );

export const grantRetake = (code: string, member: number, hostKey: string) =>
  retrying(() =>
    client.DELETE(
      "/leagues/{code}/members/{member}/rounds",
      ofMember(code, member, roomKey(hostKey)),
    ),
  );

export const tableCsvUrl = ({ code, month }: League): string =>
  `leagues/${code}/table.csv${month ? `?month=${month}` : ""}`;

export const offerHandover = (code: string, member: number, hostKey: string) =>
  retrying(() =>
    client.POST(
      "/leagues/{code}/members/{member}/handover",
      ofMember(code, member, roomKey(hostKey)),
    ),
  );

export const changeLeague = (code: string, hostKey: string, body: Schemas["LeagueChange"]) =>
  retrying(() => client.PATCH("/leagues/{code}", { ...ofLeague(code, roomKey(hostKey)), body }));

export const deleteLeague = (code: string, hostKey: string) =>
  retrying(() => client.DELETE("/leagues/{code}", ofLeague(code, roomKey(hostKey)))).catch(
    ignoring("league_not_found"),
  );
