// A league in words, for the page and for a chat.

/** @import { League } from "../../api/leagues.js" */
import { leagueHash } from "../../game/address.js";
import { monthOf, today } from "../../game/calendar.js";
import { words } from "../../text/language.js";
import { isolated } from "../../text/names.js";
import { monthText } from "../../text/time.js";
import { linkTo } from "../../views/invitation.js";

/** @param {League} league */
export function aboutText(league) {
  const { labels, say } = words();
  const kind = league.rounds
    ? `${say.rounds(league.rounds)} · ${say.options(league)}`
    : labels.dailyLeague;
  const notes = [
    say.pointsRule(league.max_attempts + 1),
    !league.durable && labels.leagueNotDurable,
  ];
  return [`${kind}.`, ...notes].filter(Boolean).join(" ");
}

/**
 * Who has won, once that can no longer change for the reader.
 * @param {League} league
 */
export function winnerText({ table, month, closed }) {
  const isOver = closed || (month !== undefined && month < monthOf(today()));
  const winners = table.filter(({ rank, points }) => rank === 1 && points > 0);
  if (!isOver || winners.length === 0) return "";
  return `🏆 ${words().say.champion(winners.map(({ name }) => isolated(name)).join(", "))}`;
}

/** @param {League} league */
export function tableText(league) {
  const { say } = words();
  const { code, link, month, rounds = 0 } = league;
  return [
    `⚾ ${isolated(league.name)} · ${month ? monthText(month) : say.rounds(rounds)}`,
    ...league.table.map(
      ({ rank, name, points }) => `${rank}. ${isolated(name)} · ${say.points(points)}`,
    ),
    linkTo({ code, link, hash: leagueHash(code) }),
  ].join("\n");
}

/**
 * Where today's result is among a row's, or -1 in the table of another month or of a series.
 * @param {League} league
 */
export const indexOfToday = ({ month }) =>
  month === monthOf(today()) ? Number(today().slice(-2)) - 1 : -1;
