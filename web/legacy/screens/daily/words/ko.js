/** @type {typeof import("./en.js").labels} */
export const labels = {
  dailyIntro: "날마다 모두가 같은 네 자리 숫자를 찾습니다. 기회는 아홉 번입니다.",
  nextPuzzle: "다음 문제까지",
  everyone: "모두의 결과",
};

/** @type {typeof import("./en.js").say} */
export const say = {
  finishEarlier: (date) => `${date} 문제 마저 풀기`,
  streak: (days) => `${days}일 연속 성공`,
  everyone: (finished, solved) =>
    `${finished.toLocaleString("ko")}명 중 ${solved.toLocaleString("ko")}명이 맞혔습니다.`,
  betterThan: (percent) => `다른 참가자의 ${percent}%보다 잘했습니다.`,
};
