import { ROOM_ATTEMPTS } from "../../api/limits.js";
import { counted } from "./phrases.js";

export const labels = {
  computer: "Computer",
  duel: "Duel",
  race: "Race",
  challenge: "Challenge",
  computerIntro: "Find the computer’s secret before it finds yours.",
  duelIntro: "You each hide a secret, and each guess once an inning. Find theirs first.",
  raceIntro: "Up to 50 players look for one secret. The fewest guesses win, then the fastest.",
  challengeIntro: "Choose a secret. Each friend gets a game of their own, and you see them all.",
  level: "Level",
  easy: "Easy",
  normal: "Normal",
  perfect: "Perfect",
  yourName: "Your name",
  me: "Me",
  yourSecret: "Your secret",
  secretOrDrawn: "Your secret (empty for a random one)",
  hostOnly: "I will host on a big screen, and not play",
  timeLimit: "Time limit",
  inningLimit: "Time for an inning",
  noLimit: "None",
  roomAttempts: "Attempt limit",
  badRoomAttempts: `The attempt limit must be a whole number from 1 to ${ROOM_ATTEMPTS.most}.`,
  makeLink: "Make a link",
  makingRoom: "Making the room…",
  play: "Play",

  haveCode: "Have a room’s code?",
  enter: "Enter",
  myGames: "My games",
  myRooms: "My rooms",
  recentGames: "Recent games",
  nothingYet: "Nothing here yet.",
  soloGame: "Solo game",
  expired: "Expired",
  unreachable: "Could not be checked",

  invite: "Invite",
  link: "Link to the room",
  copyLink: "Copy link",
  roomCode: "Room code",
  qrCode: "QR code",
  qrMissing: "The QR code could not be loaded.",
  join: "Join",
  joining: "Joining…",
  justWatch: "Just watch",
  leave: "Leave",
  startRace: "Start the race",
  finishRace: "Finish",
  finishQuestion: "End it now for everyone?",
  remove: "Remove",
  cancel: "Cancel",
  downloadCsv: "Download CSV",
  oneMoment: "One moment…",
  seatGone: "Your seat is gone: the host removed you, or you left in another tab.",
  leftTooLate: "It had started before you left, so your game counts as given up.",
  notLive: "Not live. Reconnecting…",

  waitingForOpponent: "Waiting for an opponent",
  waitingForPlayers: "Waiting for players",
  waitingForHost: "Waiting for the host to start",
  readyToStart: "Ready to start",
  underWay: "Under way",
  openToAll: "Open to anyone with the link",
  finished: "Finished",
  roomIsFull: "This room is full, so you are watching.",
  rematchIsTheirs: "This rematch is for the same two players, so you are watching.",
  nobodyYet: "Nobody has joined yet.",
  yourMove: "Your move",
  theirMove: "Opponent’s move",
  players: "Players",
  timeLeft: "Time left",
  tenSeconds: "Ten seconds left.",
  standings: "Standings",
  lineScore: "Line score",
  you: "you",

  youWin: "You win!",
  draw: "A draw",
  nobodyWon: "Nobody won",
  timedOut: "Time is up",
  stopped: "The host ended the game",
  othersStillPlay: "Others are still playing.",
  rematch: "Rematch",
  toRematch: "Go to the rematch",
  rematchIsOpen: "A rematch is waiting.",
  linkIsLocal:
    "This link and its QR code open only on this computer. For phones, start the server with --host 0.0.0.0 and --public-url http://ITS-ADDRESS:PORT.",
  rounds: "Rounds",
  toLatestRound: "Go to the latest round",
  calledOff: "Called off",
  leftEarly: "A player left before both had guessed, so nobody loses.",
  rematchDeclined: "The rematch was declined.",
  decline: "Decline",
  newDuel: "Invite someone else",
  hasBegun: "The game has begun",
  soundAndVibration: "Sound and vibration when it is my move",
  notifyMe: "Notify me when I am away",
  lock: "Lock",
  unlock: "Unlock",
  lockToo: "Lock the room too, so that they cannot join again",
  removalEndsRace: "Everyone else has finished, so this ends the race.",
  deleteRoom: "Delete the room",
  deleteQuestion: "Delete this room, with everyone’s results?",
  roomIsLocked: "The host has locked this room, so you are watching.",
  youLockedIt: "Locked: nobody new can join.",
  stillActive: "A player can finish it only after two minutes in which nothing has happened.",
  newRoom: "Make a new room",
  mayBeDeleted: "Its host may also have deleted it.",
  chooseSecret: "Choose the next secret",
  chooserWatches: "You will know it, so you will watch that round.",
  nextPlayer: "Pass to the next player",
  nextPlayerQuestion:
    "Pass this device on? Your result stays, but this game cannot be opened here again.",
  showGuesses: "Show guesses",
  challengeExpired: "This challenge has expired. These are its results as you last saw them.",
  hiddenGuesses: "? is a guess that stays hidden until the challenge is finished.",
  youLost: "You lost",
  resultsKept: "Its results are kept here",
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
