// The page starts in two parts, which download side by side. This one has the state and no views, so
// it is there first, and the game's request is on its way while the views are still coming.

import { keepKeyInCookie } from "./api/key-cookie";
import { address } from "./game/address";
import { addressedBoard } from "./game/addressed-board";
import { lookAfterBoards } from "./game/boards";
import { followProfile } from "./player/profile";

if (address.value.screen === "game") addressedBoard();
lookAfterBoards();
followProfile();
keepKeyInCookie();

import("./app/start").catch(() => window.dispatchEvent(new Event("first-screen-missing")));
