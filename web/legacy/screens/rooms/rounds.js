// The rounds of a series. A room names only the next, so this browser notes the way back.

/** @import { Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { roundHash } from "../../game/address.js";
import { html, redraw } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { asCount, asList, asRecord, asText } from "../../storage/parse.js";
import { Stored } from "../../storage/stored.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";

const MAX_ROUNDS = 100;

/** The rooms that have had a rematch, each with that rematch's code. */
const rounds = new Stored("number-baseball.rounds.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ code, round, next }) => ({
      code: asText(code),
      round: asCount(round),
      next: asText(next),
    })),
);

/** @param {Room} room */
export function noteRound({ code, round, next_room: next }) {
  if (!next || rounds.value.some((known) => known.code === code)) return;
  rounds.update((all) => [...all, { code, round, next }].slice(-MAX_ROUNDS));
}

/** @param {{ code: string, round: number }} room */
export const roundBefore = ({ code, round }) =>
  rounds.value.find((known) => known.next === code && known.round === round - 1);

/** @param {{ code: string, round: number }} room */
function roundAfter({ code, round }) {
  const known = rounds.value.find((known) => known.code === code && known.round === round);
  return known && { code: known.next, round: round + 1 };
}

/** @param {{ code: string, round: number }} room */
function seriesAround(room) {
  const series = [room];
  for (let other = roundBefore(room); other; other = roundBefore(other)) series.unshift(other);
  for (let other = roundAfter(room); other; other = roundAfter(other)) series.push(other);
  return series;
}

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function roundsCard(visit, signal) {
  const links = html("p", { class: "round-links" });
  const card = html("section", { class: "card" }, worded("h2", "rounds"), links);
  watch(signal, [rounds, language], () => {
    const series = seriesAround(visit.room.value);
    card.hidden = series.length < 2;
    const linkTo = (/** @type {(typeof series)[0]} */ room) =>
      room.code === visit.code
        ? html("b", {}, words().say.round(room.round))
        : html("a", { href: roundHash(room) }, words().say.round(room.round));
    redraw(links, ...series.map(linkTo));
  });
  return card;
}
