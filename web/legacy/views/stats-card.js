/** @import { Rules } from "../api/types.js" */
/** @import { Source } from "../lib/observable.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { html } from "../lib/dom.js";
import { Observable, watch } from "../lib/observable.js";
import { soloTallies } from "../player/record.js";
import { player } from "../storage/player.js";
import { asTally, hardStats, keyOf, rulesOfKey, stats } from "../storage/stats.js";
import { named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { figure, histogramBars } from "./figures.js";

/**
 * @param {Label} title
 * @param {() => Rules} usual the rule set to show until the player chooses another
 * @param {Source[]} sources what that depends on
 * @param {AbortSignal} signal
 */
export function statsCard(title, usual, sources, signal) {
  /** The key of the rule set that the player has asked to see in place of the usual one. */
  const chosen = new Observable("");
  const ruleSet = html("select", named("ruleSet"));
  ruleSet.addEventListener("change", () => chosen.set(ruleSet.value));
  const figures = html("dl", { class: "figures" });
  const bars = html("div", { class: "histogram" });
  const help = html("p", { class: "fine" });

  watch(signal, [stats, hardStats, player, chosen, language, ...sources], () => {
    const tallies = soloTallies();
    const ruleSets = new Map(
      [...Object.keys(tallies).map(rulesOfKey), usual()].map((rules) => [keyOf(rules), rules]),
    );
    const shown = ruleSets.get(chosen.value) ?? usual();
    const options = [...ruleSets].map(([value, rules]) =>
      html("option", { value }, words().say.rules(rules)),
    );
    ruleSet.replaceChildren(...options.sort((a, b) => a.value.localeCompare(b.value)));
    ruleSet.value = keyOf(shown);

    const { played, attempts, best, histogram } = asTally(tallies[keyOf(shown)]);
    const won = histogram.reduce((sum, wins) => sum + wins, 0);
    figures.replaceChildren(
      figure("played", played),
      figure("won", won),
      figure("average", won > 0 ? (attempts / won).toFixed(1) : "–"),
      figure("best", best ?? "–"),
    );
    bars.replaceChildren(...histogramBars(histogram, { lastIsOpen: true }));
    help.textContent = words().labels[player.value.key ? "playerStatsHelp" : "statsHelp"];
  });
  return html(
    "section",
    { class: "card" },
    html("div", { class: "heading" }, worded("h2", title), ruleSet),
    figures,
    html("figure", {}, worded("figcaption", "histogram", { class: "fine" }), bars),
    help,
  );
}
