import { withLatest } from "../lib/lists";
import { list, object, text } from "./schema";
import { Stored } from "./stored";

const MAX_ROOMS = 5;

const asLeftRoom = object({
  code: text,
  /** The reason for a call that the player has seen already, if any. */
  known: text,
});
export type LeftRoom = ReturnType<typeof asLeftRoom>;

/** The unfinished rooms in which this tab has a seat, and that it has left for another screen. */
export const leftRooms = new Stored("left-rooms.v1", list(asLeftRoom), { area: "sessionStorage" });

export const noteLeftRoom = (room: LeftRoom): void =>
  leftRooms.update((all) => withLatest(all, room, "code", MAX_ROOMS));

export const forgetLeftRoom = (code: string): void =>
  leftRooms.update((all) => all.filter((room) => room.code !== code));
