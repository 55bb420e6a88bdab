/** @type {typeof import("../en/daily.js").labels} */
export const labels = {
  daily: "오늘의 문제",
  dailyPuzzle: "일일 문제",
  playToday: "새 문제 풀기",
  streak: "연속",
  bestStreak: "최장 연속",
};
