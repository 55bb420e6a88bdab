import { asRecord, asText } from "./parse.js";
import { Stored } from "./stored.js";

/** The address of the game that this tab showed last, and whether that game could go on. */
export const lastGame = new Stored(
  "number-baseball.last-game.v1",
  (json) => {
    const { hash, running } = asRecord(json);
    return {
      hash: /^#(game|challenge)=./.test(asText(hash)) ? asText(hash) : "",
      running: running === true,
    };
  },
  "sessionStorage",
);
