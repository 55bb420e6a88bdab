import { ROOM_ATTEMPTS } from "../../api/limits.js";
import { counted } from "./phrases.js";

export const labels = {
  computer: "Computer",
  duel: "Duel",
  race: "Race",
  challenge: "Challenge",
  easy: "Easy",
  normal: "Normal",
  perfect: "Perfect",
  yourName: "Your name",
  me: "Me",
  hostOnly: "I will host on a big screen, and not play",
  roomAttempts: "Attempt limit",
  badRoomAttempts: `The attempt limit must be a whole number from 1 to ${ROOM_ATTEMPTS.most}.`,
  admin: "For the operator",
  haveCode: "Have a code?",
  enter: "Enter",
  myGames: "My games",
  nothingYet: "Nothing here yet.",
  soloGame: "Solo game",
  unreachable: "Could not be checked",
  invite: "Invite",
  copyLink: "Copy link",
  qrCode: "QR code",
  qrMissing: "The QR code could not be loaded.",
  join: "Join",
  remove: "Remove",
  cancel: "Cancel",
  downloadCsv: "Download CSV",
  oneMoment: "One moment…",
  notLive: "Not live. Reconnecting…",
  finished: "Finished",
  nobodyYet: "Nobody has joined yet.",
  players: "Players",
  standings: "Standings",
  you: "you",
  rematch: "Rematch",
  linkIsLocal:
    "This link and its QR code open only on this computer. For phones, start the server with --host 0.0.0.0 and --public-url http://ITS-ADDRESS:PORT.",
  lock: "Lock",
  unlock: "Unlock",
  youLockedIt: "Locked: nobody new can join.",
};

export const say = {
  playerStatus: {
    waiting: "Ready",
    playing: "Playing",
    solved: "Solved",
    lost: "No attempts left",
    gave_up: "Gave up",
    timed_out: "Out of time",
    stopped: "Stopped",
  },
  /** @param {number} count */
  players: (count) => counted(count, "player"),
  /** @param {number} count */
  attemptCount: (count) => counted(count, "attempt"),
  /** @param {string} name */
  removePlayer: (name) => `Remove ${name}`,
  /** What stands before and after the page's address. */
  whereToType: ["Open ", ", press ☰ and enter the code."],
};
