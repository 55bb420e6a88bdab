import type { Player } from "../api/types";
import { codeLength, count, countOrNull, flag, list, numberOrNull, object, text } from "./schema";
import { Stored } from "./stored";

const MOST_DIGITS = 5;

const digitCount = (json: unknown): number => Math.min(count(json), MOST_DIGITS);

const asPlayer = object<Omit<Player, "secret" | "facesComputer" | "isStranger">>({
  seat: count,
  name: text,
  computer: flag,
  status: text,
  attempts: count,
  elapsed_ms: numberOrNull,
  rank: countOrNull,
  wins: count,
  history: list(object({ attempt: count, guess: text, ball: digitCount, strike: digitCount })),
});

export const asResults = object({ code: text, length: codeLength, players: list(asPlayer) });
export type KeptResults = ReturnType<typeof asResults>;

/** The results of the challenges that this browser has sent. */
export const challenges = new Stored("challenges.v1", list(asResults));
