/** @import { Profile } from "../../api/types.js" */
/** @import { Label } from "../../text/vocabulary.js" */
import { html, redraw, setText } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { profile, profileFailure, refreshProfile } from "../../player/profile.js";
import { soloTallies } from "../../player/record.js";
import { player } from "../../storage/player.js";
import { usualOptions } from "../../storage/settings.js";
import { keyOf, rulesOfKey } from "../../storage/stats.js";
import { button, worded } from "../../text/elements.js";
import { explain, language, words } from "../../text/language.js";
import { leagueList } from "../../views/league-list.js";
import { statsCard } from "../../views/stats-card.js";
import { streakFigures } from "../../views/streak.js";
import { accountCard } from "./account.js";
import { showDeviceLink } from "./device-link.js";
import { openGames, pastGames } from "./games.js";
import { monthView } from "./month.js";

/**
 * The solo figures and the streak are shown from what the browser holds. The rest needs a reading.
 * @param {AbortSignal} signal
 */
export function overview(signal) {
  return html(
    "div",
    { class: "view profile" },
    heading(signal),
    html(
      "div",
      { class: "stack" },
      profileCard("openGames", openGames, signal),
      leagueList(signal),
    ),
    html(
      "section",
      { class: "card" },
      worded("h2", "daily"),
      streakFigures(signal),
      monthView(signal),
    ),
    html(
      "div",
      { class: "stack" },
      statsCard("soloGames", usualRules, [], signal),
      profileCard("againstOthers", versus, signal),
    ),
    accountCard(signal),
    html(
      "div",
      { class: "wide" },
      profileCard("latestResults", (known) => pastGames(known, signal), signal),
    ),
  );
}

/** @param {AbortSignal} signal */
function heading(signal) {
  const name = html("h2", { tabindex: -1, "data-home": "" });
  const note = html("p", { class: "muted" });
  const problem = html("p", { class: "problem", role: "alert" });
  const retry = button("tryAgain", refreshProfile);
  const addDevice = button("addDevice", () => showDeviceLink(signal), { class: "primary" });
  watch(signal, [player, profileFailure, language], () => {
    const [{ labels, say }, { durable, refused }, failure] = [
      words(),
      player.value,
      profileFailure.value,
    ];
    name.textContent = say.recordOf(player.value.name);
    note.textContent = [labels.keepTheLink, !durable && labels.notDurable]
      .filter(Boolean)
      .join(" ");
    setText(problem, failure ? explain(failure) : refused ? labels.importRefused : "");
    retry.hidden = !failure;
  });
  return html(
    "section",
    { class: "card" },
    name,
    note,
    problem,
    html("div", { class: "buttons" }, addDevice, retry),
  );
}

/** @type {(title: Label, content: (known: Profile) => HTMLElement, signal: AbortSignal) => HTMLElement} */
function profileCard(title, content, signal) {
  const body = html("div", { tabindex: -1 });
  watch(signal, [profile, profileFailure, language], () => {
    const waiting = worded("p", profileFailure.value ? "unreachable" : "loading", {
      class: "muted",
    });
    redraw(body, profile.value ? content(profile.value) : waiting);
  });
  return html("section", { class: "card" }, worded("h2", title), body);
}

/** The rules that the player chose last, unless they have only ever finished others. */
function usualRules() {
  const [played, options] = [Object.keys(soloTallies()), usualOptions()];
  return played[0] && !played.includes(keyOf(options)) ? rulesOfKey(played[0]) : options;
}

/** @param {Profile} known */
function versus({ duels, computer, races }) {
  const { labels, say } = words();
  /** @type {(name: string, figures: string) => HTMLElement} */
  const row = (name, figures) => html("div", {}, html("dt", {}, name), html("dd", {}, figures));
  /** @type {(level: "easy" | "normal" | "perfect") => HTMLElement[]} */
  const againstComputer = (level) => {
    const outcomes = computer[level];
    return outcomes ? [row(`${labels.computer} · ${labels[level]}`, say.outcomes(outcomes))] : [];
  };
  return html(
    "dl",
    { class: "versus" },
    row(labels.duel, say.outcomes(duels)),
    ...againstComputer("easy"),
    ...againstComputer("normal"),
    ...againstComputer("perfect"),
    row(labels.race, say.races(races.played, races.won)),
  );
}
