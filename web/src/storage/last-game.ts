import { flag, object, text } from "./schema";
import { Stored } from "./stored";

/** The address of the game that this tab showed last, and whether that game could go on. */
export const lastGame = new Stored(
  "last-game.v1",
  object({
    hash: (json) => (/^#(game|challenge)=./.test(text(json)) ? text(json) : ""),
    running: flag,
  }),
  { area: "sessionStorage" },
);
