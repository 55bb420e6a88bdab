// What is seldom needed: leaving a league, and all that only its host can do.

/** @import { Row } from "../../api/leagues.js" */
/** @import { Label } from "../../text/vocabulary.js" */
/** @import { LiveLeague } from "./live-league.js" */
import * as api from "../../api/leagues.js";
import { NEW_LEAGUE_HASH } from "../../game/address.js";
import { html, onSubmit } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { profile, refreshProfile } from "../../player/profile.js";
import { forgetHostedLeague, hostedLeagues } from "../../storage/leagues.js";
import { button, worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { isolated } from "../../text/names.js";
import { askFirst, showOnce, titledDialog } from "../../views/dialog.js";
import { field } from "../../views/option-fields.js";
import { Task } from "../../views/task.js";
import { downloadTable } from "./csv.js";
import { leagueNameProblem } from "./setup.js";

/** @type {(live: LiveLeague, isProjected: boolean, signal: AbortSignal) => HTMLElement} */
export function manageCard(live, isProjected, signal) {
  const task = new Task(signal);
  /** @type {(yes: Label, question: Label, caution: Label, work: () => Promise<void>) => HTMLElement} */
  const askingButton = (yes, question, caution, work) =>
    button(yes, () =>
      askFirst(signal, { question: words().labels[question], caution, no: "cancel", yes }, () =>
        task.run(work),
      ),
    );
  const close = askingButton("closeLeague", "closeLeagueQuestion", "closeLeagueCaution", () =>
    change(live, { closed: true }),
  );
  const forHost = html(
    "div",
    { class: "buttons" },
    ...(isProjected ? [] : lockButtons(live, task, signal)),
    button("downloadCsv", () => task.run(() => downloadTable(live))),
    button("renameLeague", () => askForName(live, signal)),
    close,
    askingButton("deleteLeague", "deleteLeagueQuestion", "cannotBeUndone", () => remove(live)),
  );
  const leave = askingButton(
    "leaveLeague",
    "leaveLeagueQuestion",
    "leaveLeagueCaution",
    async () => {
      if (live.ownRow) await api.removeMember(live.code, live.ownRow.member);
      await readAgain(live);
    },
  );
  leave.className = "minor";
  const card = html("section", { class: "card manage" }, forHost, leave, ...task.lines);
  watch(signal, [live.league, hostedLeagues, profile], () => {
    close.hidden = live.league.value?.closed ?? false;
    forHost.hidden = !live.hostKey;
    leave.hidden = !live.ownRow;
    card.hidden = forHost.hidden && leave.hidden;
  });
  return card;
}

/** @type {(live: LiveLeague, task: Task, signal: AbortSignal) => HTMLElement[]} */
export function lockButtons(live, task, signal) {
  return [true, false].map((locked) => {
    const element = button(locked ? "lock" : "unlock", () =>
      task.run(() => change(live, { locked })),
    );
    watch(signal, [live.league], () => {
      element.hidden = live.league.value?.closed || live.league.value?.locked === locked;
    });
    return element;
  });
}

/** @type {(live: LiveLeague, row: Row, task: Task, signal: AbortSignal) => void} */
export function askToRemove(live, { name, member }, task, signal) {
  const lock = html("input", { type: "checkbox" });
  const isOpen = !live.league.value?.locked && !live.league.value?.closed;
  const more = isOpen
    ? [html("label", { class: "check" }, lock, worded("span", "lockLeagueToo"))]
    : [];
  async function removeMember() {
    // The lock comes first, so that there is no moment in which to join again.
    if (lock.checked) await api.changeLeague(live.code, { locked: true }, live.hostKey);
    await api.removeMember(live.code, member, live.hostKey);
    await live.read();
  }
  const question = words().say.removeMemberQuestion(isolated(name));
  askFirst(
    signal,
    { question, caution: "removalKeepsResults", no: "cancel", yes: "remove", more },
    () => task.run(removeMember),
  );
}

/** @type {(live: LiveLeague, wanted: Parameters<typeof api.changeLeague>[1]) => Promise<void>} */
async function change(live, wanted) {
  const { code, name } = await api.changeLeague(live.code, wanted, live.hostKey);
  hostedLeagues.update((all) => all.map((it) => (it.code === code ? { ...it, name } : it)));
  await readAgain(live);
}

/** @param {LiveLeague} live */
function readAgain(live) {
  refreshProfile();
  return live.read();
}

/** @param {LiveLeague} live */
async function remove(live) {
  const address = location.hash;
  await api.deleteLeague(live.code, live.hostKey);
  forgetHostedLeague(live.code);
  if (location.hash === address) location.replace(NEW_LEAGUE_HASH);
}

/** @type {(live: LiveLeague, signal: AbortSignal) => void} */
function askForName(live, signal) {
  const task = new Task(signal);
  const name = html("input", { value: live.league.value?.name ?? "" });
  const cancel = button("cancel", () => dialog.close());
  const form = html(
    "form",
    { class: "fields", autocomplete: "off" },
    field("leagueName", name),
    ...task.lines,
    html("div", { class: "buttons" }, cancel, worded("button", "saveName", { class: "primary" })),
  );
  onSubmit(form, () => {
    task.problem.set(leagueNameProblem(name.value));
    if (task.problem.value) return;
    task.run(() => change(live, { name: name.value }).then(() => dialog.close()));
  });
  const dialog = titledDialog(worded("h2", "renameLeague", { id: "question" }), form);
  showOnce(dialog, signal);
}
