// Every call here is safe to repeat: at worst a lost reply to `createGame` leaves a game unplayed.

import { mayRestoreKey } from "./key-cookie";
import { withPlayerKey, currentPlayer } from "./players";
import { client, ignoring, once, retrying } from "./request";
import type { CodeRules, Game, GameResult, Options, Rules, Schemas, ScoredGuess } from "./types";

const ofGame = (id: string) => ({ params: { path: { id } } });
const ofDate = (date: string) => ({ params: { path: { date } } });

/** Gives the game, and the player's key if it was made with one. */
export async function createGame(body: Options): Promise<{ game: Game; key: string }> {
  // A first visit does not wait for the cookie. In the rare case that it has a key, the game is made again.
  if (mayRestoreKey()) {
    const anonymous = retrying(() => client.POST("/games", { body }));
    const [game, { key }] = await Promise.all([anonymous, currentPlayer()]);
    if (!key) return { game, key };
  }
  let key = "";
  const game = await withPlayerKey((headers) => {
    key = headers["Player-Key"] ?? "";
    return client.POST("/games", { body, headers });
  });
  return { game, key };
}

export const getGame = (id: string) => retrying(() => client.GET("/games/{id}", ofGame(id)));

/** One try, for a caller that can do without the answer or has retries of its own. */
export const peekAtGame = (id: string) => once(client.GET("/games/{id}", ofGame(id)));

/** One try. With `attempt`, the server replays a guess that it has already counted. */
export const sendGuess = (id: string, guess: string, attempt: number) =>
  once(client.POST("/games/{id}/guesses", { ...ofGame(id), body: { guess, attempt } }));

export const giveUp = (id: string) =>
  retrying(() => client.POST("/games/{id}/give-up", ofGame(id)));

export const deleteGame = (id: string) =>
  retrying(() => client.DELETE("/games/{id}", ofGame(id))).catch(ignoring("game_not_found"));

export const getHint = (id: string) =>
  retrying(() => client.POST("/games/{id}/hints", { ...ofGame(id), body: { explain: true } }));

export const getReview = (id: string) =>
  retrying(() => client.GET("/games/{id}/review", ofGame(id)));

export type PastGame = Options & Pick<GameResult, "secret" | "guesses">;

function reviewBody({ length, zero, repeats, hard, max_attempts, guesses, secret = "" }: PastGame) {
  return { length, zero, repeats, hard, max_attempts, secret, guesses };
}

export const reviewPastGame = (game: PastGame) =>
  retrying(() => client.POST("/solver/review", { body: reviewBody(game) }));

/** This waits for all other work on the server, so it has no timeout. It ends with `until`. */
export const reviewInBackground = (game: PastGame, until: AbortSignal) =>
  retrying(() =>
    client.POST("/solver/review", {
      body: { ...reviewBody(game), background: true },
      fetch: (request) => fetch(request, { signal: until }),
    }),
  );

export const solve = (options: Rules | Options, history: ScoredGuess[]) =>
  retrying(() => client.POST("/solver", { body: { ...options, history } }));

export const explainHistory = ({ length, zero, repeats }: CodeRules, history: ScoredGuess[]) =>
  retrying(() => client.POST("/solver/explain", { body: { length, zero, repeats, history } }));

export const makeRiddles = (body: Schemas["NewRiddles"]) =>
  retrying(() => client.POST("/riddles", { body }));

export const createDailyGame = (date: string) =>
  withPlayerKey((headers) => client.POST("/daily/{date}/games", { ...ofDate(date), headers }));

export const createPracticeGame = (date: string) =>
  withPlayerKey((headers) =>
    client.POST("/daily/{date}/games", { ...ofDate(date), body: { practice: true }, headers }),
  );

export const getPuzzle = (date: string) =>
  retrying(() => client.GET("/daily/{date}", ofDate(date)));
