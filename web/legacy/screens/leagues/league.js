// A league's own page: what it is, its table, and what the visitor can do there.

/** @import { League } from "../../api/leagues.js" */
import { leagueHash } from "../../game/address.js";
import { html, setText, slot } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { profile } from "../../player/profile.js";
import { forgetHostedLeague, hostedLeagues } from "../../storage/leagues.js";
import { button, worded } from "../../text/elements.js";
import { explain, language, words } from "../../text/language.js";
import { codeBox } from "../../views/code-box.js";
import { goHome, rescueFocus } from "../../views/focus.js";
import { invitationCard, projectedCode } from "../../views/invitation.js";
import { Task } from "../../views/task.js";
import { aboutText } from "./describe.js";
import { joinForm, whyNoPlace } from "./joining.js";
import { LiveLeague } from "./live-league.js";
import { lockButtons, manageCard } from "./manage.js";
import { nextGame } from "./next-game.js";
import { tableCard } from "./table.js";

/** @type {(code: string, signal: AbortSignal) => HTMLElement} */
export function leagueView(code, signal) {
  const live = new LiveLeague(code, signal);
  const view = new Observable(
    /** @type {"loading" | "failed" | "open" | "projected"} */ ("loading"),
  );
  watch(signal, [live.league, live.failure, hostedLeagues, profile], () => {
    const league = live.league.value;
    if (!league || live.isGone) return view.set(live.failure.value ? "failed" : "loading");
    const isProjected = league.kind === "series" && live.hostKey !== "" && !live.ownRow;
    view.set(isProjected ? "projected" : "open");
  });
  return slot(signal, view, (view, signal) => {
    queueMicrotask(goHome);
    if (view === "failed") return [noLeague(live, signal)];
    const league = live.league.value;
    if (!league) return [worded("p", "loading", { class: "interlude progress", role: "status" })];
    history.replaceState(null, "", leagueHash(league.code));
    live.poll(signal);
    live.league.subscribe(signal, () => queueMicrotask(rescueFocus));
    return [insideLeague(live, league, view === "projected", signal)];
  });
}

/** @type {(live: LiveLeague, first: League, isProjected: boolean, signal: AbortSignal) => HTMLElement} */
function insideLeague(live, { code, link }, isProjected, signal) {
  const task = new Task(signal);
  const invitation = { code, link, hash: leagueHash(code) };
  const banner = projectedCode(invitation, signal);
  const invite = invitationCard(invitation, {
    linkName: "leagueLink",
    codeName: "leagueCode",
    isProjected,
  });
  watch(signal, [live.league, hostedLeagues, profile], () => {
    const isInside = live.ownRow || live.hostKey;
    banner.hidden = invite.hidden = !isInside || whyNoPlace(live.league.value) !== null;
  });
  /** @param {Event} event */
  const warnOfLostKey = (event) => live.hostKey && !hostedLeagues.isSaved && event.preventDefault();
  window.addEventListener("beforeunload", warnOfLostKey, { signal });

  const about = aboutCard(live, task, isProjected, signal);
  const [table, manage] = [tableCard(live, signal, task), manageCard(live, isProjected, signal)];
  if (!isProjected) return html("div", { class: "stands league" }, about, table, invite, manage);
  return html(
    "div",
    { class: "stands stadium league" },
    html("div", { class: "stack" }, about, invite, manage),
    html("div", { class: "stack" }, banner, table),
  );
}

/** @type {(live: LiveLeague, task: Task, isProjected: boolean, signal: AbortSignal) => HTMLElement} */
function aboutCard(live, task, isProjected, signal) {
  const name = html("bdi");
  const rules = html("p", { class: "muted" });
  const state = html("p", { class: "room-state" });
  const notLive = html("p", { class: "problem", role: "status" });
  const title = html("h2", { tabindex: -1 }, name);
  const form = joinForm(live, signal);
  const actions = [nextGame(live, task, signal), form];
  // A projector has no room for a form that its host will seldom want.
  const folded = html("details", {}, worded("summary", "playToo"));
  if (isProjected) folded.append(form);
  watch(signal, [live.league, live.failure, language], () => {
    const [league, { labels }] = [live.league.value, words()];
    if (!league) return;
    const reason = whyNoPlace(league);
    name.textContent = league.name;
    rules.textContent = aboutText(league);
    state.textContent = reason && (league.closed || !live.ownRow) ? labels[reason] : "";
    folded.hidden = !isProjected || reason !== null;
    title.toggleAttribute("data-home", isProjected || league.closed || Boolean(state.textContent));
    setText(notLive, live.failure.value ? labels.notLive : "");
  });
  const body = isProjected ? [folded] : actions;
  const lock = isProjected ? lockButtons(live, task, signal) : [];
  return html(
    "section",
    { class: "card about" },
    html("div", { class: "heading" }, title, ...lock),
    rules,
    state,
    notLive,
    ...task.lines,
    ...body,
  );
}

/** @type {(live: LiveLeague, signal: AbortSignal) => HTMLElement} */
function noLeague(live, signal) {
  const reason = html("h2", { tabindex: -1, "data-home": "" });
  const retry = button("tryAgain", () => live.read());
  // The server may only have lost its store for now, so a host's key goes when the host says so.
  const forget = button("forgetLeague", () => forgetHostedLeague(live.code), { class: "minor" });
  watch(signal, [live.failure, hostedLeagues, language], () => {
    if (live.failure.value) reason.textContent = explain(live.failure.value);
    retry.hidden = live.isGone;
    forget.hidden = !live.isGone || hostedLeagues.value.every(({ code }) => code !== live.code);
  });
  return html("section", { class: "card narrow" }, reason, retry, codeBox(), forget);
}
