export const labels = {
  helperIntro: "Playing on paper or in another app? Enter each guess and the score it got.",
  entries: "Guesses so far",
  digitsPart: "Digits",
  balls: "Balls",
  strikes: "Strikes",
  add: "Add",
  startOver: "Start over",
  undo: "Undo",
  chooseScore: "Choose the balls and the strikes that this guess got.",
  findingSlip: "No secret fits these scores. Looking for the slip…",
  helperFull: "The helper takes up to 100 guesses. Remove one to add another.",
  nextGuess: "Best next guess",
  suggestedGuess: "Suggested next guess",
  thinking: "Working it out…",
  candidates: "Possible secrets",
  checkThis: "Check this one",
};

export const say = {
  /** @param {number} count */
  firstCandidates: (count) => `Showing the first ${count}.`,
  /** @param {number} entry */
  removeEntry: (entry) => `Remove guess ${entry}`,
  /** @type {(entry: number, part: string) => string} */
  entryPart: (entry, part) => `${part} of guess ${entry}`,
  /** @param {string[]} guesses */
  removed: (guesses) =>
    `Removed ${guesses.length === 1 ? guesses[0] : `${guesses.length} guesses`}.`,
  /** @param {number[]} entries */
  suspects: (entries) => {
    const list = new Intl.ListFormat("en", { type: "disjunction" }).format(entries.map(String));
    return `No secret fits these scores. The slip is in guess ${list}.`;
  },
};
