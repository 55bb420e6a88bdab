// A room for whoever is not playing in it just now: joining, in the lobby, watching or hosting.

/** @import { Visit } from "./visit.js" */
import { html, redraw, setText } from "../../lib/dom.js";
import { rooms } from "../../storage/rooms.js";
import { worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { requestStatus } from "../../views/form-parts.js";
import { absentees } from "./absentees.js";
import { clock } from "./clock.js";
import { roomControls } from "./controls.js";
import { mentionBriefly, rulesOf, stateOf, titleOf, whyCalledOff } from "./describe.js";
import { codeBanner, inviteCard } from "./invite.js";
import { showsJoinForm, joinForm, whyNoSeat } from "./join-form.js";
import { lineScore, rivalLogs } from "./line-score.js";
import { waitingControls } from "./quick-match.js";
import { rematchButtons } from "./rematch.js";
import { roundsCard } from "./rounds.js";
import { sequelNews } from "./sequel.js";
import { settingsCard } from "./settings-card.js";
import { standings } from "./standings.js";

const NAMES_AT_THE_DOOR = 3;

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function onlookerView(visit, signal) {
  const title = html("h2");
  const rules = html("p", { class: "muted" });
  const state = html("p", { class: "room-state", tabindex: -1, "data-home": "" });
  const notLive = html("p", { class: "problem", role: "status" });
  const note = html("p");
  const rematch = html("div", { class: "buttons" });
  const form = joinForm(visit, signal);

  visit.watch(signal, [visit.live.isLive, visit.sequel, rooms], () => {
    const room = visit.room.value;
    title.textContent = titleOf(room);
    rules.textContent = rulesOf(room);
    state.textContent = stateOf(visit);
    state.hidden = showsJoinForm(visit) && room.status === "waiting";
    // The form comes first for the focus.
    state.toggleAttribute("data-home", !showsJoinForm(visit));
    setText(notLive, visit.live.isLive.value ? "" : words().labels.notLive);
    note.textContent = `${noteFor(visit)} ${sequelNews(visit)}`.trim();
    redraw(rematch, ...rematchButtons(visit));
    rematch.hidden = !rematch.firstChild;
  });

  const about = html(
    "section",
    { class: "card about" },
    html("div", { class: "heading" }, title, clock(visit.live, signal)),
    rules,
    visit.room.value.hard ? worded("p", "hard", { class: "fine" }) : "",
    state,
    notLive,
    note,
    ...requestStatus(signal, visit.requests, () => visit.room.value),
    form,
    rematch,
    waitingControls(visit, signal),
    roomControls(visit, signal),
  );
  const isDuel = visit.room.value.mode === "duel";
  const players = isDuel
    ? [lineScore(visit, signal), rivalLogs(visit, signal)]
    : [codeBanner(visit, signal), absentees(visit, signal), standings(visit, signal)];
  return html(
    "div",
    { class: `stands ${isDuel ? "" : "stadium"}` },
    html(
      "div",
      { class: "stack" },
      about,
      inviteCard(visit, signal),
      roundsCard(visit, signal),
      settingsCard(visit, signal),
    ),
    html("div", { class: "stack" }, ...players),
  );
}

/**
 * Who is there, for someone about to join; their own secret, for a player; or why there is no seat.
 * @param {Visit} visit
 */
function noteFor(visit) {
  const { labels, say } = words();
  const { players, status } = visit.room.value;
  if (showsJoinForm(visit)) {
    const names = players.slice(0, NAMES_AT_THE_DOOR).map(mentionBriefly);
    return players.length > 0 ? say.present(names, players.length - names.length) : "";
  }
  if (visit.room.value.called_off) return whyCalledOff(visit.room.value);
  const ownSecret = visit.board.value?.game.value?.own_secret ?? visit.place.secret;
  if (visit.place.secret) return `${say.ownSecret(ownSecret)} ${labels.comeBackForResults}`;
  if (ownSecret) return say.ownSecret(ownSecret);
  const { gameId, hostKey } = visit.place;
  const reason = status !== "finished" && !gameId && whyNoSeat(visit);
  if (hostKey) return reason === "roomIsLocked" ? labels.youLockedIt : "";
  return reason ? labels[reason] : "";
}
