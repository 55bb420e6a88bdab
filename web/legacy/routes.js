// Each screen but the first is a file of its own, loaded when first needed. `game/address.js` says which is shown.

import * as game from "./screens/game/screen.js";

export const SCREENS = {
  game: async () => game,
  admin: () => import("./screens/admin/screen.js"),
  daily: () => import("./screens/daily/screen.js"),
  helper: () => import("./screens/helper/screen.js"),
  leagues: () => import("./screens/leagues/screen.js"),
  profile: () => import("./screens/profile/screen.js"),
  rooms: () => import("./screens/rooms/screen.js"),
};
