import { asList, asRecord, asText, oneOf } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_ROOMS = 40;
export const ROOM_KINDS = /** @type {const} */ (["computer", "duel", "race", "challenge"]);

/** @typedef {(typeof ROOM_KINDS)[number]} RoomKind */
/** @typedef {ReturnType<typeof asPlace>} Place */

/** The player's name, and their place in the rooms that they entered last. */
export const rooms = new Stored("number-baseball.rooms.v1", (json) => {
  const { name, places } = asRecord(json);
  const known = asList(places).map(asPlace);
  return { name: asText(name), places: known.filter(({ code }) => code) };
});

/**
 * A key that this browser does not hold is an empty text.
 * @param {unknown} json
 */
function asPlace(json) {
  const { code, kind, hostKey, secret, gameId, name, invitation, joining, watching } =
    asRecord(json);
  return {
    code: asText(code),
    kind: oneOf(kind, [...ROOM_KINDS]) ?? "race",
    hostKey: asText(hostKey),
    /** The secret that the host chose for a challenge. */
    secret: asText(secret),
    gameId: asText(gameId),
    /** Wins follow a name through the rematches, so the player keeps theirs. */
    name: asText(name),
    /** The player's game in the room before, which admits them to a duel's rematch. */
    invitation: asText(invitation),
    /** A join that has no answer yet. It is stored before it is sent, so a reload can repeat it. */
    joining: asJoin(joining),
    watching: watching === true,
  };
}

/** @param {unknown} json */
function asJoin(json) {
  const { key, name, secret } = asRecord(json);
  return asText(key) ? { key: asText(key), name: asText(name), secret: asText(secret) } : null;
}

/** @param {string} code */
export const hasEntered = (code) => rooms.value.places.some((place) => place.code === code);

/** @type {(code: string, places?: Place[]) => Place} */
export const placeIn = (code, places = rooms.value.places) =>
  places.find((place) => place.code === code) ?? asPlace({ code });

/** @type {(code: string, change: Partial<Place>) => void} */
export function updatePlace(code, change) {
  rooms.update(({ name, places }) => {
    const others = places.filter((place) => place.code !== code);
    return { name, places: [...others, { ...placeIn(code, places), ...change }].slice(-MAX_ROOMS) };
  });
}

/** @param {string} code */
export const forgetPlace = (code) =>
  rooms.update(({ name, places }) => ({
    name,
    places: places.filter((place) => place.code !== code),
  }));

/** @param {string} name */
export const rememberName = (name) => rooms.update((saved) => ({ ...saved, name }));
