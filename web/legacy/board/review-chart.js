/** @import { ReviewedTurn } from "../api/types.js" */
import { scoreText } from "../game/notation.js";
import { html, svg } from "../lib/dom.js";
import { percent } from "../text/advice.js";
import { words } from "../text/language.js";

const GRADE_LOOKS = {
  best: { symbol: "★", tone: "good" },
  good: { symbol: "○", tone: "good" },
  inaccuracy: { symbol: "△", tone: "fair" },
  mistake: { symbol: "✕", tone: "bad" },
  none: { symbol: "?", tone: "plain" },
};

/**
 * A bar chart of the secrets left: a row for the start, then one for each guess.
 * @param {ReviewedTurn[]} turns
 */
export function chartRows(turns) {
  const total = turns[0]?.secrets_before;
  if (total === undefined) return [];
  const start = html("span", { class: "muted" }, words().labels.reviewStart);
  return [
    html("li", { class: "plain" }, start, bar(total, total)),
    ...turns.map((turn) => turnRow(turn, total)),
  ];
}

/** @type {(turn: ReviewedTurn, total: number) => HTMLElement} */
function turnRow(turn, total) {
  const { say } = words();
  // A later release may add grades.
  const grade = turn.grade && turn.grade in GRADE_LOOKS ? turn.grade : "none";
  const { symbol, tone } = GRADE_LOOKS[grade];
  const icon = html("span", { "aria-hidden": "true" }, `${symbol} `);
  const badge = html("span", { class: `badge ${tone}` }, icon, say.grade[grade]);
  const estimate = grade !== "none" && !turn.proven ? html("i", {}, `(${say.estimate})`) : "";
  const played = html(
    "span",
    { class: "played" },
    html("span", { class: "muted" }, `${turn.attempt}. `),
    html("b", { class: "code" }, turn.guess),
    ` ${scoreText(turn)}`,
  );
  const judgement = html("span", { class: "judgement" }, badge, " ", estimate, " ");
  judgement.append(alternative(turn), " ", chanceToWin(turn));
  return html("li", { class: tone }, played, bar(turn.secrets_after, total), judgement);
}

/** @param {ReviewedTurn} turn */
function alternative({ guess, best_guess, extra_guesses, grade }) {
  if (best_guess === null || best_guess === guess || grade === "best") return "";
  const { say } = words();
  const lead = extra_guesses === null ? say.unprovenGuess : say.betterGuess;
  const line = html("span", {}, `${lead} `, html("b", { class: "code" }, best_guess));
  if (extra_guesses) {
    const extra = extra_guesses < 0.01 ? "<0.01" : extra_guesses.toFixed(2);
    line.append(" ", html("span", { class: "muted" }, `(${say.extraGuesses(extra)})`));
  }
  return line;
}

/** @param {ReviewedTurn} turn */
function chanceToWin({ win_chance: best = null, chance_lost: lost = null }) {
  // Under a generous limit every turn would say 100%.
  if (best === null || lost === null || (best === 1 && lost === 0)) return "";
  const chance = lost === 0 ? percent(best) : `${percent(best)} → ${percent(best - lost)}`;
  return html("span", { class: "muted" }, words().say.chanceToWin(chance));
}

/**
 * The scale is logarithmic, since a good guess divides what is left.
 * @type {(left: number, total: number) => HTMLElement}
 */
function bar(left, total) {
  const width = `${(100 * Math.log1p(left)) / Math.log1p(total)}%`;
  return html(
    "span",
    { class: "bar", role: "img", "aria-label": words().say.secretsLeft(left) },
    svg("svg", {}, svg("rect", { width, height: "100%", rx: 4 })),
    html("b", {}, left.toLocaleString("en")),
  );
}
