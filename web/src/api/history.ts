// A player's results beyond the latest, and their totals by the month.

import { withPlayerKey } from "./players";
import { client } from "./request";
import type { paths } from "./schema";
import type { GameResult, Schemas } from "./types";

type Query = NonNullable<paths["/me/results"]["get"]["parameters"]["query"]>;
export type Kind = Schemas["KindFilter"];

const LARGEST_PAGE = 500;

export const getResults = (query: Query) =>
  withPlayerKey((headers) => client.GET("/me/results", { params: { query }, headers }));

/** The newest results that are `wanted`. Pages are read until there are `count` of them. */
export async function findResults(
  search: { kind?: Kind; wanted?: (result: GameResult) => boolean; count?: number } = {},
): Promise<GameResult[]> {
  const { kind, wanted = () => true, count = Infinity } = search;
  const found: GameResult[] = [];
  let before: string | undefined;
  do {
    const { results, next } = await getResults({ kind, before, limit: LARGEST_PAGE });
    found.push(...results.filter(wanted));
    before = next ?? undefined;
  } while (before && found.length < count);
  return found.slice(0, count);
}

export const getProgress = () =>
  withPlayerKey((headers) => client.GET("/me/progress", { headers }));
