/** @import { Board } from "../game/board.js" */
import { html } from "../lib/dom.js";
import { Observable, watch } from "../lib/observable.js";
import { countedRuleSets, keyOf, stats, tallyFor } from "../storage/stats.js";
import { named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { figure, histogramBars } from "./figures.js";

/** @type {(board: Board, signal: AbortSignal) => HTMLElement} */
export function statsCard(board, signal) {
  /** The key of the rule set that the player has asked to see in place of this game's. */
  const chosen = new Observable("");
  const ruleSet = html("select", named("ruleSet"));
  ruleSet.addEventListener("change", () => chosen.set(ruleSet.value));
  const figures = html("dl", { class: "figures" });
  const bars = html("div", { class: "histogram" });

  watch(signal, [stats, board.game, chosen, language], () => {
    const ruleSets = new Map(
      [...countedRuleSets(), board.options].map((rules) => [keyOf(rules), rules]),
    );
    const shown = ruleSets.get(chosen.value) ?? board.options;
    const options = [...ruleSets].map(([value, rules]) =>
      html("option", { value }, words().say.rules(rules)),
    );
    ruleSet.replaceChildren(...options.sort((a, b) => a.value.localeCompare(b.value)));
    ruleSet.value = keyOf(shown);

    const { played, attempts, best, histogram } = tallyFor(shown);
    const won = histogram.reduce((sum, wins) => sum + wins, 0);
    figures.replaceChildren(
      figure("played", played),
      figure("won", won),
      figure("average", won > 0 ? (attempts / won).toFixed(1) : "–"),
      figure("best", best ?? "–"),
    );
    bars.replaceChildren(...histogramBars(histogram, { lastIsOpen: true }));
  });
  return html(
    "section",
    { class: "card" },
    html("div", { class: "heading" }, worded("h2", "stats"), ruleSet),
    figures,
    html("figure", {}, worded("figcaption", "histogram", { class: "fine" }), bars),
    worded("p", "statsHelp", { class: "fine" }),
  );
}
