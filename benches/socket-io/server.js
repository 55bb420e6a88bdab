// The benchmark's peer: `node server.js DUELS` serves that many duels, whose secrets are all 280.
// A guess is checked, scored and acknowledged, and both players get the room as our API shows it.
import { createServer } from "node:http";
import { Server } from "socket.io";

/**
 * @typedef {{ attempt: number, guess: string, ball: number, strike: number }} Turn
 * @typedef {{ seat: number, name: string, secret: string, history: Turn[] }} Player
 * @typedef {{ code: string, revision: number, deadline: number, players: Player[] }} Duel
 */

const MAX_ATTEMPTS = 20;
const INNING_MS = 600_000;
const TTL_MS = 86_400_000;

/** @type {Duel[]} */
const duels = Array.from({ length: Number(process.argv[2]) }, (_, number) => ({
  code: String(number).padStart(10, "0"),
  revision: 3,
  deadline: Date.now() + INNING_MS,
  players: [1, 2].map((seat) => ({ seat, name: `Player ${seat}`, secret: "280", history: [] })),
}));

/** @param {Duel} duel */
const inningsPlayed = (duel) => Math.min(...duel.players.map(({ history }) => history.length));

/** @param {Duel} duel */
const view = (duel) => ({
  code: duel.code,
  mode: "duel",
  status: "playing",
  revision: duel.revision,
  round: 1,
  length: 3,
  zero: "anywhere",
  repeats: false,
  hard: false,
  max_attempts: MAX_ATTEMPTS,
  time_limit: INNING_MS / 1000,
  grace: 0,
  start: null,
  computer: null,
  chosen_secret: false,
  locked: false,
  called_off: false,
  ms_left: duel.deadline - Date.now(),
  next_room: null,
  expires_at: new Date(duel.deadline + TTL_MS).toISOString(),
  players: duel.players.map(({ seat, name, history }) => ({
    seat,
    name,
    computer: false,
    status: "playing",
    attempts: history.length,
    elapsed_ms: null,
    rank: null,
    wins: 0,
    history: history.slice(0, inningsPlayed(duel)),
  })),
});

/**
 * @param {Duel} duel
 * @param {Player} player
 * @param {string} guess
 */
function play(duel, player, guess) {
  if (!/^\d{3}$/.test(guess) || new Set(guess).size < 3) return { code: "invalid_request" };
  if (player.history.length > inningsPlayed(duel)) return { code: "waiting_for_opponent" };
  const strike = [...guess].filter((digit, place) => digit === player.secret[place]).length;
  const ball = [...guess].filter((digit) => player.secret.includes(digit)).length - strike;
  const attempt = player.history.length + 1;
  player.history.push({ attempt, guess, ball, strike });
  duel.revision += 1;
  if (attempt === inningsPlayed(duel)) duel.deadline = Date.now() + INNING_MS;
  return { ball, strike, attempt, solved: strike === 3, attempts_left: MAX_ATTEMPTS - attempt };
}

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });
// Socket.IO's guide to memory use advises letting go of each connection's first request.
io.engine.on("connection", (connection) => (connection.request = null));
io.on("connection", (socket) => {
  const duel = duels[socket.handshake.auth.room];
  const player = duel.players[socket.handshake.auth.seat];
  socket.join(duel.code);
  socket.emit("room", view(duel));
  socket.on("guess", (guess, acknowledge) => {
    const result = play(duel, player, guess);
    acknowledge(result);
    if (!result.code) io.to(duel.code).emit("room", view(duel));
  });
});
http.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(`listening on http://127.0.0.1:${http.address().port}`);
});
