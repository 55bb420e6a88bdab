import { isolated } from "../names.js";

export const labels = {
  keepRecord: "Keep my record",
  serverRestarted: "The server has restarted and lost your record, unless you deleted it.",
  keyReplaced: "Your key was replaced on another device, so this one is signed out.",
  playerGone: "Your record was deleted, or went unused for 400 days.",
  restoreRecord: "Get it back",
  playerStatsHelp:
    "Solo games with a random secret count, on all your devices. A game with hints cannot be your best.",
  monthBefore: "Previous month",
  monthAfter: "Next month",
  notSolved: "Not solved",
  saveName: "Save",
  signOut: "Sign out",
  signOutNeedsLink:
    "This browser will forget the key, the results and every seat. You will need the link from “Add a device” to come back. If you opened it here, clear the browser’s history too.",
  signOutErases:
    "This browser will forget the key, the results and every seat. Some of those results are kept nowhere else.",
};

export const say = {
  /** @param {string} name */
  recordOf: (name) => `${isolated(name)}’s record`,
  /** @param {string} name */
  signOutQuestion: (name) => `Sign ${isolated(name)} out of this browser?`,
};
