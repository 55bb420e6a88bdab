/** @import { Outcomes } from "../../../api/types.js" */
import { isolated } from "../../../text/names.js";

export const labels = {
  recordIntro:
    "The server keeps your streak, your statistics and the games that you start from now on, so that they go with you to any device. This browser’s results are added. There is no password or e-mail.",
  startRecord: "Start my record",
  haveLink: "Have a link from another device?",
  openLink: "Open",
  newKeyIntro:
    "This browser still has your solo statistics and your streak. If another device has a link that works, open that. Otherwise start a new record with them.",
  deadLink:
    "This link does not work. It is cut short, its key has been replaced, or its player is gone.",
  onlyOwnLink:
    "Go on only if the link is your own. On a shared device, clear the browser’s history afterwards, since the link may be in it.",
  continueAs: "Continue",
  addResults: "They are mine: add them",
  withoutResults: "Continue without them",
  switchPlayer: "Sign out and continue",
  keepTheLink:
    "Add a second device, or save the link. If this browser is cleared, that is the only way back.",
  notDurable: "This server forgets its players when it restarts.",
  importRefused: "The server did not accept some of this browser’s earlier results.",
  addDevice: "Add a device",
  deviceLink: "Your link",
  linkIsYou:
    "Open this on your other device. Whoever has this link is you, so give it to nobody else.",
  openGames: "Open games and rooms",
  hostedRoom: "A room that you host",
  soloGames: "Solo games",
  againstOthers: "Against others",
  latestResults: "Latest results",
  reviewAfterRace: "There is no review unless the race has finished.",
  account: "Manage",
  rename: "Change my name",
  downloadData: "Download my data",
  replaceKey: "Replace the key",
  replaceKeyQuestion: "Replace your key?",
  replaceKeyCaution: "The old link stops working, and every other device needs the new one.",
  deletePlayer: "Delete my record",
  deletePlayerQuestion: "Delete your record from the server, for every device?",
  holdsGames: "This browser has games and results of its own. Are they yours?",
};

export const say = {
  /** @param {string} name */
  continueAs: (name) => `Continue as ${isolated(name)}?`,
  /** @param {string} name */
  signedInAs: (name) => `This browser is signed in as ${isolated(name)}, who would be signed out.`,
  /** @param {Outcomes} outcomes */
  outcomes: ({ won, drawn, lost }) => `${won} won, ${drawn} drawn, ${lost} lost`,
  /** @type {(played: number, won: number) => string} */
  races: (played, won) => `${played} played, ${won} won`,
  /** @param {number} count */
  onlyFirstGuesses: (count) => `Only the first ${count} guesses were kept.`,
  /** In a room. */
  outcome: { won: "Won", drawn: "Drawn", lost: "Lost" },
  /** @param {string} name */
  holdsRecordOf: (name) =>
    `This browser has what is left of ${isolated(name)}’s record. Are those results yours?`,
};
