/** @import { LeagueOptions } from "../../api/leagues.js" */
/** @import { Label } from "../../text/vocabulary.js" */
import { createLeague, joinLeague } from "../../api/leagues.js";
import { MAX_LEAGUE_NAME_LENGTH, ROOM_ATTEMPTS, SERIES } from "../../api/limits.js";
import { asApiError } from "../../api/request.js";
import { leagueHash } from "../../game/address.js";
import { html, onSubmit } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { keepHostedLeague } from "../../storage/leagues.js";
import { usualOptions } from "../../storage/settings.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { codeBox } from "../../views/code-box.js";
import { nameError } from "../../views/form-parts.js";
import { leagueList } from "../../views/league-list.js";
import {
  choices,
  field,
  limitField,
  optionFields,
  readOptions,
  showOptions,
} from "../../views/option-fields.js";
import { Task } from "../../views/task.js";
import { becomePlayer, memberNameInput } from "./joining.js";

/** @type {(typed: string) => Label | null} */
export const leagueNameProblem = (typed) =>
  nameError(typed, MAX_LEAGUE_NAME_LENGTH) && "badLeagueName";

/** @param {AbortSignal} signal */
export function setupView(signal) {
  const task = new Task(signal);
  const [title, name] = [html("input"), memberNameInput()];
  const range = { type: "number", inputmode: "numeric", min: 1, max: SERIES.mostRounds };
  const rounds = html("input", { value: SERIES.usualRounds, required: "", ...range });
  const hostOnly = html("input", { type: "checkbox" });
  const [intro, summary] = [html("p", { class: "muted" }), html("span")];
  const forSeries = html(
    "div",
    { class: "fields" },
    field("numberOfRounds", rounds),
    html(
      "details",
      {},
      html("summary", {}, worded("span", "options"), ": ", summary),
      html("div", { class: "fields" }, ...optionFields("roomAttempts", ROOM_ATTEMPTS.most)),
    ),
    html("label", { class: "check" }, hostOnly, worded("span", "hostOnly")),
  );
  const kinds = { daily: worded("span", "dailyLeague"), series: worded("span", "series") };
  const nameField = field("ownName", name);
  const form = html(
    "form",
    { class: "fields", novalidate: "", autocomplete: "off" },
    choices("leagueKind", kinds, "daily"),
    intro,
    field("leagueName", title),
    forSeries,
    nameField,
    ...task.lines,
    worded("button", "makeLeague", { class: "primary" }),
  );
  showOptions(form, { ...usualOptions(), max_attempts: SERIES.usualAttempts });
  limitField(form).required = true;

  const isSeries = () => new FormData(form).get("leagueKind") === "series";
  const plays = () => !isSeries() || !hostOnly.checked;
  function describe() {
    intro.textContent = words().labels[isSeries() ? "seriesIntro" : "dailyLeagueIntro"];
    summary.textContent = words().say.options(readOptions(form));
    [forSeries.hidden, nameField.hidden] = [!isSeries(), !plays()];
  }
  form.addEventListener("change", describe);
  form.addEventListener("input", () => task.problem.set(null));
  watch(signal, [language], describe);

  onSubmit(form, () => {
    task.problem.set(
      leagueNameProblem(title.value) ??
        (isSeries() && !rounds.validity.valid ? "badRounds" : null) ??
        (isSeries() && !limitField(form).validity.valid ? "badRoomAttempts" : null) ??
        (plays() ? nameError(name.value) : null),
    );
    if (task.problem.value) return;
    const series = { kind: "series", rounds: Number(rounds.value), ...readOptions(form) };
    const options = { name: title.value, ...(isSeries() ? series : {}) };
    task.run(() => makeLeague(options, plays() ? name.value : null, signal));
  });

  const heading = worded("h2", "newLeague", { tabindex: -1, "data-home": "" });
  return html(
    "div",
    { class: "stack narrow" },
    leagueList(signal),
    html("section", { class: "card" }, heading, form),
    html("section", { class: "card" }, codeBox()),
  );
}

/** @type {(options: LeagueOptions, playerName: string | null, signal: AbortSignal) => Promise<void>} */
async function makeLeague(options, playerName, signal) {
  if (playerName) await becomePlayer(playerName);
  const { code, name, host_key } = await createLeague(options);
  keepHostedLeague({ code, name, hostKey: host_key });
  // The league exists now. If this fails, its page offers to join.
  if (playerName) await joinLeague(code, playerName).catch(asApiError);
  if (!signal.aborted) location.replace(leagueHash(code));
}
