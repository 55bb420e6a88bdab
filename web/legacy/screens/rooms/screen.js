// Playing with others: setting a room up, the room itself, and the list of one's rooms and games.

import { address } from "../../game/address.js";
import { slot } from "../../lib/dom.js";
import { addWords } from "../../text/vocabulary.js";
import { goHome } from "../../views/focus.js";
import { myGames } from "./my-games.js";
import { roomView } from "./room.js";
import { setupView } from "./setup.js";
import * as en from "./words/en.js";
import * as ko from "./words/ko.js";

addWords({ en, ko });

/** @param {AbortSignal} signal */
export function mount(signal) {
  return slot(signal, address, ({ room, namesRound, newRoom }, signal) => {
    queueMicrotask(goHome);
    if (room) return [roomView(room, namesRound, signal)];
    return [newRoom ? setupView(newRoom, signal) : myGames(signal)];
  });
}
