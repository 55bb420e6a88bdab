// Picks what a hint says first, since all that is known would not fit in a sentence.

import type { Fact, Game, Step } from "../../api/types";
import { words } from "../language";
import { clausesOf, describeStep } from "./sentences";

const MAX_CLAUSES = 3;

/** The strongest things that the steps prove, and the turns that prove those. */
export function highlightsOf(steps: Step[], game: Game): { text: string; turns: number[] } {
  const { labels, reason } = words();
  const all = steps.flatMap(({ facts }) => facts);
  const isPlaced = (digit: number) => all.some((fact) => fact.digit === digit && fact.is === "at");
  const strong = all.filter(
    ({ digit, is }) => is !== "not_at" && !(is === "present" && isPlaced(digit)),
  );
  const candidates = strong.length > 0 ? strong : all;
  const clauses = clausesOf(candidates, game.length).slice(0, MAX_CLAUSES);
  const isSaid = ({ digit }: Fact) => clauses.some(({ digits }) => digits.includes(digit));
  const used = stepsBehind(candidates.filter(isSaid), steps);
  const turns = used.flatMap((step) => step.turns);
  const [step] = used;
  if (!step) return { text: labels.nothingProven, turns };
  const isShort = turns.length === 1 && clausesOf(step.facts, game.length).length <= MAX_CLAUSES;
  return {
    text: isShort ? describeStep(step, game.history, "guess") : reason.markedShow(clauses),
    turns,
  };
}

/** The steps that prove these facts, and those that they in turn rest on. */
function stepsBehind(facts: Fact[], steps: Step[]): Step[] {
  const keyOf = ({ digit, is, place }: Fact) => `${digit} ${is} ${place}`;
  const needed = new Set(facts.map(keyOf));
  const used: Step[] = [];
  for (const step of [...steps].reverse()) {
    if (!step.facts.some((fact) => needed.has(keyOf(fact)))) continue;
    used.push(step);
    for (const fact of step.given ?? []) needed.add(keyOf(fact));
  }
  return used;
}
