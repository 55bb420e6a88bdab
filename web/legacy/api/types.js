// The parts of the API's JSON that the page reads. `openapi.yaml` describes all of it.

/**
 * @typedef {object} Rules
 * @property {number} length
 * @property {"anywhere" | "not_first" | "never"} zero
 * @property {boolean} repeats
 * @property {boolean} [hard] some stored formats keep it under a key of its own
 */

/** @typedef {Rules & { max_attempts: number | null }} Options */
/** @typedef {{ ball: number, strike: number }} Score */
/** @typedef {Score & { guess: string }} ScoredGuess */
/** @typedef {ScoredGuess & { attempt: number }} Turn */
/** @typedef {{ guess: string, attempt: number, earlier_guess: string, scored: Score, would_score: Score }} Ruling */
/** @typedef {Score & { attempt: number, solved: boolean, attempts_left?: number }} Result */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {string} status `waiting` and `playing` go on; any other is an end
 * @property {number} attempts
 * @property {number} hints_used
 * @property {Turn[]} history
 * @property {string} expires_at
 * @property {string} [secret]
 * @property {string} [daily]
 * @property {string} [league]
 * @property {number} [round]
 * @property {string} [room]
 * @property {number} [seat]
 * @property {string} [own_secret]
 */

/** @typedef {Options & Progress} Game */

/**
 * @typedef {object} Hint
 * @property {string} guess
 * @property {number} secrets_left
 * @property {boolean} could_win
 * @property {boolean} optimal
 * @property {number | null} expected_guesses
 * @property {number | null} [win_chance]
 */

/** @typedef {Hint & { candidates: string[] }} Solution */

/**
 * @typedef {object} Judgement
 * @property {number} secrets_before
 * @property {number} secrets_after
 * @property {string | null} best_guess
 * @property {number | null} extra_guesses
 * @property {number | null} [win_chance]
 * @property {number | null} [chance_lost]
 * @property {"best" | "good" | "inaccuracy" | "mistake" | null} grade
 * @property {boolean} proven
 */

/**
 * @typedef {object} Summary
 * @property {number} extra_guesses
 * @property {number} luck
 * @property {number} [chance_lost]
 * @property {number} [chance_from_luck]
 * @property {boolean} proven
 */

/** @typedef {Turn & Judgement} ReviewedTurn */
/** @typedef {{ turns: ReviewedTurn[], summary: Summary | null }} Review */

/** @typedef {Score & { attempt: number, guess?: string }} PublicTurn */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {boolean} computer
 * @property {string} status
 * @property {number} attempts
 * @property {number | null} elapsed_ms
 * @property {number | null} rank
 * @property {number} wins
 * @property {PublicTurn[]} history
 * @property {string | null} [secret]
 * @property {boolean} [facesComputer] the page adds this
 * @property {boolean} [isStranger] and this
 */

/**
 * @typedef {object} RoomState
 * @property {string} code
 * @property {"race" | "duel"} mode
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} revision
 * @property {number} round
 * @property {number} max_attempts
 * @property {number} time_limit
 * @property {number} grace
 * @property {"player" | "host" | "now" | null} start
 * @property {"easy" | "normal" | "perfect" | null} computer
 * @property {boolean} [quick_match]
 * @property {boolean} chosen_secret
 * @property {boolean} locked
 * @property {boolean} called_off
 * @property {string} [call_off_reason]
 * @property {number | null} ms_left
 * @property {string | null} next_room
 * @property {string} expires_at
 * @property {Player[]} players
 * @property {string} [link]
 */

/** @typedef {Rules & RoomState} Room */
/** @typedef {Options & { mode: string, time_limit?: number, grace?: number, start?: string, secret?: string, computer?: string }} RoomOptions */

/** @typedef {{ finished: number, histogram: number[] }} Puzzle */

/** @typedef {{ won: number, drawn: number, lost: number }} Outcomes */
/** @typedef {{ date: string, attempts: number }} PlayedDay `attempts` is 0 if it was not solved */
/** @typedef {{ game: string, kind: string, room?: string, daily?: string, league?: string, round?: number, attempts: number }} OpenGame */

/**
 * @typedef {object} Ending
 * @property {string} finished_at
 * @property {string} status
 * @property {string} [outcome]
 * @property {number} hints_used
 * @property {string} [secret]
 * @property {string[]} guesses
 */

/** @typedef {OpenGame & Options & Ending} PastGame */

/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {boolean} durable
 * @property {Rules[]} solo each has the fields of a tally too
 * @property {Outcomes} duels
 * @property {Record<string, Outcomes>} computer
 * @property {{ played: number, won: number }} races
 * @property {{ days: PlayedDay[] }} daily
 * @property {OpenGame[]} open
 * @property {{ room: string, host_key: string }[]} hosting
 * @property {OwnLeague[]} leagues
 * @property {PastGame[]} results
 * @property {string[]} imports
 * @property {string} [public_url]
 */

/** @typedef {{ code: string, name: string, kind: string, closed: boolean, member?: number, host_key?: string }} OwnLeague */

export {};
