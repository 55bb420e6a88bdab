openapi: 3.1.0
info:
  title: number-baseball
  version: 1.0.0
  summary: A game server for number baseball (숫자 야구, Bulls and Cows).
  description: |
    The server hides a code, by default three different digits. A digit of a guess in the right place is a
    **strike**, and one that is in the secret but elsewhere is a **ball**. All strikes solves the game.
    To play here, run `POST /games`, copy the `id`, and send guesses to it.

    **Requests.** A body is read as UTF-8 JSON whatever its `Content-Type` says, up to 16 KiB. A byte order mark
    is skipped, an empty body is `{}`, and `null` for an optional field means absent. An unknown or repeated field
    is refused. A trailing slash and the letter case of an id make no difference.

    **Errors** are `application/problem+json` (RFC 9457). Branch on `code`; `detail` is for people.
    An error changes nothing, except that after `store_unavailable` the write may have happened.

    **Growth.** Replies may gain fields, and `status` and `code` may gain values. Ids are opaque.
    Later kinds of game may withhold the secret, hints and reviews.
servers:
  - url: .
    description: The server that this document came from.
security: []
tags:
  - name: games
    description: Playing. A game's id is its only credential, and nothing lists ids.
  - name: coach
    description: Hints and reviews. The solver sees the rules and the history, never the secret.
  - name: server
    description: Health, and this document.

paths:
  /games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a game
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewGame" }
            examples:
              classic: { summary: Three different digits, value: {} }
              harder: { summary: Four digits in ten attempts, value: { length: 4, max_attempts: 10 } }
              chosen: { summary: A secret for a friend, value: { secret: "280" } }
      responses:
        "201":
          description: The new game.
          headers:
            Location:
              description: "`/games/{id}`"
              required: true
              schema: { type: string }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                status: playing
                length: 3
                zero: anywhere
                repeats: false
                max_attempts: null
                attempts: 0
                hints_used: 0
                history: []
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2026-12-26T09:00:00Z"
          links:
            read: { operationId: getGame, parameters: { id: $response.body#/id } }
            guess: { operationId: makeGuess, parameters: { id: $response.body#/id } }
            hint: { operationId: getHint, parameters: { id: $response.body#/id } }
            giveUp: { operationId: giveUp, parameters: { id: $response.body#/id } }
            review: { operationId: getReview, parameters: { id: $response.body#/id } }
            delete: { operationId: deleteGame, parameters: { id: $response.body#/id } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /games/{id}:
    parameters: [{ $ref: "#/components/parameters/GameId" }]
    get:
      operationId: getGame
      tags: [games]
      summary: Read a game
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                status: playing
                length: 3
                zero: anywhere
                repeats: false
                max_attempts: null
                attempts: 1
                hints_used: 0
                history: [{ attempt: 1, guess: "238", ball: 1, strike: 1 }]
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2026-12-26T09:00:07Z"
        "404": { $ref: "#/components/responses/NotFound" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteGame
      tags: [games]
      summary: Delete a game
      responses:
        "204": { description: The game is gone. }
        "404": { $ref: "#/components/responses/NotFound" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /games/{id}/guesses:
    parameters: [{ $ref: "#/components/parameters/GameId" }]
    post:
      operationId: makeGuess
      tags: [games]
      summary: Make a guess
      description: |
        Every valid guess counts, the winning one and a repeated one included. A refused one does not.

        To retry safely, say which `attempt` the guess is meant to be. If that attempt already holds this code,
        the original reply comes again and nothing is counted, even after the game's end. If it is the next
        attempt, the guess is counted. Anything else is `attempt_mismatch`.

        A guess is judged in this order: the body's shape, the game's existence, a retry, `game_over`, the code,
        `attempt_mismatch`, `too_many_guesses`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Guess" }
            examples:
              plain: { summary: A guess, value: { guess: "238" } }
              safe: { summary: A guess that is safe to send twice, value: { guess: "238", attempt: 1 } }
      responses:
        "200":
          description: The guess's score.
          headers:
            Idempotent-Replayed:
              description: Present when this is the original reply to a guess that was already counted.
              schema: { type: string, const: "true" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuessResult" }
              example: { ball: 1, strike: 1, attempt: 1, solved: false }
        "400": { $ref: "#/components/responses/Malformed" }
        "404": { $ref: "#/components/responses/NotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /games/{id}/give-up:
    parameters: [{ $ref: "#/components/parameters/GameId" }]
    post:
      operationId: giveUp
      tags: [games]
      summary: Give up and see the secret
      description: Giving up again gives the same reply. A solved or lost game is `game_over`.
      responses:
        "200":
          description: The game, with its secret.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                status: gave_up
                length: 3
                zero: anywhere
                repeats: false
                max_attempts: null
                attempts: 1
                hints_used: 1
                history: [{ attempt: 1, guess: "238", ball: 1, strike: 1 }]
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2026-12-26T09:00:07Z"
                secret: "280"
        "400": { $ref: "#/components/responses/Malformed" }
        "404": { $ref: "#/components/responses/NotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /games/{id}/hints:
    parameters: [{ $ref: "#/components/parameters/GameId" }]
    post:
      operationId: getHint
      tags: [coach]
      summary: Ask for the best next guess
      description: |
        The best guess needs the fewest guesses on average, over all secrets still possible. Within a release, the
        same rules and history always give the same hint. On a game's last attempt the hint is the lowest possible
        secret, and not `optimal`.

        `hints_used` counts each turn once. If a guess lands while the hint is worked out, the reply is
        `attempt_mismatch` or `game_over`.
      responses:
        "200":
          description: The hint.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Hint" }
              example: { guess: "012", secrets_left: 720, could_win: true, optimal: true, expected_guesses: 4.965277777777778 }
        "400": { $ref: "#/components/responses/Malformed" }
        "404": { $ref: "#/components/responses/NotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /games/{id}/review:
    parameters: [{ $ref: "#/components/parameters/GameId" }]
    get:
      operationId: getReview
      tags: [coach]
      summary: See where a finished game lost ground
      responses:
        "200":
          description: One turn per guess.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Review" }
              example:
                secret: "280"
                attempts: 1
                turns:
                  - { attempt: 1, guess: "238", ball: 1, strike: 1, secrets_before: 720, secrets_after: 42, could_win: true, best_guess: "012", extra_guesses: 0.0 }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /solver:
    post:
      operationId: solve
      tags: [coach]
      summary: Get help with a game played elsewhere
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Position" }
            example:
              history: [{ guess: "134", ball: 0, strike: 0 }, { guess: "820", ball: 2, strike: 1 }]
      responses:
        "200":
          description: A hint, and the secrets still possible.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Solution" }
              example: { guess: "028", secrets_left: 3, could_win: true, optimal: true, expected_guesses: 2.0, candidates: ["028", "280", "802"] }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /healthz:
    get:
      operationId: checkHealth
      tags: [server]
      summary: Check that the process serves
      responses:
        "200": { $ref: "#/components/responses/Healthy" }

  /readyz:
    get:
      operationId: checkReadiness
      tags: [server]
      summary: Check that the store answers too
      responses:
        "200": { $ref: "#/components/responses/Healthy" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /openapi.yaml:
    get:
      operationId: getSpec
      tags: [server]
      summary: Download this document
      responses:
        "200":
          description: This document. `/docs` is its browsable form, and `/` the game's page.
          content:
            application/yaml: {}

components:
  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The `id` of a game.
      schema: { type: string, minLength: 1 }

  headers:
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: { type: integer, minimum: 1 }

  responses:
    Healthy:
      description: All is well.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Health" }
          example: { status: ok }
    Malformed:
      description: "`malformed_json`: the body is not JSON, or not UTF-8."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotFound:
      description: "`game_not_found`: the id is unknown, malformed or expired."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooSlow:
      description: "`request_timeout`: the body took over 10 s to arrive."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Conflict:
      description: |
        - `game_over`: a guess or hint after the end, or giving up a solved or lost game.
        - `attempt_mismatch`: the attempt is neither the next one nor a retry.
        - `game_in_progress`: a review before the end.
        - `too_many_guesses`: the game holds 10,000 guesses.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: "`body_too_large`: the body is over 16 KiB."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Invalid:
      description: |
        - `invalid_request`: a field is unknown, repeated, missing, of the wrong type or out of range.
        - `not_digits`, `wrong_length`, `repeated_digit`, `zero_not_allowed`: a bad code; the first that applies.
        - `contradictory_history`: `field` names the first entry that leaves no secret, as `history[2]`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            title: Unprocessable Content
            status: 422
            code: repeated_digit
            field: guess
            detail: The digit 1 appears more than once. Use 3 different digits, such as "012".
    RateLimited:
      description: "`rate_limited`: this address has created more games than `--games-per-hour` allows."
      headers: { Retry-After: { $ref: "#/components/headers/RetryAfter" } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Internal:
      description: "`internal`: a fault in the server. The cause is in its log alone."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unavailable:
      description: |
        - `store_full`: the store is at `--max-games`, or its disk or Redis's memory is full. No game is evicted to make room.
        - `store_unavailable`: the write may have happened, so retry a guess with its `attempt`.
        - `solver_busy`: the solver's queue is full.
      headers: { Retry-After: { $ref: "#/components/headers/RetryAfter" } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }

  schemas:
    Code:
      description: A code in a reply.
      type: string
      pattern: "^[0-9]{3,5}$"
    CodeInput:
      description: |
        A code in a request: `"012"`, `[0, 1, 2]`, `["0", "1", "2"]`, or a number such as `123`, which cannot have a
        leading zero. ASCII and full-width digits are digits. Spaces, commas and invisible format characters are skipped.
      oneOf:
        - type: string
        - { type: integer, minimum: 0 }
        - type: array
          items: { oneOf: [{ type: integer, minimum: 0, maximum: 9 }, { type: string }] }
    LengthOption:
      description: How many digits a code has; 3 if absent.
      type: [integer, "null"]
      enum: [3, 4, 5, null]
    ZeroOption:
      description: Where the digit 0 may stand; `anywhere` if absent.
      type: [string, "null"]
      enum: [anywhere, not_first, never, null]
    RepeatsOption:
      description: |
        Whether a code may use a digit twice; `false` if absent.
        Each digit of the secret is matched at most once, strikes first.
      type: [boolean, "null"]

    NewGame:
      type: object
      additionalProperties: false
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        max_attempts:
          description: The game is lost after this many wrong guesses; no limit if absent.
          type: [integer, "null"]
          minimum: 1
          maximum: 10000
        secret:
          description: For tests, or for a friend to guess. If absent, every allowed code is equally likely.
          oneOf: [{ $ref: "#/components/schemas/CodeInput" }, { type: "null" }]
    Guess:
      type: object
      additionalProperties: false
      required: [guess]
      properties:
        guess: { $ref: "#/components/schemas/CodeInput" }
        attempt:
          description: Which attempt this is meant to be, counted from 1.
          type: [integer, "null"]
          minimum: 1
    Position:
      type: object
      additionalProperties: false
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        history:
          description: A game's own `history` can be sent as it is.
          type: [array, "null"]
          maxItems: 100
          items: { $ref: "#/components/schemas/PositionTurn" }
    PositionTurn:
      type: object
      additionalProperties: false
      required: [guess, ball, strike]
      properties:
        guess: { $ref: "#/components/schemas/CodeInput" }
        ball: { type: integer, minimum: 0 }
        strike: { type: integer, minimum: 0 }
        attempt: { description: Not used., type: [integer, "null"], minimum: 1 }

    Game:
      type: object
      required: [id, status, length, zero, repeats, max_attempts, attempts, hints_used, history, created_at, expires_at]
      properties:
        id: { description: Opaque. Whoever has it can play the game., type: string }
        status: { $ref: "#/components/schemas/GameStatus" }
        length: { type: integer, enum: [3, 4, 5] }
        zero: { type: string, enum: [anywhere, not_first, never] }
        repeats: { type: boolean }
        max_attempts: { type: [integer, "null"], minimum: 1 }
        attempts: { description: Guesses counted so far., type: integer, minimum: 0 }
        hints_used: { description: Turns at which a hint was given., type: integer, minimum: 0 }
        history: { type: array, items: { $ref: "#/components/schemas/Turn" } }
        created_at: { type: string, format: date-time }
        expires_at:
          description: One `--ttl` after the last change. A read, a replay and a refusal change nothing.
          type: string
          format: date-time
        secret: { $ref: "#/components/schemas/Code", description: Only once the game is over. }
    GameStatus:
      description: "`playing`, `solved`, `lost` or `gave_up`. It may gain values."
      type: string
      examples: [playing, solved, lost, gave_up]
    Turn:
      type: object
      required: [attempt, guess, ball, strike]
      properties:
        attempt: { type: integer, minimum: 1 }
        guess: { $ref: "#/components/schemas/Code" }
        ball: { type: integer, minimum: 0 }
        strike: { type: integer, minimum: 0 }
    GuessResult:
      type: object
      required: [ball, strike, attempt, solved]
      properties:
        ball: { description: Right digits in the wrong place., type: integer, minimum: 0 }
        strike: { description: Right digits in the right place., type: integer, minimum: 0 }
        attempt: { description: Which attempt this was., type: integer, minimum: 1 }
        solved: { type: boolean }
        attempts_left: { description: Only in a game with `max_attempts`., type: integer, minimum: 0 }
        secret: { $ref: "#/components/schemas/Code", description: Only on the guess that loses. }
    Hint:
      type: object
      required: [guess, secrets_left, could_win, optimal, expected_guesses]
      properties:
        guess: { $ref: "#/components/schemas/Code" }
        secrets_left: { description: How many secrets are still possible., type: integer, minimum: 1 }
        could_win: { description: Whether `guess` is one of them., type: boolean }
        optimal: { description: Whether `guess` is proven best., type: boolean }
        expected_guesses:
          description: The average number still needed, this one included, unrounded. `null` unless `optimal`.
          type: [number, "null"]
    Solution:
      allOf:
        - $ref: "#/components/schemas/Hint"
        - type: object
          required: [candidates]
          properties:
            candidates:
              description: The first 100 possible secrets, ascending.
              type: array
              items: { $ref: "#/components/schemas/Code" }
    Review:
      type: object
      required: [secret, attempts, turns]
      properties:
        secret: { $ref: "#/components/schemas/Code" }
        attempts: { type: integer, minimum: 0 }
        turns: { type: array, items: { $ref: "#/components/schemas/ReviewedTurn" } }
    ReviewedTurn:
      allOf:
        - $ref: "#/components/schemas/Turn"
        - type: object
          required: [secrets_before, secrets_after, could_win, best_guess, extra_guesses]
          properties:
            secrets_before: { type: integer, minimum: 1 }
            secrets_after: { type: integer, minimum: 1 }
            could_win: { description: Whether the guess was a possible secret., type: boolean }
            best_guess:
              description: The hint for this position. `null` once the review's budget of work is spent.
              oneOf: [{ $ref: "#/components/schemas/Code" }, { type: "null" }]
            extra_guesses:
              description: |
                How many more guesses the player's choice needs on average than the best one:
                0 for any equally good guess, and `null` where that is not proven.
              type: [number, "null"]
              minimum: 0
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string }
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: { description: The name of the HTTP status., type: string }
        status: { type: integer }
        code: { $ref: "#/components/schemas/ErrorCode" }
        field: { description: Present when one field is at fault., type: string }
        detail: { description: What was wrong and what would be right. Its wording may change., type: string }
    ErrorCode:
      description: |
        The cause, for programs. It may gain values. Besides those that each operation lists, an unknown route is
        404 `not_found`, and a wrong method is 405 `method_not_allowed`, with `Allow`.
      type: string
      examples:
        - malformed_json
        - game_not_found
        - not_found
        - method_not_allowed
        - request_timeout
        - game_over
        - attempt_mismatch
        - game_in_progress
        - too_many_guesses
        - body_too_large
        - invalid_request
        - not_digits
        - wrong_length
        - repeated_digit
        - zero_not_allowed
        - contradictory_history
        - rate_limited
        - internal
        - store_full
        - solver_busy
        - store_unavailable
        - not_allowed
        - hints_off
        - room_not_found
        - puzzle_not_found
        - room_over
        - room_full
        - name_taken
        - too_few_players
        - not_started
        - waiting_for_opponent
        - room_in_progress
        - puzzle_closed
        - bad_name
        - too_many_streams
