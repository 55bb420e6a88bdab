// The English words of the first screen. This catalogue is also the type of the others.

import { MAX_ATTEMPTS, MAX_NAME_LENGTH } from "../api/limits";
import type { Options, Rules, Ruling, Score } from "../api/types";
import { scoreText } from "../game/notation";
import type { Mark } from "../storage/notes";
import { inParts, isolated } from "./compose";
import { reason } from "./reasoning/en";
import type { OtherWords } from "./other/en";

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ZERO = { anywhere: "", not_first: "no leading 0", never: "no 0" };

const rules = ({ length, zero, repeats, hard }: Rules): string =>
  inParts(`${length} digits`, ZERO[zero], repeats && "repeats", hard && "hard mode");
export const points = (count: number): string => counted(count, "point");
export const ofChance = (count: number): string => `${points(count)} of winning chance`;

/** Fixed text. */
const labels = {
  // The frame, and a game
  title: "Number Baseball",
  otherLanguage: "한국어",
  toHelper: "Helper",
  toGame: "Game",
  modes: "Ways to play",
  apiDocs: "API documentation",
  loading: "Loading…",
  screenMissing:
    "This part could not be loaded. The connection dropped, or the page has been updated.",
  reload: "Reload",
  scoreboard: "Scoreboard",
  attempts: "Attempts",
  playBall: "Play ball!",
  warmingUp: "Warming up…",
  lastGuess: "Last guess",
  secret: "Secret",
  out: "Out",
  challengeGame: "Friend’s challenge",
  log: "Results",
  logEmpty: "Throw your first pitch. Every guess and its score will show up here.",
  showEarlier: "Show earlier guesses",
  notes: "Digit notes",
  notesByPlace: "Notes by place",
  notesInShort: "Notes",
  notesHelp:
    "Under the results, press a digit once to cross it out, and again to ring it. Press “Notes” for a row for each place.",
  yourGuess: "Your guess",
  guess: "Guess",
  keypad: "Keypad",
  backspace: "Delete a digit",
  clear: "Clear",
  hint: "Hint",
  why: "Why?",
  pressAgain: "Press Hint again for the best guess.",
  whatIsProven: "What the scores prove",
  nothingProven: "The scores prove nothing about any one digit yet.",
  marked: "marked",
  useHint: "Use it",
  giveUp: "Give up",
  giveUpQuestion: "Give up this game?",
  cannotBeUndone: "This cannot be undone.",
  keepPlaying: "Keep playing",
  reallyGiveUp: "Yes, give up",
  newGame: "New game",
  backToGame: "Back to the game before",
  options: "Options",
  sending: "Sending…",
  retrying: "Trying again…",
  repeatedGuess: "You have tried this already. Send it again to use an attempt on it.",
  notPlayed: "Not played.",
  tooManyWaiting: "Ten guesses are waiting already. Send this one when they are through.",
  tryAgain: "Try again",
  homeRun: "Home run!",
  gameOver: "Game over",
  rainDelay: "Rain delay",
  lost: "You are out of attempts",
  gaveUp: "You gave up",
  ended: "This game has ended",
  playAgain: "Play again",
  copyResult: "Copy result",
  share: "Share…",
  copied: "Copied.",
  copyByHand: "This browser would not copy it. The text is selected, so you can copy it yourself.",
  length: "Digits",
  zero: "Zero",
  zeroAnywhere: "Anywhere",
  zeroNotFirst: "Not first",
  zeroNever: "Never",
  repeats: "A digit may appear more than once",
  hard: "Hard mode: every guess must fit the scores so far",
  maxAttempts: "Attempt limit (leave empty for none)",
  badMaxAttempts: `The attempt limit must be a whole number from 1 to ${MAX_ATTEMPTS.toLocaleString("en")}.`,
  start: "Start game",
  close: "Close",
  stats: "Your record",
  ruleSet: "Rules to show the record for",
  played: "Played",
  won: "Won",
  average: "Average",
  best: "Best",
  histogram: "Wins by number of attempts",
  statsHelp:
    "Challenges do not count, nor do games that another browser has played in. A game with hints cannot be your best.",
  howToPlay: "How to play",
  goal: "Find the secret in as few guesses as you can.",
  strike: "Strike",
  strikeRule: "a right digit in the right place.",
  ball: "Ball",
  ballRule: "a right digit in the wrong place.",
  outRule: "none of the digits is in the secret.",
  example: "Say the secret is 280",
  exampleWhy: "2 is a strike, 8 is a ball, and 3 is not in the secret.",
  review: "Game review",
  reviewLoading: "The coach is going over the game…",
  reviewChart: "Secrets left after each guess (log scale)",
  reviewStart: "Start",
  reviewHelp: "A guess is judged by how it does on average, not by how lucky it turned out.",
  showMore: "Show more guesses",

  // What the first screen shows of the other screens
  daily: "Daily",
  everyone: "Everyone’s results",
  nobodyFinished: "There are no results to compare yet.",
  pastPuzzles: "Past puzzles",
  practice: "Practice",
  practiceHelp: "Practice does not count for your streak, your statistics or any league.",
  riddle: "Riddle",
  computer: "Computer",
  duel: "Duel",
  race: "Race",
  challenge: "Challenge",
  yourName: "Your name",
  roomAttempts: "Attempt limit",
  myGames: "My games",
  cancel: "Cancel",
  oneMoment: "One moment…",
  notLive: "Not live. Reconnecting…",
  linkIsLocal:
    "This link and its QR code open only on this computer. For phones, start the server with --host 0.0.0.0 and --public-url http://ITS-ADDRESS:PORT.",
  keepRecord: "Keep my record",
  serverRestarted: "The server has restarted and lost your record, unless you deleted it.",
  keyReplaced: "Your key was replaced on another device, so this one is signed out.",
  playerGone: "Your record was deleted, or went unused for 400 days.",
  restoreRecord: "Get it back",
  playerStatsHelp:
    "Solo games with a random secret count, on all your devices. A game with hints cannot be your best.",
  signOut: "Sign out",
  signOutNeedsLink:
    "This browser will forget the key, the results and every seat. To come back you will need your saved link, or another device that is signed in.",
  signOutErases:
    "This browser will forget the key, the results and every seat. Some of its results, seats or keys to what it hosts are kept nowhere else.",
  cannotDownload: "This app’s browser cannot save files",
  copyInstead: "Copy or share the contents instead.",
  shareFile: "Share as a file",
  copyContents: "Copy the contents",
  league: "League",
};

/** Text that is built from values, or looked up by one. */
const say = {
  // The frame, and a game
  rules,
  options: ({ max_attempts, ...rest }: Options) =>
    max_attempts ? `${rules(rest)} · ${counted(max_attempts, "attempt")}` : rules(rest),
  prompt: ({ length, repeats }: Rules) => `${length} ${repeats ? "digits" : "different digits"}`,
  attempt: (attempt: number) => `Attempt ${attempt}:`,
  spokenScore: ({ ball, strike }: Score) =>
    `${counted(ball, "ball")}, ${counted(strike, "strike")}`,
  attemptsLeft: (count: number) => `${counted(count, "attempt")} left`,
  won: (attempts: number) => `You got it in ${counted(attempts, "attempt")}`,
  secretWas: (secret: string) => `The secret was ${secret}.`,
  sharedWin: (attempts: number) => `Solved in ${counted(attempts, "attempt")}`,
  sharedLoss: (attempts: number) => `Unsolved after ${counted(attempts, "attempt")}`,
  hintsUsed: (count: number) => `${counted(count, "hint")} used`,
  doing: {
    start: "Starting a new game…",
    open: "Opening the game…",
    hint: "Asking the coach…",
    giveUp: "Giving up…",
  },
  failed: {
    start: "No new game was started.",
    hint: "There is no hint.",
    giveUp: "Giving up did not go through.",
  },
  inDoubt: {
    hint: "The hint has not come.",
    giveUp: "It is not known yet whether you have given up.",
  },
  mark: { unmarked: "not marked", in: "in the secret", out: "not in the secret" },
  /** In these two, a place counts from 0. */
  placeInShort: (place: number) => ["1st", "2nd", "3rd", "4th", "5th"][place],
  placeMark: (digit: number, place: number, mark: Mark) =>
    `${digit} as the ${ORDINALS[place]} digit: ${{ unmarked: "not marked", in: "yes", out: "no" }[mark]}`,
  histogramBar: (attempts: string, wins: number) => `Attempts ${attempts}: ${counted(wins, "win")}`,
  secretsLeft: (count: number) => `${counted(count, "secret")} left`,
  provenBest: (average: string) => `Proven best: ${average} guesses to go, on average.`,
  provenWin: (average: string) =>
    `Proven best: a 100% chance to win, in ${average} guesses on average.`,
  provenChance: (chance: string) => `Proven best. Chance to win: ${chance}.`,
  notProvenBest: "This guess is not proven to be the best.",
  onlySecret: "This is the only secret that fits.",
  cannotWin: "It cannot be the secret, but it narrows things down.",
  grade: {
    best: "Best",
    good: "Good",
    inaccuracy: "Inaccuracy",
    mistake: "Mistake",
    none: "Not graded",
  },
  estimate: "estimate",
  chanceToWin: (chance: string) => `Chance to win: ${chance}`,
  flawless: "The choices cost nothing",
  choicesCost: (guesses: string, points: number) => {
    const costs = [guesses && `${guesses} guesses`, points && ofChance(points)];
    return `The choices cost ${costs.filter(Boolean).join(" and ") || "next to nothing"}`;
  },
  chanceGiven: (points: number) => `A kind secret added ${ofChance(points)}`,
  chanceTaken: (points: number) => `An unkind secret cost ${ofChance(points)}`,
  guessesSaved: (guesses: string) => `A kind secret saved ${guesses} guesses`,
  guessesAdded: (guesses: string) => `An unkind secret cost ${guesses} guesses`,
  fairSecret: "The secret was neither kind nor unkind",
  betterGuess: "Better:",
  unprovenGuess: "Coach’s pick:",
  extraGuesses: (extra: string) => `saves ${extra} guesses`,

  // What the first screen shows of the other screens
  everyone: (finished: number, solved: number) =>
    `${solved.toLocaleString("en")} of ${finished.toLocaleString("en")} solved it.`,
  betterThan: (percent: number) => `You did better than ${percent}% of the others.`,
  signOutQuestion: (name: string) => `Sign ${isolated(name)} out of this browser?`,

  // Refusals that `errors` cannot word
  ruledOut: ({ guess, attempt, earlier_guess, scored, would_score }: Ruling) => {
    const ordinal = ORDINALS[attempt - 1];
    const earlier = ordinal ? `${ordinal} guess` : `guess ${attempt}`;
    return `${guess} cannot be the secret: your ${earlier}, ${earlier_guess}, would then have scored ${scoreText(would_score)}, not ${scoreText(scored)}.`;
  },
  unknownError: (status: number, detail: string) =>
    detail || `Something went wrong (error ${status}). Please try again.`,
};

/** What to tell a player, by the error's `code`. */
const errors = {
  not_digits: () => "Use only the digits 0 to 9.",
  wrong_length: ({ length }: Rules) => `Enter exactly ${length} digits.`,
  repeated_digit: () => "Use each digit only once.",
  zero_not_allowed: ({ zero }: Rules): string =>
    zero === "never" ? "This game has no 0." : "The first digit cannot be 0 in this game.",
  body_too_large: () => "That is far too long.",
  game_not_found: () => "This game has expired, or its link is wrong.",
  game_over: () => "This game is already over.",
  attempt_mismatch: () => "The game has changed meanwhile. Check the results, then try again.",
  too_many_guesses: () => "This game cannot take more guesses. Give up to see the secret.",
  rate_limited: () => "Too many games were started from here. Try again in a little while.",
  store_full: () => "The server has no room for more just now. Try again later.",
  store_unavailable: () => "The server cannot reach its games just now. Try again in a moment.",
  solver_busy: () => "The coach is busy. Try again in a moment.",
  hints_off: () => "This game has no hints.",
  room_not_found: () => "This room has expired, or its code is wrong.",
  room_over: () => "This room has finished.",
  room_full: () => "This room is full.",
  room_locked: () => "The host has locked this room.",
  name_taken: () =>
    "Someone here has that name. If it is you, go back to the browser that you joined in, or you will take a second seat. Otherwise choose another.",
  bad_name: () => `Enter a name of 1 to ${MAX_NAME_LENGTH} characters.`,
  not_allowed: () => "You cannot do that here.",
  too_few_players: () => "It cannot start until more players have joined.",
  not_started: () => "The game has not started yet.",
  waiting_for_opponent: () => "Wait for your opponent’s move, then send it.",
  puzzle_not_found: () => "There is no puzzle for that date.",
  puzzle_closed: () => "That date’s puzzle has closed.",
  already_played: () => "You have played this one already.",
  bad_player_key: () => "This needs your record. Get it back under ☰, and try again.",
  league_not_found: () => "This league has been deleted or has expired, or its code is wrong.",
  league_locked: () => "The host has locked this league.",
  league_full: () => "This league is full.",
  league_closed: () => "This league has closed.",
  too_many_leagues: () =>
    "You have as many leagues as a player can. Leave, close or delete one first.",
  member_name_taken: () =>
    "Someone in this league has that name. If it is you, open your saved link, or ask the host to tap your row and hand it over. Otherwise choose another.",
  row_name_taken: () => "Someone in this league has that name.",
  dead_handover: () => "This link has been used or has expired. Ask the host for a new one.",
  has_own_results: () =>
    "You have results of your own in this league. Ask the host to remove that row first, or sign out and continue.",
  no_connection: () => "The server cannot be reached. Check your connection and try again.",
};

export const en = { labels, say, errors, reason };
export type FirstWords = typeof en;
export type Words = FirstWords & OtherWords;
export type Label = keyof Words["labels"];
