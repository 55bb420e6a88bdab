import { leagueHash } from "../game/address.js";
import { html, redraw } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { profile } from "../player/profile.js";
import { hostedLeagues } from "../storage/leagues.js";
import { worded } from "../text/elements.js";
import { language, words } from "../text/language.js";

/**
 * The player's leagues, and those that were made in this browser. It is hidden while there is none.
 * @param {AbortSignal} signal
 */
export function leagueList(signal) {
  const list = html("ul", { class: "entries-list", tabindex: -1 });
  const card = html("section", { class: "card" }, worded("h2", "myLeagues"), list);
  watch(signal, [profile, hostedLeagues, language], () => {
    const { labels } = words();
    const own = profile.value?.leagues ?? [];
    const onlyHere = hostedLeagues.value.filter(({ code }) => own.every((it) => it.code !== code));
    const rows = [
      ...own.map(({ code, name, kind, closed }) => {
        const kindName = kind === "daily" ? labels.dailyLeague : labels.series;
        return row(code, name, closed ? labels.closed : kindName);
      }),
      ...onlyHere.map(({ code, name }) => row(code, name, labels.youHostIt)),
    ];
    redraw(list, ...rows.reverse());
    card.hidden = rows.length === 0;
  });
  return card;
}

/** @type {(code: string, name: string, detail: string) => HTMLElement} */
const row = (code, name, detail) =>
  html(
    "li",
    {},
    html(
      "a",
      { href: leagueHash(code) },
      html("b", {}, html("bdi", {}, name)),
      " ",
      html("span", { class: "fine" }, detail),
    ),
  );
