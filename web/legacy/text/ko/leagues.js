/** @type {typeof import("../en/leagues.js").labels} */
export const labels = {
  league: "리그",
  myLeagues: "내 리그",
  dailyLeague: "데일리 리그",
  series: "시리즈",
  youHostIt: "내가 만든 리그",
  closed: "종료됨",
};

/** @param {number} count */
const points = (count) => `${count.toLocaleString("ko")}점`;

/** @type {typeof import("../en/leagues.js").say} */
export const say = {
  points,
  standing: (rank, members, total) => `${members}명 중 ${rank}위, ${points(total)}`,
  roundOf: (round, rounds) => (rounds ? `${round}/${rounds}라운드` : `${round}라운드`),
};
