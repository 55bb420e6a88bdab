import { counted } from "./phrases.js";

export const labels = {
  league: "League",
  myLeagues: "My leagues",
  dailyLeague: "Daily league",
  series: "Series",
  youHostIt: "You are its host",
  closed: "Closed",
};

/** @param {number} count */
const points = (count) => counted(count, "point");

export const say = {
  points,
  /** @type {(rank: number, members: number, total: number) => string} */
  standing: (rank, members, total) => `Place ${rank} of ${members}, with ${points(total)}`,
  /** @type {(round: number, rounds?: number) => string} */
  roundOf: (round, rounds) => `Round ${round}${rounds ? ` of ${rounds}` : ""}`,
};
