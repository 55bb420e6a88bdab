// The API's types. `npm run api-types` makes `schema.d.ts` from `openapi.yaml`.

import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Game = Schemas["Game"];
export type CodeRules = Pick<Game, "length" | "zero" | "repeats">;
export type Rules = CodeRules & Pick<Game, "hard">;
export type Options = Rules & Pick<Game, "max_attempts">;
export type Score = Schemas["Score"];
export type Turn = Schemas["Turn"];
export type ScoredGuess = Omit<Turn, "attempt">;
export type Hint = Schemas["Hint"];
export type Explanation = Schemas["Explanation"];
export type KnownDigit = Schemas["KnownDigit"];
export type Fact = Schemas["Fact"];
export type Step = Schemas["Step"];
export type OtherCase = Schemas["OtherCase"];
export type Solution = Schemas["Solution"];
export type Review = Schemas["Review"];
export type ReviewedTurn = Schemas["ReviewedTurn"];
export type Puzzle = Schemas["Puzzle"];
export type PublicTurn = Schemas["PublicTurn"];
export type Profile = Schemas["Profile"];
export type Outcomes = Schemas["Outcomes"];
export type PlayedDay = Schemas["Day"];
export type ListedGame = Schemas["ListedGame"];
export type OpenGame = Schemas["OpenGame"];
export type GameResult = Schemas["GameResult"];
export type MonthTally = Schemas["MonthTally"];
export type League = Schemas["League"];
export type Row = Schemas["Row"];
export type Round = Schemas["Round"];

/** Why hard mode has refused a guess. */
export type Ruling = Required<
  Pick<Schemas["Problem"], "guess" | "attempt" | "earlier_guess" | "scored" | "would_score">
>;

/** `asRoom` adds the two flags, which decide what the player is called. */
export type Player = Schemas["Player"] & { facesComputer?: boolean; isStranger?: boolean };

/** A room as `asRoom` gives it. */
export interface Room extends Omit<Schemas["Room"], "mode" | "status" | "players"> {
  mode: Schemas["Mode"];
  status: "waiting" | "playing" | "finished";
  players: Player[];
}
