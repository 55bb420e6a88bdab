/** @import { ApiError } from "../../api/request.js" */
/** @import { League } from "../../api/leagues.js" */
/** @import { OwnLeague } from "../../api/types.js" */
import { getLeague } from "../../api/leagues.js";
import { asApiError } from "../../api/request.js";
import { leagueHash } from "../../game/address.js";
import { monthOf } from "../../game/calendar.js";
import { html, redraw } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { profile } from "../../player/profile.js";
import { playedDay } from "../../player/record.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";

/**
 * Where the player stands in each daily league, once their game has ended. The profile is read at
 * that end and whenever the player comes back, and so are the tables.
 * @type {(date: string, signal: AbortSignal) => HTMLElement}
 */
export function placesCard(date, signal) {
  const places = new Observable(/** @type {[OwnLeague, League | ApiError][]} */ ([]));
  watch(signal, [profile], async () => {
    const asked = profile.value;
    const leagues = (playedDay(date) ? (asked?.leagues ?? []) : []).filter(
      ({ kind, member, closed }) => kind === "daily" && member && !closed,
    );
    /** @type {(own: OwnLeague) => Promise<[OwnLeague, League | ApiError]>} */
    const read = async (own) => [
      own,
      await getLeague(own.code, { month: monthOf(date) }).catch(asApiError),
    ];
    const found = await Promise.all(leagues.map(read));
    if (profile.value === asked) places.set(found);
  });

  const list = html("ul", { class: "entries-list", tabindex: -1 });
  const card = html("section", { class: "card places wide" }, worded("h2", "myLeagues"), list);
  watch(signal, [places, language], () => {
    redraw(list, ...places.value.map(([own, league]) => placeRow(own, league)));
    card.hidden = places.value.length === 0;
  });
  return card;
}

/** @type {(own: OwnLeague, league: League | ApiError) => HTMLElement} */
function placeRow({ code, name }, league) {
  const { labels, say } = words();
  const table = "table" in league ? league.table : [];
  const row = table.find(({ you }) => you);
  const place = row ? say.standing(row.rank, table.length, row.points) : labels.unreachable;
  const title = html("b", {}, html("bdi", {}, name));
  return html("li", {}, html("a", { href: leagueHash(code) }, title, " ", html("span", {}, place)));
}
