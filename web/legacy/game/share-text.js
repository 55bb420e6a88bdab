/** @import { Game, Score } from "../api/types.js" */
import { words } from "../text/language.js";
import { address, pageUrl } from "./address.js";
import { scoreText } from "./notation.js";

const MAX_LINES = 12;

/**
 * A finished game as a few lines for a chat. It holds no guess, no secret and no link to the game.
 * @param {Game} game
 */
export function shareText(game) {
  const { labels, say } = words();
  const summary = [
    game.status === "solved" ? say.sharedWin(game.attempts) : say.sharedLoss(game.attempts),
    game.hints_used > 0 && `💡 ${say.hintsUsed(game.hints_used)}`,
    address.value.challenge && labels.challengeGame,
  ];
  return [
    `⚾ ${labels.title} · ${say.options(game)}`,
    summary.filter(Boolean).join(" · "),
    ...(game.attempts > MAX_LINES ? ["⋮"] : []),
    ...scoreLines(game.history.slice(-MAX_LINES), game.length),
    pageUrl(),
  ].join("\n");
}

/** @type {(scores: Score[], length: number) => string[]} */
export const scoreLines = (scores, length) =>
  scores.map(({ ball, strike }) => {
    const lamps = "🟢".repeat(ball) + "🟡".repeat(strike) + "⚫".repeat(length - ball - strike);
    return `${lamps} ${scoreText({ ball, strike })}`;
  });
