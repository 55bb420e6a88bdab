export const labels = {
  dailyIntro: "Everyone gets the same four digits on a date, and nine attempts to find them.",
  nextPuzzle: "Next puzzle in",
  everyone: "Everyone’s results",
};

export const say = {
  /** @param {string} date */
  finishEarlier: (date) => `Finish the puzzle of ${date}`,
  /** @param {number} days */
  streak: (days) => `${days}-day streak`,
  /** @type {(finished: number, solved: number) => string} */
  everyone: (finished, solved) =>
    `${solved.toLocaleString("en")} of ${finished.toLocaleString("en")} solved it.`,
  /** @param {number} percent */
  betterThan: (percent) => `You did better than ${percent}% of the others.`,
};
