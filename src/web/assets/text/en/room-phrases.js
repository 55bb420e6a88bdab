import { counted } from "./phrases.js";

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
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  /** @param {string} time */
  perInning: (time) => `${time} an inning`,
  /** @param {number} count */
  players: (count) => counted(count, "player"),
  /** @type {(names: string[], more: number) => string} */
  present: (names, more) => `Here: ${names.join(", ")}${more ? ` and ${more} more` : ""}`,
  /** @param {string} name */
  waitingFor: (name) => `Waiting for ${name}`,
  /** @param {string} name */
  hasMoved: (name) => `${name} has moved.`,
  /** @param {string} name */
  winner: (name) => `Winner: ${name}`,
  /** @param {string} name */
  playerGaveUp: (name) => `${name} gave up.`,
  /** @param {string} name */
  playerTimedOut: (name) => `${name} ran out of time.`,
  /** @type {(rank: number, players: number) => string} */
  place: (rank, players) => `Place ${rank} of ${players}.`,
  /** @param {number} count */
  wins: (count) => counted(count, "win"),
  /** @param {number} count */
  attemptCount: (count) => counted(count, "attempt"),
  /** @param {string} name */
  guessesOf: (name) => `${name}’s guesses`,
  /** @param {string} secret */
  ownSecret: (secret) => `Your secret is ${secret}.`,
  /** @param {string} secret */
  lookingFor: (secret) => `Looking for ${secret}`,
  /** @param {string} name */
  removePlayer: (name) => `Remove ${name}`,
  /** @param {string} name */
  removeQuestion: (name) => `Remove ${name} from the room?`,
  /** @param {string} names */
  joined: (names) => `${names} joined.`,
  /** @param {string} names */
  solvedIt: (names) => `${names} solved it.`,
  /** @type {(count: number, strikes: number) => string} */
  rivalsGuessed: (count, strikes) =>
    `${counted(count, "new guess", "new guesses")} by rivals, the best with ${counted(strikes, "strike")}.`,
  /** @param {string} moment */
  expires: (moment) => `Expires ${moment}`,
  /** @param {number} round */
  roundRuns: (round) => `Round ${round} is under way.`,
  /** @param {number} round */
  latestRound: (round) => `The series has gone on to round ${round}.`,
  /** @param {string} names */
  missing: (names) => `Not here from the round before: ${names}`,
  /** @param {string} time */
  firstInning: (time) => `(${time} for the first)`,
  /** @param {string} names */
  noShow: (names) => `No first guess came in time from ${names}, so nobody loses.`,
  /** What stands before and after the page's address. */
  whereToType: ["Open ", ", press ☰ and enter the code."],
  /** @param {string} title */
  removeFromList: (title) => `Remove from the list: ${title}`,
  /** @param {string} secret */
  ownSecretInShort: (secret) => `Your secret ${secret}`,
};
