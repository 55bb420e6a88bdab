// A challenge's results as its sender last saw them, kept for when the room has expired.

/** @import { Player, Room } from "../../api/types.js" */
import { asCount, asList, asRecord, asRules, asText } from "../../storage/parse.js";
import { placeIn } from "../../storage/rooms.js";
import { Stored } from "../../storage/stored.js";

const MAX_CHALLENGES = 40;

const challenges = new Stored("number-baseball.challenges.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ code, length, players }) => ({
      code: asText(code),
      length: asRules({ length }).length,
      players: asList(players).map(asRecord).map(asPlayer),
    })),
);

/** @type {(json: Record<string, unknown>) => Player} */
function asPlayer({ seat, name, status, elapsed_ms, rank, history }) {
  const turns = asList(history).map(asRecord).map(asTurn);
  return {
    seat: asCount(seat),
    name: asText(name),
    computer: false,
    status: asText(status),
    attempts: turns.length,
    elapsed_ms: elapsed_ms === null ? null : asCount(elapsed_ms),
    rank: asCount(rank) || null,
    wins: 0,
    history: turns,
  };
}

/** @type {(json: Record<string, unknown>, index: number) => Player["history"][0]} */
function asTurn({ guess, ball, strike }, index) {
  const score = { ball: Math.min(asCount(ball), 5), strike: Math.min(asCount(strike), 5) };
  return { attempt: index + 1, ...score, ...(asText(guess) ? { guess: asText(guess) } : {}) };
}

/** @param {string} code */
export const keptResults = (code) => challenges.value.find((kept) => kept.code === code);

/** @param {string} code */
export const forgetResults = (code) =>
  challenges.update((all) => all.filter((kept) => kept.code !== code));

/**
 * It keeps nothing but a challenge that this browser sent, and that somebody has played.
 * @param {Room} room
 */
export function keepResults({ code, start, length, players }) {
  if (start !== "now" || !placeIn(code).hostKey) return;
  if (players.length === 0) return forgetResults(code);
  const kept = { code, length, players: players.map(asRecord).map(asPlayer) };
  challenges.update((all) =>
    [...all.filter((other) => other.code !== code), kept].slice(-MAX_CHALLENGES),
  );
}
