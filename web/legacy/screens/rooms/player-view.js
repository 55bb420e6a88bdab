// A room for one of its players, once it has started.

/** @import { Board } from "../../game/board.js" */
/** @import { Visit } from "./visit.js" */
import { announceResults } from "../../board/announcements.js";
import { playCard, scorebookCard } from "../../board/cards.js";
import { giveUpButton } from "../../board/give-up.js";
import { reviewCard } from "../../board/review.js";
import { html, setText } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { language, words } from "../../text/language.js";
import { requestStatus } from "../../views/form-parts.js";
import { clock } from "./clock.js";
import { roomControls } from "./controls.js";
import { rulesOf, stateOf, titleOf } from "./describe.js";
import { endingOf } from "./ending.js";
import { inviteCard } from "./invite.js";
import { lineScore, rivalLogs } from "./line-score.js";
import { roundsCard } from "./rounds.js";
import { settingsCard } from "./settings-card.js";
import { leaders, standings } from "./standings.js";

/** @type {(visit: Visit, board: Board, signal: AbortSignal) => HTMLElement} */
export function playerView(visit, board, signal) {
  const isDuel = visit.room.value.mode === "duel";
  const state = html("p", { class: "room-state" });
  const notLive = html("p", { class: "problem", role: "status" });
  const attempts = html("b", { class: "attempts" });
  const count = html("p", { class: "fine" });
  const title = html("h2");
  const rules = html("p", { class: "muted" });
  announceResults(board, signal);

  watch(signal, [visit.room, visit.live.isLive, board.game, language], () => {
    const { labels } = words();
    const room = visit.room.value;
    const isLive = visit.live.isLive.value;
    state.textContent = isLive ? turnOf(visit) : "";
    state.classList.toggle("your-move", state.textContent === labels.yourMove);
    setText(notLive, isLive ? "" : labels.notLive);
    attempts.textContent = String(board.game.value?.attempts ?? 0);
    const ownSecret = board.game.value?.own_secret;
    const secret = ownSecret ? `${words().say.ownSecretInShort(ownSecret)} · ` : "";
    const hard = room.hard ? `${labels.hardInShort} · ` : "";
    count.replaceChildren(`${hard}${secret}${labels.attempts} `, attempts, `/${room.max_attempts}`);
    title.textContent = titleOf(room);
    rules.textContent = rulesOf(room);
  });
  // `waiting_for_opponent` is out of date once the opponent has moved, or the duel is over.
  visit.room.subscribe(signal, () => {
    const isOver = visit.room.value.status === "finished";
    if (isOver || visit.isMyMove) board.guesses.forgetRefusals("waiting_for_opponent");
  });

  const endings = { over: () => endingOf(visit, board), sources: [visit.room, visit.sequel] };
  const ballpark = html(
    "div",
    { class: "ballpark in-room wide" },
    isDuel ? lineScore(visit, signal) : leaders(visit, signal),
    scorebookCard(board, signal, count),
    playCard(
      board,
      signal,
      endings,
      ...requestStatus(signal, visit.requests, () => visit.room.value),
    ),
    html(
      "div",
      { class: "buttons actions" },
      state,
      notLive,
      clock(visit.live, signal),
      giveUpButton(board, signal),
    ),
  );
  const about = html("section", { class: "card" }, title, rules, roomControls(visit, signal));
  return html(
    "div",
    { class: "view" },
    ballpark,
    isDuel ? rivalLogs(visit, signal) : html("div", { class: "wide" }, standings(visit, signal)),
    about,
    inviteCard(visit, signal),
    roundsCard(visit, signal),
    reviewCard(board, signal),
    settingsCard(visit, signal),
  );
}

/** @param {Visit} visit */
function turnOf(visit) {
  const { labels, say } = words();
  const room = visit.room.value;
  if (room.status !== "playing") return stateOf(visit);
  if (room.mode === "race") return `${titleOf(room)} · ${say.players(room.players.length)}`;
  if (!visit.me) return "";
  return visit.isMyMove ? labels.yourMove : labels.theirMove;
}
