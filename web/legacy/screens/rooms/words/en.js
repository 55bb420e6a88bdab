import { counted } from "../../../text/en/phrases.js";

export const labels = {
  hardInShort: "Hard",
  computerIntro: "Find the computer’s secret before it finds yours.",
  duelIntro: "You each hide a secret, and each guess once an inning. Find theirs first.",
  raceIntro: "Up to 50 players look for one secret. The fewest guesses win, then the fastest.",
  challengeIntro: "Choose a secret. Each friend gets a game of their own, and you see them all.",
  level: "Level",
  yourSecret: "Your secret",
  secretOrDrawn: "Your secret (empty for a random one)",
  timeLimit: "Time limit",
  inningLimit: "Time for an inning",
  noLimit: "None",
  makeLink: "Make a link",
  makingRoom: "Making the room…",
  play: "Play",
  quickMatch: "Quick match",
  matchHasDefaultRules: "A quick match uses only the length and your secret.",
  findStranger: "Find a stranger",
  findAnother: "New opponent",
  lookingForStranger: "Looking for an opponent…",
  keepPageOpen: "Keep this page open. You will be called when someone comes.",
  noStrangerYet: "Nobody has come yet. You can keep waiting.",
  computerInstead: "Play the computer",
  offerRanOut: "The search has stopped without finding an opponent.",
  offerWithdrawn: "The search was cancelled.",
  forStrangers: "This seat goes to whoever asks for a quick match.",
  home: "Home",
  away: "Away",
  myRooms: "My rooms",
  recentGames: "Recent games",
  expired: "Expired",
  link: "Link to the room",
  roomCode: "Room code",
  joining: "Joining…",
  justWatch: "Just watch",
  leave: "Leave",
  startRace: "Start the race",
  finishRace: "Finish",
  finishQuestion: "End it now for everyone?",
  seatGone: "Your seat is gone: the host removed you, or you left in another tab.",
  leftTooLate: "It had started before you left, so your game counts as given up.",
  waitingForOpponent: "Waiting for an opponent",
  waitingForPlayers: "Waiting for players",
  waitingForHost: "Waiting for the host to start",
  readyToStart: "Ready to start",
  underWay: "Under way",
  openToAll: "Open to anyone with the link",
  roomIsFull: "This room is full, so you are watching.",
  rematchIsTheirs: "This rematch is for the same two players, so you are watching.",
  yourMove: "Your move",
  theirMove: "Opponent’s move",
  timeLeft: "Time left",
  tenSeconds: "Ten seconds left.",
  lineScore: "Line score",
  youWin: "You win!",
  draw: "A draw",
  nobodyWon: "Nobody won",
  timedOut: "Time is up",
  stopped: "The race was ended",
  othersStillPlay: "Others are still playing.",
  toRematch: "Go to the rematch",
  rematchIsOpen: "A rematch is waiting.",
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
  lockToo: "Lock the room too, so that they cannot join again",
  removalEndsRace: "Everyone else has finished, so this ends the race.",
  deleteRoom: "Delete the room",
  deleteQuestion: "Delete this room, with everyone’s results?",
  roomIsLocked: "The host has locked this room, so you are watching.",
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
  secretTooLate: "Someone opened the next round first, so it has a random secret.",
  rematchIsGone: "The next round has expired or been deleted.",
  comeBackForResults: "Look in before it expires: this browser keeps the results that it saw last.",
  forgetResultsQuestion: "Remove this challenge, with its results?",
  removeRow: "Remove",
  offerInShort: "Take your streak and your games to any device. All you need is a name.",
  recordInShort: "Statistics, open games on every device, and adding a device",
};

export const say = {
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  /** @param {string} time */
  perInning: (time) => `${time} an inning`,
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
  /** @param {string} name */
  guessesOf: (name) => `${name}’s guesses`,
  /** @param {string} secret */
  ownSecret: (secret) => `Your secret is ${secret}.`,
  /** @param {string} secret */
  lookingFor: (secret) => `Looking for ${secret}`,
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
  noShow: (names) => `No guess came in time from ${names}, so nobody loses.`,
  /** @param {string} title */
  removeFromList: (title) => `Remove from the list: ${title}`,
  /** @param {string} secret */
  ownSecretInShort: (secret) => `Your secret ${secret}`,
};
