// The API's limits that the page's forms and messages name.

import type { CodeRules } from "./types";

export const MAX_ATTEMPTS = 10_000;
export const ROOM_ATTEMPTS = { usual: 20, most: 30 };
export const MAX_NAME_LENGTH = 20;
export const MAX_LEAGUE_NAME_LENGTH = 40;
export const MAX_MEMBERS = 100;
export const SERIES = { usualRounds: 10, mostRounds: 1000, usualAttempts: 12 };
export const ROOM_SEATS = { duel: 2, race: 50 };
export const COMPUTER_LEVELS = ["easy", "normal", "perfect"] as const;
/** The longest history that the solver takes. */
export const MAX_SOLVER_TURNS = 100;

export const hasSkillPoints = ({ length, repeats }: CodeRules): boolean =>
  length === 3 || (length === 4 && !repeats);
