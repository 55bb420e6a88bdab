import { currentOptions, game } from "../game/session.js";
import { byId, html, svg } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { HISTOGRAM_BARS, stats, tallyFor } from "../storage/stats.js";
import { language, words } from "../text/language.js";

export function mountStats() {
  watch([stats, game, language], () => {
    const rules = currentOptions();
    const { played, attempts, best, histogram } = tallyFor(rules);
    const won = histogram.reduce((sum, wins) => sum + wins, 0);
    byId("stats-rules").textContent = words().say.rules(rules);
    byId("stats-played").textContent = String(played);
    byId("stats-won").textContent = String(won);
    byId("stats-average").textContent = won > 0 ? (attempts / won).toFixed(1) : "–";
    byId("stats-best").textContent = String(best ?? "–");

    const most = Math.max(1, ...histogram);
    byId("histogram").replaceChildren(...histogram.map((wins, at) => bar(at + 1, wins, most)));
  });
}

/** @type {(attempts: number, wins: number, most: number) => HTMLElement} */
function bar(attempts, wins, most) {
  const label = attempts === HISTOGRAM_BARS ? `${attempts}+` : String(attempts);
  const height = (100 * wins) / most;
  const column = svg("rect", { y: `${100 - height}%`, width: "100%", height: `${height}%` });
  return html(
    "div",
    { role: "img", "aria-label": words().say.histogramBar(label, wins) },
    html("b", {}, wins > 0 ? String(wins) : ""),
    svg("svg", {}, column),
    html("span", {}, label),
  );
}
