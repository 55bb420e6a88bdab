// The page's addresses. A solo game's id is its only credential, so it goes in the fragment, which
// no proxy logs. A room's address is meant to be passed on, so it holds the code alone.

export const HELPER_HASH = "#helper";
export const PROFILE_HASH = "#me";
export const HISTORY_HASH = "#history";
export const PROGRESS_HASH = "#progress";
export const PAST_PUZZLES_HASH = "#puzzle";
export const RIDDLE_HASH = "#riddle";
export const TYPE_IN_HASH = "#new=riddle";
export const WORKSHEET_HASH = "#worksheet";
export const NEW_LEAGUE_HASH = "#new=league";

const CODE_LENGTH = 10;

const hashOf = (name: string, value: string): string =>
  `#${new URLSearchParams({ [name]: value })}`;

export const gameHash = (id: string): string => hashOf("game", id);
export const dailyHash = (date: string): string => hashOf("daily", date);
export const pastPuzzleHash = (date: string): string => hashOf("puzzle", date);
export const roomHash = (code: string): string => hashOf("room", code);
export const leagueHash = (code: string): string => hashOf("league", code);

/** A room's plain address leads on to its latest rematch, and this one does not. */
export const roundHash = ({ code, round }: { code: string; round: number }): string =>
  `${roomHash(code)}&round=${round}`;

export const leagueRoundHash = (code: string, round = 0): string =>
  `${leagueHash(code)}&round=${round}`;

export const pageUrl = (): string => location.origin + location.pathname;

/** Whether a link to this page opens on this computer alone. */
export const isPageLocal = (): boolean => isLocal(location.hostname);

export const isLocal = (hostname: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/**
 * The fields of a link's fragment. Chat apps take what follows a link into it, such as a full stop
 * or a Korean particle, so that is left out.
 */
export function fieldsOf(fragment: string): Map<string, string> {
  const withoutTail = (text: string) =>
    text.normalize("NFKC").replace(/[^A-Za-z0-9\s\p{Pd}\p{Cf}].*/su, "") || text;
  const fields = [...new URLSearchParams(fragment.replace(/%3D/gi, "="))];
  return new Map(fields.map(([name, value]) => [withoutTail(name), withoutTail(value)]));
}

/** It holds a player's key, or a token for one. It may name a league to go on to. */
export interface RecordLink {
  kind: "player" | "device";
  secret: string;
  league?: string;
}

export function recordLinkIn(fragment: string): RecordLink | null {
  const fields = fieldsOf(fragment);
  const kind = (["player", "device"] as const).find((kind) => fields.has(kind));
  return kind ? { kind, secret: fields.get(kind) ?? "", league: fields.get("league") } : null;
}

/** Spells a room's or a league's code as the server does, so that what is stored under it is found. */
export function cleanCode(typed: string | undefined): string | undefined {
  const letters = typed?.toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return letters?.length === CODE_LENGTH ? letters.replace(/O/g, "0").replace(/[IL]/g, "1") : typed;
}

/** Reads a code as it is typed off a screen, or finds it in a pasted link. */
export function codeIn(text: string): { code: string; isLeagueLink: boolean } {
  const typed = text.normalize("NFKC");
  const inLink = fieldsOf(/(room|league)(=|%3D)\S*/i.exec(typed)?.[0] ?? "");
  const code = (inLink.get("room") ?? inLink.get("league") ?? typed).replace(/[\s\p{Cf}]/gu, "");
  return { code, isLeagueLink: inLink.has("league") };
}
