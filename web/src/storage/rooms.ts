import { flag, list, object, oneOf, text } from "./schema";
import { Stored } from "./stored";

export const ROOM_KINDS = ["race", "computer", "duel", "challenge"] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

const asJoin = object({ key: text, name: text, secret: text });
export type Join = ReturnType<typeof asJoin>;

/** A key that this browser does not hold is an empty text. */
const asPlace = object({
  code: text,
  kind: oneOf(...ROOM_KINDS),
  hostKey: text,
  /** The secret that the host chose for a challenge. */
  secret: text,
  gameId: text,
  /** Wins follow a name through the rematches, so the player keeps theirs. */
  name: text,
  /** The player's game in the room before, which admits them to a duel's rematch. */
  invitation: text,
  /** A join that has no answer yet. It is stored before it is sent, so a reload can repeat it. */
  joining: (json) => (asJoin(json).key ? asJoin(json) : null),
  watching: flag,
});
export type Place = ReturnType<typeof asPlace>;

/** The player's name, and their place in each room. `rooms/old-rooms.ts` keeps the list short. */
export const rooms = new Stored(
  "rooms.v1",
  object({ name: text, places: list(asPlace, ({ code }) => code) }),
);

export const hasEntered = (code: string | null): boolean =>
  rooms.value.places.some((place) => place.code === code);

export const placeIn = (code: string, places = rooms.value.places): Place =>
  places.find((place) => place.code === code) ?? asPlace({ code });

export function updatePlace(code: string, change: Partial<Place>): void {
  rooms.update(({ name, places }) => ({
    name,
    places: [
      ...places.filter((place) => place.code !== code),
      { ...placeIn(code, places), ...change },
    ],
  }));
}

export function forgetPlace(code: string): void {
  rooms.update(({ name, places }) => ({
    name,
    places: places.filter((place) => place.code !== code),
  }));
}

export const rememberName = (name: string): void => rooms.update((saved) => ({ ...saved, name }));
