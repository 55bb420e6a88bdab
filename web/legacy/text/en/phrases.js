/** @import { Options, Rules, Score } from "../../api/types.js" */

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

const ZERO = { anywhere: "", not_first: "no leading 0", never: "no 0" };

/** @param {Rules} rules */
const rules = ({ length, zero, repeats, hard }) =>
  [`${length} digits`, ZERO[zero], repeats && "repeats", hard && "hard mode"]
    .filter(Boolean)
    .join(" · ");

/** @param {number} points */
const ofChance = (points) => `${counted(points, "point")} of winning chance`;

/** Text that the code asks for directly, most of it built from values. */
export const say = {
  rules,
  /** @param {Options} options */
  options: ({ max_attempts, ...rest }) =>
    max_attempts ? `${rules(rest)} · ${counted(max_attempts, "attempt")}` : rules(rest),
  /** @param {Rules} rules */
  prompt: ({ length, repeats }) => `${length} ${repeats ? "digits" : "different digits"}`,
  /** @param {number} attempt */
  attempt: (attempt) => `Attempt ${attempt}:`,
  /** @param {Score} score */
  spokenScore: ({ ball, strike }) => `${counted(ball, "ball")}, ${counted(strike, "strike")}`,
  /** @param {number} count */
  attemptsLeft: (count) => `${counted(count, "attempt")} left`,
  /** @param {number} attempts */
  won: (attempts) => `You got it in ${counted(attempts, "attempt")}`,
  /** @param {string} secret */
  secretWas: (secret) => `The secret was ${secret}.`,
  /** @param {number} attempts */
  sharedWin: (attempts) => `Solved in ${counted(attempts, "attempt")}`,
  /** @param {number} attempts */
  sharedLoss: (attempts) => `Unsolved after ${counted(attempts, "attempt")}`,
  /** @param {number} count */
  hintsUsed: (count) => `${counted(count, "hint")} used`,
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
  mark: { unmarked: "not marked", in: "in the secret", out: "not in the secret" },
  /** @type {(attempts: string, wins: number) => string} */
  histogramBar: (attempts, wins) => `Attempts ${attempts}: ${counted(wins, "win")}`,
  /** @param {number} count */
  secretsLeft: (count) => `${counted(count, "secret")} left`,
  /** @param {string} average */
  provenBest: (average) => `Proven best: ${average} guesses to go, on average.`,
  /** @param {string} average */
  provenWin: (average) => `Proven best: a 100% chance to win, in ${average} guesses on average.`,
  /** @param {string} chance */
  provenChance: (chance) => `Proven best. Chance to win: ${chance}.`,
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
  /** @param {string} chance */
  chanceToWin: (chance) => `Chance to win: ${chance}`,
  flawless: "Your choices cost nothing",
  /** @type {(guesses: string, points: number) => string} */
  choicesCost: (guesses, points) => {
    const costs = [guesses && `${guesses} guesses`, points && ofChance(points)];
    return `Your choices cost ${costs.filter(Boolean).join(" and ") || "next to nothing"}`;
  },
  /** @param {number} points */
  chanceGiven: (points) => `A kind secret gave you ${ofChance(points)}`,
  /** @param {number} points */
  chanceTaken: (points) => `An unkind secret cost you ${ofChance(points)}`,
  /** @param {string} guesses */
  guessesSaved: (guesses) => `A kind secret saved you ${guesses} guesses`,
  /** @param {string} guesses */
  guessesAdded: (guesses) => `An unkind secret cost you ${guesses} guesses`,
  fairSecret: "The secret was neither kind nor unkind",
  betterGuess: "Better:",
  unprovenGuess: "Coach’s pick:",
  /** @param {string} extra */
  extraGuesses: (extra) => `saves ${extra} guesses`,
};
