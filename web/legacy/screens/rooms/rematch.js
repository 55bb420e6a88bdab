// The buttons that lead from a finished room to the next.

/** @import { Visit } from "./visit.js" */
import { codeOf } from "../../game/notation.js";
import { codeError } from "../../game/slips.js";
import { html, onSubmit } from "../../lib/dom.js";
import { button, worded } from "../../text/elements.js";
import { explain, words } from "../../text/language.js";
import { showOnce, titledDialog } from "../../views/dialog.js";
import { secretInput } from "../../views/form-parts.js";
import { field } from "../../views/option-fields.js";
import { nobodyHasCome } from "./offer.js";
import { lookAgainButton } from "./quick-match.js";
import { missedRematch } from "./sequel.js";

const PRIMARY = { class: "primary" };

/** @param {Visit} visit */
export function rematchButtons(visit) {
  const room = visit.room.value;
  const buttons = room.next_room ? waysToFollow(visit) : waysToAsk(visit);
  if (!room.quick_match || room.status !== "finished") return buttons;
  if (nobodyHasCome(room)) return [lookAgainButton(visit, "findStranger", true)];
  return [...buttons, lookAgainButton(visit, "findAnother", false)];
}

/** @param {Visit} visit */
function waysToAsk(visit) {
  const { status, start, called_off, quick_match } = visit.room.value;
  const { hostKey, gameId, invitation } = visit.place;
  const isPlayer = gameId || (called_off && invitation);
  // A rematch would lead a challenge's link to a secret that its sender never chose.
  const mayAsk =
    status === "finished" && start !== "now" && (hostKey || (isPlayer && start !== "host"));
  if (!mayAsk) return [];
  const buttons = [button("rematch", () => visit.rematch(), PRIMARY)];
  if (hostKey && visit.kind === "race")
    buttons.push(button("chooseSecret", () => askForSecret(visit)));
  if (called_off && !quick_match)
    buttons.push(button("newDuel", () => (location.hash = "#new=duel")));
  return buttons;
}

/** @param {Visit} visit */
function waysToFollow(visit) {
  const { gameId, invitation } = visit.place;
  const [sequel, offered] = [visit.sequel.value, missedRematch(visit)];
  if (sequel === "gone")
    return [button("newRoom", () => (location.hash = `#new=${visit.kind}`), PRIMARY)];
  const buttons = [
    button(sequel && !offered ? "toLatestRound" : "toRematch", () => visit.rematch(), PRIMARY),
  ];
  if (visit.kind === "duel" && offered?.status === "waiting" && (gameId || invitation))
    buttons.push(button("decline", () => visit.decline()));
  return buttons;
}

/** @param {Visit} visit */
function askForSecret(visit) {
  const rules = visit.room.value;
  const secret = secretInput();
  // The host's screen may be a projector.
  secret.type = "password";
  secret.placeholder = words().say.prompt(rules);
  const problem = html("p", { class: "problem", role: "alert" });
  const form = html(
    "form",
    { class: "fields", autocomplete: "off" },
    field("secret", secret),
    worded("p", "chooserWatches", { class: "fine" }),
    problem,
    html(
      "div",
      { class: "buttons" },
      button("cancel", () => dialog.close()),
      worded("button", "rematch", PRIMARY),
    ),
  );
  const dialog = titledDialog(worded("h2", "chooseSecret", { id: "question" }), form);
  form.addEventListener("input", () => (problem.textContent = ""));
  onSubmit(form, () => {
    const error = codeError(codeOf(secret.value), rules);
    problem.textContent = error ? explain(error, rules) : "";
    if (error) return;
    dialog.close();
    visit.rematch(codeOf(secret.value));
  });
  showOnce(dialog, visit.signal);
}
