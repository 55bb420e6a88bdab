/** @import { Review } from "../api/types.js" */
/** @import { Board } from "../game/board.js" */
/** @import { Source } from "../lib/observable.js" */
import * as api from "../api/endpoints.js";
import { ApiError, asApiError } from "../api/request.js";
import { html, setText } from "../lib/dom.js";
import { Observable, watch } from "../lib/observable.js";
import { describeSkillAndLuck } from "../text/advice.js";
import { button, worded } from "../text/elements.js";
import { explain, language, words } from "../text/language.js";
import { chartRows } from "./review-chart.js";

const PAGE_SIZE = 30;

/** @type {(board: Board, signal: AbortSignal) => HTMLElement} */
export function reviewCard(board, signal) {
  const ask = () => {
    const game = board.game.value;
    // The review gives the secret away, so the server withholds it for as long as the secret.
    return game?.secret && game.attempts > 0 ? api.getReview(game.id) : null;
  };
  return reviewFrom(ask, [board.game], signal);
}

/**
 * @param {() => Promise<Review> | null} ask gives `null` while there is nothing to review
 * @param {Source[]} sources what makes it worth asking again
 * @param {AbortSignal} signal
 */
export function reviewFrom(ask, sources, signal) {
  const review = new Observable(/** @type {Review | ApiError | "loading" | null} */ (null));
  const turnsShown = new Observable(PAGE_SIZE);

  async function load() {
    const reply = ask();
    review.set(reply && "loading");
    if (reply) review.set(await reply.catch(asApiError));
  }

  const status = html("p", { class: "muted", role: "status" });
  const retry = button("tryAgain", load);
  const skillAndLuck = html("p", { class: "skill-and-luck" });
  const chart = html("ol", { class: "review-chart" });
  const figure = html("figure", {}, worded("figcaption", "reviewChart", { class: "fine" }), chart);
  const more = button("showMore", () => turnsShown.set(turnsShown.value + PAGE_SIZE));
  const help = worded("p", "reviewHelp", { class: "fine" });
  const card = html("section", { class: "card wide review" }, worded("h2", "review"));
  card.append(status, retry, skillAndLuck, figure, more, help);

  watch(signal, sources, load);
  watch(signal, [review, turnsShown, language], () => {
    const state = review.value;
    const failed = state instanceof ApiError;
    const loaded = state === "loading" || failed ? null : state;
    const turns = loaded?.turns ?? [];
    const waiting = state === "loading" ? words().labels.reviewLoading : "";

    card.hidden = state === null;
    setText(status, failed ? explain(state) : waiting);
    retry.hidden = !failed;
    skillAndLuck.hidden = !loaded?.summary;
    skillAndLuck.textContent = loaded?.summary ? describeSkillAndLuck(loaded.summary) : "";
    figure.hidden = turns.length === 0;
    chart.replaceChildren(...chartRows(turns.slice(0, turnsShown.value)));
    more.hidden = turns.length <= turnsShown.value;
  });
  return card;
}
