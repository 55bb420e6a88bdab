// Playing with others: setting a room up, the room itself, and the list of one's rooms and games.

import type { JSX } from "preact";
import { address } from "../../game/address";
import { useHome } from "../../lib/focus";
import { MyGames } from "./my-games";
import { RoomView } from "./room";
import { Setup } from "./setup";

export { LeftRoom } from "./left-room";

export default function RoomsScreen(): JSX.Element {
  const { room, namesRound, newRoom } = address.value;
  useHome();
  if (room) return <RoomView code={room} namesRound={namesRound} />;
  return newRoom ? <Setup kind={newRoom} /> : <MyGames />;
}
