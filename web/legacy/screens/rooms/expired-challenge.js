/** @import { Player } from "../../api/types.js" */
/** @import { keptResults } from "./kept-results.js" */
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { placeIn } from "../../storage/rooms.js";
import { button, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { downloadStandings } from "./csv.js";
import { byStanding, cells, guessesLine } from "./player-row.js";

/** @type {(kept: NonNullable<ReturnType<typeof keptResults>>, signal: AbortSignal) => HTMLElement} */
export function keptResultsView(kept, signal) {
  const list = html("ol", { class: "standings" });
  const secret = html("p");
  watch(signal, [language], () => {
    const row = (/** @type {Player} */ player) =>
      html("li", {}, ...cells(player, { ...kept, round: 1 }, false), guessesLine(player));
    list.replaceChildren(...byStanding(kept.players).map(row));
    const chosen = placeIn(kept.code).secret;
    secret.textContent = chosen && words().say.secretWas(chosen);
  });
  const about = html(
    "section",
    { class: "card" },
    worded("h2", "challengeExpired", { tabindex: -1, "data-home": "" }),
    secret,
    button("downloadCsv", () => downloadStandings(kept)),
  );
  return html("div", { class: "stands" }, about, html("section", { class: "board players" }, list));
}
