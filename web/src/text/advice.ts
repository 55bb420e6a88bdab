// The coach's numbers, put into words.

import type { Hint, Schemas } from "../api/types";
import { words } from "./language";

type Summary = Schemas["ReviewSummary"];

/** Says how good a suggested guess is, claiming no more than the solver proved. */
export function describeAdvice(hint: Hint): string {
  const { say } = words();
  if (hint.secrets_left === 1) return say.onlySecret;
  return hint.could_win ? describeProof(hint) : `${describeProof(hint)} ${say.cannotWin}`;
}

function describeProof({ optimal, expected_guesses, win_chance = null }: Hint): string {
  const { say } = words();
  if (!optimal || expected_guesses === null) return say.notProvenBest;
  const average = expected_guesses.toFixed(2);
  if (win_chance === null) return say.provenBest(average);
  // Lost games stop at the limit and lower the average, so the chance to win is shown instead.
  return win_chance === 1 ? say.provenWin(average) : say.provenChance(percent(win_chance));
}

/** What the player's choices cost, and how kind the secret was. */
export function describeSkillAndLuck(summary: Summary): string {
  const { say } = words();
  const { extra_guesses, chance_lost = 0, proven } = summary;
  const isFlawless = extra_guesses === 0 && chance_lost === 0;
  const skill = isFlawless
    ? say.flawless
    : say.choicesCost(tenths(extra_guesses), percentagePoints(chance_lost));
  return `${skill}. ${describeLuck(summary)}${proven ? "" : ` (${say.estimate})`}.`;
}

/**
 * Where the limit made a difference, luck is told as a chance. A win on the last attempt may have
 * saved no guess, and still be a great stroke of luck.
 */
function describeLuck({ luck, chance_from_luck: chance = 0 }: Summary): string {
  const { say } = words();
  if (percentagePoints(chance))
    return (chance > 0 ? say.chanceGiven : say.chanceTaken)(percentagePoints(chance));
  if (tenths(luck)) return (luck > 0 ? say.guessesSaved : say.guessesAdded)(tenths(luck));
  return say.fairSecret;
}

/** Rounding never makes a chance look certain or hopeless when it is not. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

/** The size of a number of guesses to one decimal, or nothing if that is 0.0. */
const tenths = (guesses: number): string =>
  Math.abs(guesses) < 0.05 ? "" : Math.abs(guesses).toFixed(1);

/** The size of a change in a chance, in whole percentage points. */
export const percentagePoints = (change: number): number => Math.round(100 * Math.abs(change));
