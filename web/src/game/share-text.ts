// Results as a few lines for a chat. They hold no guess, no secret and no link to the game.

import type { Game, Score } from "../api/types";
import { inParts } from "../text/compose";
import { words } from "../text/language";
import { address } from "./address";
import { pageUrl } from "./links";
import { scoreText } from "./notation";

const MAX_LINES = 12;

export function shareText(game: Game): string {
  const { labels, say } = words();
  return [
    `⚾ ${labels.title} · ${say.options(game)}`,
    inParts(
      game.status === "solved" ? say.sharedWin(game.attempts) : say.sharedLoss(game.attempts),
      game.hints_used > 0 && `💡 ${say.hintsUsed(game.hints_used)}`,
      address.value.challenge && labels.challengeGame,
      game.practice && `${labels.practice} ${game.daily}`,
    ),
    ...(game.attempts > MAX_LINES ? ["⋮"] : []),
    ...scoreLines(game.history.slice(-MAX_LINES), game.length),
    pageUrl(),
  ].join("\n");
}

export const scoreLines = (scores: Score[], length: number): string[] =>
  scores.map(({ ball, strike }) => {
    const lamps = "🟢".repeat(ball) + "🟡".repeat(strike) + "⚫".repeat(length - ball - strike);
    return `${lamps} ${scoreText({ ball, strike })}`;
  });
