export const labels = {
  daily: "Daily",
  dailyPuzzle: "Daily puzzle",
  playToday: "Play today’s puzzle",
  streak: "Streak",
  bestStreak: "Longest",
};
