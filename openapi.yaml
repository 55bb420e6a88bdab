openapi: 3.1.0
info:
  title: number-baseball
  version: 2.0.0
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

    **Together.** Joining a room or starting the daily puzzle gives an ordinary game, so there is one way to guess.
    Anyone may join twice, and `/solver` is public: standings rest on trust.

    **Players** are optional. A game that is made or joined with a `Player-Key` counts in that player's profile.
servers:
  - url: .
    description: The server that this document came from.
security: []
tags:
  - name: games
    description: Playing. A game's id is its only credential, and nothing lists ids.
  - name: rooms
    description: Races and duels. A room's code lets anyone watch and join; anything else takes a key.
  - name: daily
    description: One secret a day, the same for everyone.
  - name: players
    description: One optional key that carries games, streaks and statistics to any device. Nothing lists players.
  - name: leagues
    description: A table that lasts, for up to 100 players. A league's code lets anyone read it, and any player join.
  - name: coach
    description: Hints, reviews, explanations and riddles. The solver sees the rules and the history, never the secret.
  - name: server
    description: Health, and this document.

paths:
  /games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a game
      parameters: [{ $ref: "#/components/parameters/OptionalPlayerKey" }]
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
            Location: { $ref: "#/components/headers/GameLocation" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                status: playing
                length: 3
                zero: anywhere
                repeats: false
                hard: false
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
        "403": { $ref: "#/components/responses/BadPlayerKey" }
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
                hard: false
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
      description: |
        In a room this frees the seat and the name while the room waits, or for an unsolved game in an unfinished
        `start: now` race, which with a `Player-Key` must have had no move. Otherwise the player stays listed,
        and a running game is given up.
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

        A guess is judged in this order: the body's shape, the game's existence, a retry, `game_over`, `not_started`,
        the code, `attempt_mismatch`, `too_many_guesses`, `waiting_for_opponent`, `ruled_out`.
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
      description: Giving up again gives the same reply. A game that ended in another way is `game_over`.
      responses:
        "200":
          description: The game, with its secret unless a room withholds it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                status: gave_up
                length: 3
                zero: anywhere
                repeats: false
                hard: false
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
        The best guess needs the fewest guesses on average, over all secrets still possible. With `max_attempts` it
        is the one that wins against the most secrets in the attempts left, and among those the one that makes the
        fewest guesses. Within a release, the same options and history always give the same hint.

        `hints_used` counts each turn once. If a guess lands while the hint is worked out, the reply is
        `attempt_mismatch` or `game_over`.
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HintRequest" }
            example: {}
      responses:
        "200":
          description: The hint.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Hint" }
              example: { guess: "012", secrets_left: 720, could_win: true, optimal: true, expected_guesses: 4.965277777777778 }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/HintsOff" }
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
                  - { attempt: 1, guess: "238", ball: 1, strike: 1, secrets_before: 720, secrets_after: 42, could_win: true, best_guess: "012", extra_guesses: 0.0, grade: best, proven: true }
                summary: { par: 4.965277777777778, extra_guesses: 0.0, luck: 0.4652777777777777, proven: true }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms:
    post:
      operationId: createRoom
      tags: [rooms]
      summary: Make a room for a race or a duel
      description: |
        Pass the `code` on to those who should play or watch, and keep the `host_key`: only a player's `/me` repeats it.
        The host is not seated until they join like anyone else.
      parameters:
        - $ref: "#/components/parameters/OptionalPlayerKey"
        - $ref: "#/components/parameters/CreationKey"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewRoom" }
            examples:
              race: { summary: A race that any two players can start, value: {} }
              lesson: { summary: A race that the host starts, value: { start: host, length: 4, time_limit: 300 } }
              challenge: { summary: A secret for friends to try in their own time, value: { start: now, secret: "280" } }
              duel: { summary: A duel between two people, value: { mode: duel, grace: 1800 } }
              computer: { summary: A duel against the computer, value: { mode: duel, computer: normal } }
      responses:
        "201":
          description: The new room, with the host's key.
          headers:
            Idempotent-Replayed: { $ref: "#/components/headers/Replayed" }
            Location:
              description: "`/rooms/{code}`, after a trusted proxy's `X-Forwarded-Prefix` if there is one."
              required: true
              schema: { type: string }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CreatedRoom" }
              example:
                code: 7KQ2MX9D4B
                mode: race
                status: waiting
                revision: 1
                round: 1
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 20
                time_limit: 600
                grace: 0
                start: player
                computer: null
                chosen_secret: false
                locked: false
                called_off: false
                ms_left: null
                next_room: null
                expires_at: "2026-12-26T09:00:00Z"
                players: []
                host_key: 5f1c0e7a9b3d4c62a8e4f09d7b16c3e5
          links:
            read: { operationId: getRoom, parameters: { code: $response.body#/code } }
            watch: { operationId: watchRoom, parameters: { code: $response.body#/code } }
            join: { operationId: joinRoom, parameters: { code: $response.body#/code } }
            start: { operationId: startRoom, parameters: { code: $response.body#/code } }
            finish: { operationId: finishRoom, parameters: { code: $response.body#/code } }
            change: { operationId: changeRoom, parameters: { code: $response.body#/code } }
            delete: { operationId: deleteRoom, parameters: { code: $response.body#/code } }
            rematch: { operationId: rematch, parameters: { code: $response.body#/code } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}:
    parameters: [{ $ref: "#/components/parameters/RoomCode" }]
    get:
      operationId: getRoom
      tags: [rooms]
      summary: Read a room
      responses:
        "200":
          description: The room, which is the same for everyone who looks.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Room" }
              example:
                code: 7KQ2MX9D4B
                mode: race
                status: playing
                revision: 4
                round: 1
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 20
                time_limit: 600
                grace: 0
                start: player
                computer: null
                chosen_secret: false
                locked: false
                called_off: false
                ms_left: 593000
                next_room: null
                expires_at: "2026-12-26T09:10:00Z"
                players:
                  - seat: 1
                    name: 민아
                    computer: false
                    status: playing
                    attempts: 1
                    elapsed_ms: null
                    rank: null
                    wins: 0
                    history: [{ attempt: 1, ball: 1, strike: 1 }]
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: changeRoom
      tags: [rooms]
      summary: Lock or unlock a room (host)
      description: |
        A new join to a locked room is `room_locked`. Its players play on, a repeated join still gets its seat, and
        anyone can watch. A rematch starts unlocked.
      security: [{ key: [] }, { roomKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RoomChange" }
            example: { locked: true }
      responses:
        "200":
          description: The room.
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteRoom
      tags: [rooms]
      summary: Delete a room (host)
      description: The room, its games and its streams end. A duel between people that is running can be deleted only with the admin key.
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "204": { description: The room is gone. }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}/events:
    parameters: [{ $ref: "#/components/parameters/RoomCode" }]
    get:
      operationId: watchRoom
      tags: [rooms]
      summary: Follow a room live
      description: |
        Server-sent events without a name, for `EventSource` or `curl -N`. Each one's `data` is a whole `Room`, and
        its `id` the revision. The first is sent at once, and later ones within a second of a change or a deadline.
        Revisions may be skipped, and the latest event is the truth. A comment is sent at least every 15 s.

        The stream outlasts the finish, to announce `next_room`. It ends when the room expires or is deleted, when the
        server stops, and within 5 s if the server is cut off from its store.
      parameters:
        - name: players
          in: query
          description: |
            `changed` makes the stream lighter. Its first event is whole. In each later one `players` lists only those
            who have changed since this stream's last event, and `seats` lists every seat that is taken.
          schema: { $ref: "#/components/schemas/Listing" }
      responses:
        "200":
          description: |
            The stream. The schema is that of each event.

            ```
            id: 1
            data: {"code":"7KQ2MX9D4B","mode":"race","status":"waiting","revision":1,"round":1,"length":3,"zero":"anywhere","repeats":false,"hard":false,"max_attempts":20,"time_limit":600,"grace":0,"start":"player","computer":null,"chosen_secret":false,"locked":false,"called_off":false,"ms_left":null,"next_room":null,"expires_at":"2026-12-26T09:00:00Z","players":[]}

            : alive
            ```
          content:
            text/event-stream:
              schema: { $ref: "#/components/schemas/RoomEvent" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}/players:
    parameters: [{ $ref: "#/components/parameters/RoomCode" }]
    post:
      operationId: joinRoom
      tags: [rooms]
      summary: Join a room
      description: |
        The reply is an ordinary game, played at `POST /games/{id}/guesses`. Its id is also the player's key.
        A race takes 50 players until it has finished, and a duel starts when its second player joins.

        A duel's rematch is for the same players: send the id of a game in the room before as the key.
        Each id is good for one seat. A duel that never had two players leaves its rematch open to anyone.

        A `Player-Key` has one seat in a room, and the name that it played under is kept for it in the rematch.
      security: [{}, { key: [] }, { roomKey: [] }]
      parameters:
        - $ref: "#/components/parameters/OptionalPlayerKey"
        - name: Idempotency-Key
          in: header
          description: |
            Makes the join safe to repeat, also once the room is full or over. Make it random: whoever repeats the
            join with it gets the player's game id. The same key with another `name` is `invalid_request`. The server
            forgets the key when the player leaves.
          schema: { type: string, pattern: "^[!-~]{16,128}$" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Join" }
            examples:
              plain: { summary: A name, value: { name: 민아 } }
              duel: { summary: "In a duel, with the secret for the opponent", value: { name: 민아, secret: "280" } }
      responses:
        "200": { $ref: "#/components/responses/OwnGame" }
        "201":
          description: The player's game, as it now stands.
          headers:
            Location: { $ref: "#/components/headers/GameLocation" }
            Idempotent-Replayed:
              description: Present when the join was a repeat, and made no new seat.
              schema: { type: string, const: "true" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-8c56-9d0b-6d6c1f1b2a3c
                status: waiting
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 20
                attempts: 0
                hints_used: 0
                history: []
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2026-12-26T09:00:00Z"
                room: 7KQ2MX9D4B
                seat: 1
                can_guess: false
          links:
            read: { operationId: getGame, parameters: { id: $response.body#/id } }
            guess: { operationId: makeGuess, parameters: { id: $response.body#/id } }
            giveUp: { operationId: giveUp, parameters: { id: $response.body#/id } }
            review: { operationId: getReview, parameters: { id: $response.body#/id } }
            delete: { operationId: deleteGame, parameters: { id: $response.body#/id } }
            room: { operationId: getRoom, parameters: { code: $response.body#/room } }
            remove: { operationId: removePlayer, parameters: { code: $response.body#/room, seat: $response.body#/seat } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAdmitted" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/RoomConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}/players/{seat}:
    parameters:
      - $ref: "#/components/parameters/RoomCode"
      - { name: seat, in: path, required: true, schema: { type: integer, minimum: 0, maximum: 4294967295 } }
    delete:
      operationId: removePlayer
      tags: [rooms]
      summary: Remove a player (host)
      description: |
        The player is no longer listed, and their game's id ends. Neither the computer nor a player of a duel that
        has begun can be removed, and nobody after the finish.
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "204": { description: "Nobody has that seat now, whether or not someone had." }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "409": { $ref: "#/components/responses/RoomConflict" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}/start:
    parameters: [{ $ref: "#/components/parameters/RoomCode" }]
    post:
      operationId: startRoom
      tags: [rooms]
      summary: Start a race (host or player)
      description: "The host can start it once one player has joined. A player can once two have, unless `start` is `host`."
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "200":
          description: The room. If it has started already, nothing changes.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Room" }
              example:
                code: 7KQ2MX9D4B
                mode: race
                status: playing
                revision: 3
                round: 1
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 20
                time_limit: 600
                grace: 0
                start: player
                computer: null
                chosen_secret: false
                locked: false
                called_off: false
                ms_left: 600000
                next_room: null
                expires_at: "2026-12-26T09:10:00Z"
                players:
                  - seat: 1
                    name: 민아
                    computer: false
                    status: playing
                    attempts: 0
                    elapsed_ms: null
                    rank: null
                    wins: 0
                    history: []
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/RoomConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}/finish:
    parameters: [{ $ref: "#/components/parameters/RoomCode" }]
    post:
      operationId: finishRoom
      tags: [rooms]
      summary: Finish a room (host, and in some rooms a player)
      description: |
        Games that still run are `stopped`. A duel that has begun cannot be finished.

        A player may finish a `start: player` race with no time limit, once it has not changed for two minutes.

        Either player of a rematch between people may finish it before it has begun, with the id of their game in it
        or in the room before. That calls it off as `declined`. A player who waits for a quick match may do the same,
        which calls it off as `left`.
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "200":
          description: The room. If it has finished already, nothing changes.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Room" }
              example:
                code: 7KQ2MX9D4B
                mode: race
                status: finished
                revision: 5
                round: 1
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 20
                time_limit: 600
                grace: 0
                start: player
                computer: null
                chosen_secret: false
                locked: false
                called_off: false
                ms_left: null
                next_room: null
                expires_at: "2026-12-26T09:00:07Z"
                players:
                  - seat: 1
                    name: 민아
                    computer: false
                    status: stopped
                    attempts: 1
                    elapsed_ms: null
                    rank: null
                    wins: 0
                    history: [{ attempt: 1, guess: "238", ball: 1, strike: 1 }]
                    secret: "280"
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /rooms/{code}/rematch:
    parameters: [{ $ref: "#/components/parameters/RoomCode" }]
    post:
      operationId: rematch
      tags: [rooms]
      summary: Get the next room (host or player)
      description: |
        After the finish, the first call makes one next room, with the same options and `host_key`. Every later call
        gets that room, and the old one shows it as `next_room`. With `start: host` only the host may ask.
      security: [{ key: [] }, { roomKey: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Rematch" }
            example: {}
      responses:
        "200":
          description: The next room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Room" }
              example:
                code: 7KQ2MX9D4B
                mode: race
                status: waiting
                revision: 1
                round: 2
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 20
                time_limit: 600
                grace: 0
                start: player
                computer: null
                chosen_secret: false
                locked: false
                called_off: false
                ms_left: null
                next_room: null
                expires_at: "2026-12-26T09:00:07Z"
                players: []
          links:
            read: { operationId: getRoom, parameters: { code: $response.body#/code } }
            join: { operationId: joinRoom, parameters: { code: $response.body#/code } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/RoomNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/RoomConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /matches:
    post:
      operationId: findMatch
      tags: [rooms]
      summary: Find a stranger for a duel
      description: |
        The reply is a game in a duel with whoever is waiting for this `length`, or else it is `waiting`. The other
        rules are the default ones, with a `time_limit` and a `grace` of 60. The players are called `Home` and `Away`.

        A waiting seat is offered for 30 seconds, and repeating the request renews that. After it the duel is called
        off, as it is by deleting the game; a repeat is then `game_not_found`. To withdraw only if nobody has come,
        finish the room with the game's id as the key. A new offer takes a new `Idempotency-Key`.

        Nobody meets their own `Player-Key`: a waiting player who asks under a new key gets the same seat, with 200.
        A request counts as one game against the address's allowance, and a repeat as none.
      parameters:
        - $ref: "#/components/parameters/OptionalPlayerKey"
        - name: Idempotency-Key
          in: header
          required: true
          description: |
            Make it random: whoever repeats the request with it gets the player's game id. The same key with another
            `length` is `invalid_request`.
          schema: { type: string, pattern: "^[!-~]{16,128}$" }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MatchRequest" }
            example: { length: 3, secret: "280" }
      responses:
        "200": { $ref: "#/components/responses/OwnGame" }
        "201":
          description: The player's game, as it now stands.
          headers:
            Location: { $ref: "#/components/headers/GameLocation" }
            Idempotent-Replayed:
              description: Present when the request was a repeat, and made no new seat.
              schema: { type: string, const: "true" }
          content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
          links:
            read: { operationId: getGame, parameters: { id: $response.body#/id } }
            room: { operationId: getRoom, parameters: { code: $response.body#/room } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "404": { $ref: "#/components/responses/NotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /daily/{date}:
    parameters: [{ $ref: "#/components/parameters/Date" }]
    get:
      operationId: getPuzzle
      tags: [daily]
      summary: Read a day's puzzle and its results
      description: A puzzle is kept for good. Every date from `first_date` on can be read once it has opened.
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Puzzle" }
              example:
                date: "2026-12-25"
                length: 4
                zero: anywhere
                repeats: false
                max_attempts: 9
                opens_at: "2026-12-24T10:00:00Z"
                closes_at: "2026-12-26T12:00:00Z"
                finished: 1
                histogram: [0, 1, 0, 0, 0, 0, 0, 0, 0]
                first_date: "2026-12-17"
          links:
            play: { operationId: createDailyGame, parameters: { date: $response.body#/date } }
        "404": { $ref: "#/components/responses/PuzzleNotFound" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /daily/{date}/games:
    parameters: [{ $ref: "#/components/parameters/Date" }]
    post:
      operationId: createDailyGame
      tags: [daily]
      summary: Start a game at a day's puzzle
      description: |
        It is played like any game, without hints, and can be finished after the puzzle has closed. A player has one
        game on each date, which lasts at least until the puzzle closes. If it is deleted or expires after a guess, it counts
        as unsolved.

        With `practice`, it is a game on a puzzle that has closed. That has hints, and can be played any number of times. Its
        result has the `kind` `practice`, and changes no streak, statistic, league or `histogram`.
      parameters: [{ $ref: "#/components/parameters/OptionalPlayerKey" }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewDailyGame" }
            example: {}
      responses:
        "200": { $ref: "#/components/responses/OwnGame" }
        "201":
          description: The new game.
          headers:
            Location: { $ref: "#/components/headers/GameLocation" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Game" }
              example:
                id: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                status: playing
                length: 4
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 9
                attempts: 0
                hints_used: 0
                history: []
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2026-12-26T09:00:00Z"
                daily: "2026-12-25"
          links:
            read: { operationId: getGame, parameters: { id: $response.body#/id } }
            guess: { operationId: makeGuess, parameters: { id: $response.body#/id } }
            giveUp: { operationId: giveUp, parameters: { id: $response.body#/id } }
            review: { operationId: getReview, parameters: { id: $response.body#/id } }
            delete: { operationId: deleteGame, parameters: { id: $response.body#/id } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "404": { $ref: "#/components/responses/PuzzleNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/PuzzleClosed" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /players:
    post:
      operationId: createPlayer
      tags: [players]
      summary: Make a player
      description: |
        Keep the `key`: the server cannot look it up, and whoever has it is this player. An address may make 300 players
        and leagues an hour by default. Beyond that it can still play.
      parameters: [{ $ref: "#/components/parameters/CreationKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Naming" }
            example: { name: 민아 }
      responses:
        "201":
          description: The new profile, with its key.
          headers:
            Idempotent-Replayed: { $ref: "#/components/headers/Replayed" }
            Location:
              description: "`/me`, after a trusted proxy's `X-Forwarded-Prefix` if there is one."
              required: true
              schema: { type: string }
          content: { application/json: { schema: { $ref: "#/components/schemas/ProfileWithKey" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me:
    get:
      operationId: getProfile
      tags: [players]
      summary: Read the player's profile
      description: Each of the player's games counts exactly once. Its result is here when the reply that ended it arrives, or within seconds of its deadline or of an outage's end.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The profile.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Profile" }
              example:
                name: 민아
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2028-01-29T09:00:00Z"
                durable: false
                solo:
                  - { length: 3, zero: anywhere, repeats: false, hard: false, played: 1, won: 1, attempts: 2, best: 2, histogram: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }
                duels: { won: 0, drawn: 0, lost: 0 }
                computer: {}
                races: { played: 0, won: 0 }
                daily: { played: 0, won: 0, streak: 0, best_streak: 0, last_date: null, histogram: [0, 0, 0, 0, 0, 0, 0, 0, 0], days: [] }
                open: []
                hosting: []
                leagues: []
                results:
                  - game: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                    kind: solo
                    finished_at: "2026-12-25T09:04:00Z"
                    status: solved
                    length: 3
                    zero: anywhere
                    repeats: false
                    hard: false
                    max_attempts: null
                    attempts: 2
                    hints_used: 0
                    secret: "280"
                    guesses: ["238", "280"]
                imports: []
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: renamePlayer
      tags: [players]
      summary: Change the player's name
      description: Seats that are taken already keep their names.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Naming" }
            example: { name: Mina }
      responses:
        "200": { $ref: "#/components/responses/OwnProfile" }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deletePlayer
      tags: [players]
      summary: Delete the player
      description: The player's rows and results in leagues go too, also in those that they have left. Their games and seats go on until they expire, and count nowhere.
      security: [{ playerKey: [] }]
      responses:
        "204": { description: The profile is gone. }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/results:
    get:
      operationId: getHistory
      tags: [players]
      summary: Read the player's results, a page at a time
      description: |
        The latest 10,000 are kept, and the one that was counted last comes first. Paging repeats and skips nothing while new
        results arrive. A parameter that is left blank counts as absent.
      security: [{ playerKey: [] }]
      parameters:
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/PageCursor"
        - { name: kind, in: query, allowEmptyValue: true, schema: { $ref: "#/components/schemas/KindFilter" } }
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/History" }
              example:
                results:
                  - game: 0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c
                    kind: solo
                    finished_at: "2026-12-25T09:00:00Z"
                    status: solved
                    length: 3
                    zero: anywhere
                    repeats: false
                    hard: false
                    max_attempts: null
                    attempts: 2
                    hints_used: 0
                    secret: "280"
                    guesses: ["238", "280"]
                next: null
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/progress:
    get:
      operationId: getProgress
      tags: [players]
      summary: Read the player's totals by the month
      description: They cover all time, also the results that are no longer kept. Imported figures are in no month.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The totals.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Progress" }
              example:
                months:
                  - { month: "2026-12", kind: solo, length: 3, zero: anywhere, repeats: false, hard: false, played: 3, won: 2, attempts: 11 }
                complete_from: "2026-12"
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/key:
    post:
      operationId: replaceKey
      tags: [players]
      summary: Replace the player's key
      description: |
        The old key is then good for one thing: repeating this request, if its reply was lost. That ends once the new key
        is first used, so use it at once. The `host_key` of every league and room that was made with the key is replaced
        too, and the reply has the new ones. Game ids stay good.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The profile, with its new key.
          content: { application/json: { schema: { $ref: "#/components/schemas/ProfileWithKey" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/device-tokens:
    post:
      operationId: makeDeviceToken
      tags: [players]
      summary: Make a token that gives one further device the player's key
      description: Unlike the key, it does no harm in a link that stays in a browser's history. The page opens it as `#device=TOKEN`.
      security: [{ playerKey: [] }]
      responses:
        "201":
          description: A token that is good once and for ten minutes. A later token or a new key ends it.
          content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/devices:
    post:
      operationId: addDevice
      tags: [players]
      summary: Exchange a device token for the player's key
      description: A token that is wrong, used or expired is `not_allowed`.
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes the request safe to repeat until the token expires. Make it random.
          schema: { type: string, pattern: "^[!-~]{16,128}$" }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DeviceToken" }
            example: { token: 3ece78e994f789b90d41c7a2b86e5f13a9c04d7e62b1f858 }
      responses:
        "200":
          description: The profile, with its key.
          content: { application/json: { schema: { $ref: "#/components/schemas/ProfileWithKey" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/imports:
    post:
      operationId: importResults
      tags: [players]
      summary: Add figures that a client has kept by itself
      description: Each `source` is added once. Sending it again succeeds and changes nothing.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Import" }
            example:
              source: old-phone
              solo: [{ length: 3, played: 3, attempts: 9, best: 4, histogram: [0, 0, 0, 1, 1] }]
              daily: [{ date: "2026-12-24", attempts: 5 }]
      responses:
        "200": { $ref: "#/components/responses/OwnProfile" }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/hosting:
    post:
      operationId: adoptHosting
      tags: [players]
      summary: Give the player a league or a room, by its host key
      description: |
        From then on it is as if it had been made with this player's key, and with nobody else's. So it leaves the
        profile of any other player who had it. The `host_key` stays good. A code that neither a league nor a room has is `league_not_found`.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Hosting" }
            example: { code: M4C7Z2K9QD, host_key: 5f0c9a1e7b3d4c2f8e6a0b9d1c3e5f70 }
      responses:
        "200": { $ref: "#/components/responses/OwnProfile" }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /me/seats:
    post:
      operationId: claimSeat
      tags: [players]
      summary: Give the player a seat that was taken without a key
      description: |
        Its game then counts for this player. Nothing changes if the game has ended or has a player, or if this player has
        had another seat in that room.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SeatClaim" }
            example: { game: 0b0e7c1e-5d0c-8c56-9d0b-6d6c1f1b2a3c }
      responses:
        "200": { $ref: "#/components/responses/OwnProfile" }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "404": { $ref: "#/components/responses/NotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues:
    post:
      operationId: createLeague
      tags: [leagues]
      summary: Make a league
      description: |
        Pass the `code` on to those who should play, and keep the `host_key`: only a player's `/me` repeats it. The host
        is no member until they join like anyone else. An address may make 300 players and leagues an hour by default.
      parameters:
        - $ref: "#/components/parameters/OptionalPlayerKey"
        - $ref: "#/components/parameters/CreationKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewLeague" }
            examples:
              daily: { summary: A monthly table of the daily puzzle, value: { name: Office } }
              lesson: { summary: Three rounds for a class, value: { name: Class 3, kind: series, rounds: 3 } }
              bots: { summary: A contest of bots, value: { name: Bots, kind: series, rounds: 1000 } }
      responses:
        "201":
          description: The new league, with the host's key.
          headers:
            Idempotent-Replayed: { $ref: "#/components/headers/Replayed" }
            Location: { $ref: "#/components/headers/LeagueLocation" }
          content: { application/json: { schema: { $ref: "#/components/schemas/CreatedLeague" } } }
          links:
            read: { operationId: getLeague, parameters: { code: $response.body#/code } }
            join: { operationId: joinLeague, parameters: { code: $response.body#/code } }
            play: { operationId: startRound, parameters: { code: $response.body#/code } }
            change: { operationId: changeLeague, parameters: { code: $response.body#/code } }
            delete: { operationId: deleteLeague, parameters: { code: $response.body#/code } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}:
    parameters: [{ $ref: "#/components/parameters/LeagueCode" }]
    get:
      operationId: getLeague
      tags: [leagues]
      summary: Read a league and its table
      description: Each game that has ended is in the table exactly once. With a `Player-Key`, that player's row has `you`.
      parameters:
        - $ref: "#/components/parameters/OptionalPlayerKey"
        - $ref: "#/components/parameters/TableMonth"
        - name: results
          in: query
          description: "`all` gives each row its `results` in a series of over 50 rounds too."
          schema: { $ref: "#/components/schemas/ResultsListing" }
      responses:
        "200":
          description: The league.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/League" }
              example:
                code: M4C7Z2K9QD
                name: Class 3
                kind: series
                length: 3
                zero: anywhere
                repeats: false
                hard: false
                max_attempts: 12
                rounds: 3
                same_secrets: false
                rank_by: points
                opens_at: null
                closes_at: null
                locked: false
                closed: false
                final: false
                member: 1
                durable: false
                created_at: "2026-12-25T09:00:00Z"
                expires_at: "2028-01-29T09:00:00Z"
                table:
                  - { member: 1, name: 민아, rank: 1, points: 11, skill_points: 7.89, retakes: 0, played: 2, solved: 1, average: 2.0, results: [2, 0, null], you: true }
        "403": { $ref: "#/components/responses/BadPlayerKey" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: changeLeague
      tags: [leagues]
      summary: Rename, lock, schedule or close a league (host)
      security: [{ key: [] }, { roomKey: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LeagueChange" }
            example: { locked: true }
      responses:
        "200":
          description: The league.
          content: { application/json: { schema: { $ref: "#/components/schemas/League" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteLeague
      tags: [leagues]
      summary: Delete a league (host)
      description: Its running games go on, and are entered nowhere.
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "204": { description: The league is gone. }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}/table.csv:
    parameters: [{ $ref: "#/components/parameters/LeagueCode" }]
    get:
      operationId: getTableCsv
      tags: [leagues]
      summary: Download a table as CSV
      description: |
        The columns are `rank`, `name`, `points`, `played`, `solved` and `average`. A series adds `skill_points`, `lost`,
        `given_up` and `retakes`. Then each round or date has a column of its attempts, with 0 for not solved. What is unknown or
        not played is blank. A name that a spreadsheet would not take for text begins with an apostrophe.
      parameters: [{ $ref: "#/components/parameters/TableMonth" }]
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          headers:
            Content-Disposition: { required: true, description: "`attachment`, with a file name.", schema: { type: string } }
          content: { text/csv: { schema: { type: string } } }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}/members:
    parameters: [{ $ref: "#/components/parameters/LeagueCode" }]
    post:
      operationId: joinLeague
      tags: [leagues]
      summary: Join a league
      description: |
        In a daily league the player's own games count from the day before in UTC on, also if they have been played
        already. Somebody who comes back gets their results again. A row that has stayed keeps its `member` number.
        A member who has left a locked league can come back to it, under the name that they had.
        The host of a series can see its members' rounds, so tell a person that before you join for them.
      security: [{ playerKey: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Membership" }
            example: {}
      responses:
        "200":
          description: The league. The player was a member already and keeps their name, or has taken over a row.
          content: { application/json: { schema: { $ref: "#/components/schemas/League" } } }
        "201":
          description: The league.
          headers:
            Location: { $ref: "#/components/headers/LeagueLocation" }
          content: { application/json: { schema: { $ref: "#/components/schemas/League" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}/members/{member}:
    parameters:
      - $ref: "#/components/parameters/LeagueCode"
      - $ref: "#/components/parameters/MemberNumber"
    patch:
      operationId: renameMember
      tags: [leagues]
      summary: Rename a row (host, or that member)
      description: The player's own name stays. A number that no row has is `invalid_request`.
      security: [{ key: [] }, { roomKey: [] }, { playerKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Naming" }
            example: { name: Mina K }
      responses:
        "200":
          description: The league.
          content: { application/json: { schema: { $ref: "#/components/schemas/League" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: removeMember
      tags: [leagues]
      summary: Leave a league, or remove a member (host)
      description: |
        The row of a member who leaves stays in the final tables, and in a locked league, with `left: true`. A row that
        the host removes goes from all tables. Either way the results are kept, in case the player joins again.
      security: [{ key: [] }, { roomKey: [] }, { playerKey: [] }]
      responses:
        "204": { description: "No member has that number now, whether or not one had." }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}/members/{member}/handover:
    parameters:
      - $ref: "#/components/parameters/LeagueCode"
      - $ref: "#/components/parameters/MemberNumber"
    post:
      operationId: offerHandover
      tags: [leagues]
      summary: Make a token that gives a row to another player (host)
      description: |
        It is for a member who has lost their key, and who sends it as the `handover` of a join. A number that no row has
        is `invalid_request`.
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "201":
          description: A token that is good once and for 7 days, unless the host key is replaced. It ends the row's last one.
          content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}/members/{member}/rounds:
    parameters:
      - $ref: "#/components/parameters/LeagueCode"
      - $ref: "#/components/parameters/MemberNumber"
    get:
      operationId: getRounds
      tags: [leagues]
      summary: Read a member's rounds of a series, a page at a time (host, or that member)
      description: |
        Only rounds that have ended are listed, the latest first. The host gets no `guesses` or `secret` of a round that was
        begun under release 1.2. Under `same_secrets` they get none until the league has closed.
      security: [{ key: [] }, { roomKey: [] }, { playerKey: [] }]
      parameters:
        - $ref: "#/components/parameters/PageLimit"
        - $ref: "#/components/parameters/PageCursor"
      responses:
        "200":
          description: One page.
          content: { application/json: { schema: { $ref: "#/components/schemas/Rounds" } } }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: grantRetake
      tags: [leagues]
      summary: Let a member start again at round 1 (host)
      description: |
        The row loses its rounds, and its `retakes` goes up by one. A running round is deleted. The member's new rounds have
        secrets of their own, also under `same_secrets`. If they have begun no round nothing changes, so a repeat counts once.
      security: [{ key: [] }, { roomKey: [] }]
      responses:
        "204": { description: The member's next round is round 1. }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /leagues/{code}/games:
    parameters: [{ $ref: "#/components/parameters/LeagueCode" }]
    post:
      operationId: startRound
      tags: [leagues]
      summary: Start the next round of a series (member)
      description: |
        The reply is an ordinary game without hints. It waits for its player as long as the league lives and is not closed.
        One that is given up or deleted is a round with no points.
      security: [{ playerKey: [] }]
      responses:
        "200": { $ref: "#/components/responses/OwnGame" }
        "201":
          description: The round's game, with `league` and `round`.
          headers:
            Location: { $ref: "#/components/headers/GameLocation" }
          content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/NotAllowedInLeague" }
        "404": { $ref: "#/components/responses/LeagueNotFound" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "409": { $ref: "#/components/responses/LeagueConflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/RateLimited" }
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

  /solver/review:
    post:
      operationId: reviewPastGame
      tags: [coach]
      summary: Review a game that has expired, or was played elsewhere
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PastGame" }
            example: { secret: "280", guesses: ["238", "280"] }
      responses:
        "200":
          description: The review that the game itself would give.
          content: { application/json: { schema: { $ref: "#/components/schemas/Review" } } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /solver/explain:
    post:
      operationId: explain
      tags: [coach]
      summary: See what the scores prove, and why
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Position" }
            example:
              history: [{ guess: "738", ball: 0, strike: 0 }, { guess: "780", ball: 1, strike: 0 }]
      responses:
        "200":
          description: What is known of each digit, and the steps that lead there.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Explanation" }
              example:
                remaining: 60
                digits:
                  - { digit: 0, present: true, places: [1, 2] }
                  - { digit: 1, present: null, places: [1, 2, 3] }
                  - { digit: 2, present: null, places: [1, 2, 3] }
                  - { digit: 3, present: false, places: [] }
                  - { digit: 4, present: null, places: [1, 2, 3] }
                  - { digit: 5, present: null, places: [1, 2, 3] }
                  - { digit: 6, present: null, places: [1, 2, 3] }
                  - { digit: 7, present: false, places: [] }
                  - { digit: 8, present: false, places: [] }
                  - { digit: 9, present: null, places: [1, 2, 3] }
                steps:
                  - turns: [1]
                    facts: [{ digit: 3, is: absent }, { digit: 7, is: absent }, { digit: 8, is: absent }]
                  - turns: [2]
                    facts: [{ digit: 0, is: present }, { digit: 0, is: not_at, place: 3 }]
                    given: [{ digit: 7, is: absent }, { digit: 8, is: absent }]
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/TooSlow" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /riddles:
    post:
      operationId: makeRiddles
      tags: [coach]
      summary: Make riddles
      description: |
        A riddle is up to seven guesses whose scores leave exactly one secret. No guess is the secret, and none can be
        left out. Nothing is stored.
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewRiddles" }
            example: { level: normal, count: 2 }
      responses:
        "200":
          description: The riddles, each with another secret.
          content: { application/json: { schema: { $ref: "#/components/schemas/Riddles" } } }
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
          description: |
            This document. `/docs` is its browsable form, and `/` the game's page. The reply is labelled
            `application/yaml`; that type's older name is listed for generators that do not know the new one.
          content:
            application/yaml: {}
            text/yaml: { schema: { type: string } }
        "304":
          description: The copy that `If-None-Match` names is this release's.

components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: A room's or a league's `host_key`, the `id` of a player's game, or the server's `--admin-key`, which counts as every host's.
    roomKey:
      type: apiKey
      in: header
      name: Room-Key
      description: The same key, for a server behind a proxy whose own login needs `Authorization`. It wins if both are sent.
    playerKey:
      type: apiKey
      in: header
      name: Player-Key
      description: The `key` from `POST /players`.

  parameters:
    # This is a parameter, because client generators take an optional security scheme for a required one.
    OptionalPlayerKey:
      name: Player-Key
      in: header
      description: The `key` from `POST /players`, to have this in the player's profile. One that is sent must be good.
      schema: { type: string }
    CreationKey:
      name: Idempotency-Key
      in: header
      description: |
        Makes the request safe to repeat for a day: a repeat makes nothing new, and its reply has a key that works. Make it
        random, since whoever repeats the request gets that key. It is `invalid_request` with another body or player, or
        once somebody else has replaced that key.
      schema: { type: string, pattern: "^[!-~]{16,128}$" }
    RoomCode:
      name: code
      in: path
      required: true
      description: A room's `code`. Letter case, width, dashes and spaces make no difference, `O` is read as 0, and `I` and `L` as 1.
      schema: { type: string, minLength: 1 }
    LeagueCode:
      name: code
      in: path
      required: true
      description: A league's `code`, which is read as a room's is.
      schema: { type: string, minLength: 1 }
    MemberNumber: { name: member, in: path, required: true, schema: { type: integer, minimum: 0, maximum: 4294967295 } }
    TableMonth:
      name: month
      in: query
      description: Only for a daily league. If absent it is the month in UTC, or a closed league's `last_month`. The latest 13 months are kept.
      schema: { type: string, pattern: "^[0-9]{4}-[0-9]{2}$" }
    PageLimit: { name: limit, in: query, allowEmptyValue: true, schema: { type: integer, minimum: 1, maximum: 500, default: 100 } }
    PageCursor: { name: before, in: query, description: The `next` of the page before., schema: { type: string } }
    Date:
      name: date
      in: path
      required: true
      description: The player's local date, such as `2026-12-25`, or `today` for the date in UTC.
      schema: { type: string, minLength: 1 }
      example: today
    GameId:
      name: id
      in: path
      required: true
      description: The `id` of a game.
      schema: { type: string, minLength: 1 }

  headers:
    Replayed:
      description: Present when the request was a repeat, and made nothing new.
      schema: { type: string, const: "true" }
    GameLocation:
      description: "`/games/{id}`, after a trusted proxy's `X-Forwarded-Prefix` if there is one."
      required: true
      schema: { type: string }
    LeagueLocation:
      description: "`/leagues/{code}`, after a trusted proxy's `X-Forwarded-Prefix` if there is one."
      required: true
      schema: { type: string }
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
    OwnGame:
      description: The game that this player has there already, as it now stands.
      content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
    OwnProfile:
      description: The profile.
      content: { application/json: { schema: { $ref: "#/components/schemas/Profile" } } }
    Malformed:
      description: "`malformed_json`: the body is not JSON, or not UTF-8."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotFound:
      description: "`game_not_found`: the id is unknown, malformed or expired."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    RoomNotFound:
      description: "`room_not_found`: the code is unknown or malformed, or its room has expired or been deleted."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    LeagueNotFound:
      description: "`league_not_found`: the code is unknown or malformed, or its league has expired or been deleted."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    LeagueConflict:
      description: |
        - `league_closed`, `league_locked`, `league_full`, `name_taken`: a refused join, checked in this order. Starting a
          round in a closed league, granting a retake there, changing its times or opening it again is `league_closed` too. Renaming a row can be `name_taken`.
        - `not_started`: a round before the series' `opens_at`.
        - `too_many_leagues`: the player is in or hosts 20 open leagues, or has 200 with those that have closed or that they have left.
        - `already_played`: the member has played every round; a `handover` by a player who has results in the league.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotAllowedInLeague:
      description: |
        - `not_allowed`: the key is not the host's, or that member's where that would do; a round by somebody who is no member; rounds in a daily league; a
          `handover` that is wrong, used or expired.
        - `bad_player_key`: the `Player-Key` is missing where one is needed, unknown, replaced or expired.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    PuzzleNotFound:
      description: "`puzzle_not_found`: the date is malformed, not yet open, or before `first_date`."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    PuzzleClosed:
      description: |
        - `puzzle_closed`: it is no longer that date anywhere.
        - `already_played`: the player has a result for that date, and its game is gone.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotAllowed:
      description: "`not_allowed`: the key is missing or wrong, or may not do this."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    BadPlayerKey:
      description: "`bad_player_key`: the key is missing where one is needed, unknown, replaced or expired."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotAdmitted:
      description: |
        - `not_allowed`: this is a duel's rematch, and the key is not that of one of its players; or it is a quick match.
        - `bad_player_key`: the `Player-Key` is unknown, replaced or expired.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    HintsOff:
      description: "`hints_off`: the game is in a room or a league, or is a daily one."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    RoomConflict:
      description: |
        - `room_over`, `room_locked`, `room_full`, `name_taken`: a refused join, checked in this order. Removing a player
          after the finish is `room_over` too.
        - `already_played`: a join by a player who has left a seat that stays in the standings, or was removed after a move.
        - `too_few_players`: starting a race too early, or a duel with a free seat; the rematch of a quick match that nobody took.
        - `room_in_progress`: a rematch before the finish.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooSlow:
      description: "`request_timeout`: the body took over 10 s to arrive."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Conflict:
      description: |
        - `game_over`: a guess or hint after the end, or giving up a game that ended in another way.
        - `attempt_mismatch`: the attempt is neither the next one nor a retry, or a guess came while a hint was worked out.
        - `game_in_progress`: a review before the end.
        - `too_many_guesses`: the game holds 10,000 guesses.
        - `not_started`: a guess or giving up while the room waits, or the review of a duel that never began.
        - `waiting_for_opponent`: a second guess in one inning of a duel.
        - `room_in_progress`: a review that the room withholds until it has finished.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: "`body_too_large`: the body is over 16 KiB."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Invalid:
      description: |
        - `invalid_request`: a field is unknown, repeated, missing, of the wrong type or out of range.
        - `not_digits`, `wrong_length`, `repeated_digit`, `zero_not_allowed`: a bad code; the first that applies.
        - `bad_name`: a name with nothing visible, too long, or with a control or text-direction character.
        - `contradictory_history`: `field` names the first entry that leaves no secret, as `history[2]`.
        - `ruled_out`: in a hard game, an earlier score shows that the guess cannot be the secret. It does not count.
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
      description: "`rate_limited`: this address is over `--games-per-hour` or `--streams-per-address`."
      headers: { Retry-After: { $ref: "#/components/headers/RetryAfter" } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Internal:
      description: "`internal`: a fault in the server. The cause is in its log alone."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unavailable:
      description: |
        - `store_full`: the store is at `--max-games`, `--max-players` or `--max-leagues`, or its disk or Redis's memory is full. A store that is
          nearly full takes new games, players and leagues only from addresses that make few. Nothing is evicted.
        - `store_unavailable`: the write may have happened, so retry a guess with its `attempt`.
        - `solver_busy`: too many questions are waiting for the solver. There is a queue for each address and code length.
        - `too_many_streams`: streams have taken three quarters of `--max-connections`. Guesses still work.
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
        leading zero. The decimal digits of any script are digits (Unicode's category Nd). Spaces, commas and invisible
        format characters are skipped, and so is one hyphen or dash between two digits, as in `"7-4-1"`.
      oneOf:
        - type: string
        - { type: integer, minimum: 0 }
        - type: array
          items: { oneOf: [{ type: integer, minimum: 0, maximum: 9 }, { type: string }] }
    # An enum that holds `null` makes some generators write it three times, so `null` stands beside it.
    Length: { type: integer, enum: [3, 4, 5] }
    Zero: { type: string, enum: [anywhere, not_first, never] }
    Mode: { type: string, enum: [race, duel] }
    Start: { type: string, enum: [player, host, now] }
    Level: { type: string, enum: [easy, normal, perfect] }
    Listing: { type: string, enum: [changed] }
    LeagueKind: { type: string, enum: [daily, series] }
    RankBy: { type: string, enum: [points, skill] }
    ResultsListing: { type: string, enum: [all] }
    RiddleLevel: { type: string, enum: [easy, normal, hard] }
    FactKind: { type: string, enum: [at, absent, present, not_at] }
    LengthOption:
      description: How many digits a code has; 3 if absent.
      oneOf: [{ $ref: "#/components/schemas/Length" }, { type: "null" }]
    ZeroOption:
      description: Where the digit 0 may stand; `anywhere` if absent.
      oneOf: [{ $ref: "#/components/schemas/Zero" }, { type: "null" }]
    RepeatsOption:
      description: |
        Whether a code may use a digit twice; `false` if absent.
        Each digit of the secret is matched at most once, strikes first.
      type: [boolean, "null"]
    HardOption:
      description: |
        Whether every guess must still be able to be the secret; `false` if absent. Hints, reviews and the computer
        then keep to that rule, and "best" means best under it.
      type: [boolean, "null"]

    NewGame:
      type: object
      additionalProperties: false
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        hard: { $ref: "#/components/schemas/HardOption" }
        max_attempts:
          description: The game is lost after this many wrong guesses; no limit if absent.
          type: [integer, "null"]
          minimum: 1
          maximum: 10000
        secret:
          description: For tests, or for a friend to guess. If absent, every allowed code is equally likely.
          oneOf: [{ $ref: "#/components/schemas/CodeInput" }, { type: "null" }]
    NewDailyGame:
      type: object
      additionalProperties: false
      properties:
        practice:
          description: True for a puzzle that has closed. For an open one that is `invalid_request`.
          type: [boolean, "null"]
          default: false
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
    HintRequest:
      type: object
      additionalProperties: false
      properties:
        explain: { description: Set this to get `digits` and `steps` too., type: [boolean, "null"] }
    NewRiddles:
      type: object
      additionalProperties: false
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        level:
          description: The largest step has one turn if `easy`, two if `normal`, and three or four if `hard`; `easy` if absent.
          oneOf: [{ $ref: "#/components/schemas/RiddleLevel" }, { type: "null" }]
        count: { description: 1 if absent., type: [integer, "null"], minimum: 1, maximum: 40 }
    Position:
      type: object
      additionalProperties: false
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        hard: { $ref: "#/components/schemas/HardOption" }
        max_attempts:
          description: The game's limit, which counts the turns of `history` too and must leave an attempt. None if absent.
          type: [integer, "null"]
          minimum: 1
          maximum: 10000
        history:
          description: A game's own `history` can be sent as it is. With `hard`, it need not have kept to that rule.
          type: [array, "null"]
          maxItems: 100
          items: { $ref: "#/components/schemas/PositionTurn" }
    PastGame:
      type: object
      additionalProperties: false
      required: [secret, guesses]
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        hard: { $ref: "#/components/schemas/HardOption" }
        max_attempts: { description: The game's limit; none if absent., type: [integer, "null"], minimum: 1, maximum: 10000 }
        secret: { $ref: "#/components/schemas/CodeInput" }
        guesses:
          description: In order. None may come after the game's end.
          type: array
          items: { $ref: "#/components/schemas/CodeInput" }
        background:
          description: Set this to review many games. The review may then take longer, and delays nobody's hint.
          type: [boolean, "null"]
          default: false
    PositionTurn:
      type: object
      additionalProperties: false
      required: [guess, ball, strike]
      properties:
        guess: { $ref: "#/components/schemas/CodeInput" }
        ball: { type: integer, minimum: 0 }
        strike: { type: integer, minimum: 0 }
        attempt: { description: Not used., type: [integer, "null"], minimum: 1 }

    NewRoom:
      description: "An option that is for another kind of room is `invalid_request`."
      type: object
      additionalProperties: false
      properties:
        mode:
          description: "`race` if absent."
          oneOf: [{ $ref: "#/components/schemas/Mode" }, { type: "null" }]
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        hard: { $ref: "#/components/schemas/HardOption" }
        max_attempts: { description: For each player; 20 if absent., type: [integer, "null"], minimum: 1, maximum: 30 }
        time_limit:
          description: |
            Seconds for a whole race, or for each inning of a duel. 0 is none, which a duel between people may not
            have. If absent it is 600 for a race and 120 for a duel, but 0 with `start: now` or `computer`.
          type: [integer, "null"]
          minimum: 0
          maximum: 604800
        grace:
          description: |
            Only for a duel between people: seconds, 0 if absent. Above 0, the first inning lasts this long if that is
            longer than `time_limit`. Until both have made a guess, the deadline or either one's giving up or leaving
            then calls the duel off. If the first inning took longer than `time_limit`, the second lasts as long, and its
            deadline also calls the duel off.
          type: [integer, "null"]
          minimum: 0
          maximum: 604800
        start:
          description: "Who starts a race: the host or any `player` (the default), or the `host` alone. With `now` it starts when it is made."
          oneOf: [{ $ref: "#/components/schemas/Start" }, { type: "null" }]
        secret:
          description: A race's secret; drawn if absent.
          oneOf: [{ $ref: "#/components/schemas/CodeInput" }, { type: "null" }]
        computer:
          description: Seats the computer in a duel, at this level.
          oneOf: [{ $ref: "#/components/schemas/Level" }, { type: "null" }]
    Name:
      description: |
        Trimmed and normalised (NFC), it has 1 to 20 code points, at least one of them visible, and no control or
        text-direction character. A direction mark at either edge is trimmed too.
      type: string
      minLength: 1
    Naming:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { $ref: "#/components/schemas/Name" }
    Import:
      type: object
      additionalProperties: false
      required: [source]
      properties:
        source:
          description: Any name for where the figures come from. A profile takes up to 100 sources.
          type: string
          pattern: "^[!-~]{1,64}$"
        solo:
          description: At most one entry for each set of rules. A profile's own `solo` can be sent as it is.
          type: [array, "null"]
          maxItems: 36
          items: { $ref: "#/components/schemas/ImportedTally" }
        daily:
          description: Each date once, and none that has not begun anywhere. A date that has a result keeps it.
          type: [array, "null"]
          maxItems: 300
          items: { $ref: "#/components/schemas/ImportedDay" }
    ImportedTally:
      description: As `SoloTally`. Figures that contradict each other are refused.
      type: object
      additionalProperties: false
      required: [played, attempts, histogram]
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        hard: { $ref: "#/components/schemas/HardOption" }
        played: { type: integer, minimum: 0, maximum: 1000000 }
        won: { type: [integer, "null"], minimum: 0 }
        attempts: { type: integer, minimum: 0 }
        best: { type: [integer, "null"], minimum: 1, maximum: 10000 }
        histogram: { description: Bars that are left off the end are 0., type: array, maxItems: 12, items: { type: integer, minimum: 0 } }
    ImportedDay:
      type: object
      additionalProperties: false
      required: [date, attempts]
      properties:
        date: { type: string, format: date }
        attempts: { description: 0 if the puzzle was not solved., type: integer, minimum: 0, maximum: 9 }
    DeviceToken:
      type: object
      additionalProperties: false
      required: [token]
      properties:
        token: { type: string }
    Hosting:
      type: object
      additionalProperties: false
      required: [code, host_key]
      properties:
        code: { description: A league's or a room's., type: string }
        host_key: { type: string }
    SeatClaim:
      type: object
      additionalProperties: false
      required: [game]
      properties:
        game: { description: The id of the seat's game., type: string }
    RoomChange:
      type: object
      additionalProperties: false
      required: [locked]
      properties:
        locked: { type: boolean }
    Join:
      type: object
      additionalProperties: false
      properties:
        name:
          description: |
            It is unique in its room, whatever its letter case, width and invisible characters. It is needed unless a
            `Player-Key` is sent, whose name is then the default. The rematch of a quick match needs none, and uses none.
          oneOf: [{ $ref: "#/components/schemas/Name" }, { type: "null" }]
        secret:
          description: In a duel, the secret for the opponent to look for; drawn if absent.
          oneOf: [{ $ref: "#/components/schemas/CodeInput" }, { type: "null" }]
    MatchRequest:
      type: object
      additionalProperties: false
      properties:
        length: { $ref: "#/components/schemas/LengthOption" }
        secret:
          description: The secret for the opponent to look for; drawn if absent.
          oneOf: [{ $ref: "#/components/schemas/CodeInput" }, { type: "null" }]
    Rematch:
      type: object
      additionalProperties: false
      properties:
        secret:
          description: The next race's secret. Only the host may send it, and it counts only if the host asks first.
          oneOf: [{ $ref: "#/components/schemas/CodeInput" }, { type: "null" }]
    LeagueName: { description: "As `Name`, but with up to 40 code points.", type: string, minLength: 1 }
    NewLeague:
      description: Every option after `kind` is for a series, and is `invalid_request` in a daily league.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { $ref: "#/components/schemas/LeagueName" }
        kind:
          description: "`daily` if absent."
          oneOf: [{ $ref: "#/components/schemas/LeagueKind" }, { type: "null" }]
        rounds: { description: 10 if absent., type: [integer, "null"], minimum: 1, maximum: 1000 }
        length: { $ref: "#/components/schemas/LengthOption" }
        zero: { $ref: "#/components/schemas/ZeroOption" }
        repeats: { $ref: "#/components/schemas/RepeatsOption" }
        hard: { $ref: "#/components/schemas/HardOption" }
        max_attempts: { description: For each round; 12 if absent., type: [integer, "null"], minimum: 1, maximum: 30 }
        same_secrets:
          description: |
            Whether a round's secret is the same for every member; `false` if absent. With `true`, a second key can
            give up each round and tell the first its secret.
          type: [boolean, "null"]
        rank_by:
          description: "`points` if absent. `skill` needs rules under which a row has `skill_points`."
          oneOf: [{ $ref: "#/components/schemas/RankBy" }, { type: "null" }]
        opens_at: { $ref: "#/components/schemas/OpeningTime" }
        closes_at: { $ref: "#/components/schemas/ClosingTime" }
    OpeningTime:
      description: Members can join before this time, and a round is `not_started`. It needs its offset, and may lack the seconds.
      type: [string, "null"]
      format: date-time
    ClosingTime:
      description: The series closes by itself at this time. It must be in the future, and after `opens_at`.
      type: [string, "null"]
      format: date-time
    LeagueChange:
      description: What is absent stays as it is. The times are for a series that has not closed, and `null` removes one.
      type: object
      additionalProperties: false
      properties:
        name: { oneOf: [{ $ref: "#/components/schemas/LeagueName" }, { type: "null" }] }
        locked: { description: Whether nobody new may join., type: [boolean, "null"] }
        closed:
          description: "`true` ends play for good. A game that is running can be finished, but is not entered."
          type: [boolean, "null"]
        opens_at: { $ref: "#/components/schemas/OpeningTime" }
        closes_at: { $ref: "#/components/schemas/ClosingTime" }
    Membership:
      type: object
      additionalProperties: false
      properties:
        name:
          description: The player's own if absent. It is unique in its league, whatever its letter case, width and invisible characters.
          oneOf: [{ $ref: "#/components/schemas/Name" }, { type: "null" }]
        handover:
          description: |
            The host's token for a row, in place of `name`. That row is then this player's, with its name, its results and
            any running round, also in a locked or closed league. A row of their own that has no results goes.
          type: [string, "null"]

    Game:
      type: object
      required: [id, status, length, zero, repeats, hard, max_attempts, attempts, hints_used, history, created_at, expires_at]
      properties:
        id: { description: Opaque. Whoever has it can play the game., type: string }
        status: { $ref: "#/components/schemas/GameStatus" }
        length: { $ref: "#/components/schemas/Length" }
        zero: { $ref: "#/components/schemas/Zero" }
        repeats: { type: boolean }
        hard: { type: boolean }
        max_attempts: { type: [integer, "null"], minimum: 1 }
        attempts: { description: Guesses counted so far., type: integer, minimum: 0 }
        hints_used: { description: Turns at which a hint was given., type: integer, minimum: 0 }
        history: { type: array, items: { $ref: "#/components/schemas/Turn" } }
        created_at: { type: string, format: date-time }
        expires_at:
          description: |
            One `--ttl` after the last change. Reads, retries and refusals do not extend it. A game in a room expires with the
            room, a player's daily game not before its puzzle closes, and a round that is being played not before its league.
          type: string
          format: date-time
        secret:
          $ref: "#/components/schemas/Code"
          description: |
            Only once the game is over. In a room, only on solving or once the room has finished; a `start: now`
            race shows it as a solo game does.
        daily: { description: "Only in a game on a puzzle: its date.", type: string, format: date }
        practice: { description: Only in a game on a puzzle that had closed., type: boolean, const: true }
        room: { $ref: "#/components/schemas/RoomCode", description: Only in a room. }
        seat: { description: Only in a room., type: integer, minimum: 1 }
        league: { $ref: "#/components/schemas/RoomCode", description: "Only in a round of a series: the league's code." }
        round: { description: Only in a round of a series., type: integer, minimum: 1 }
        can_guess: { description: "Only in a room: whether a guess would count now.", type: boolean }
        own_secret: { $ref: "#/components/schemas/Code", description: "Only in a duel: what the opponent looks for." }
    GameStatus:
      description: |
        `playing`, `solved`, `lost` or `gave_up`. In a room also `waiting` (not started), `timed_out` (the deadline
        passed) or `stopped` (the room finished first). It may gain values.
      type: string
      examples: [playing, solved, lost, gave_up, waiting, timed_out, stopped]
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
        secret: { $ref: "#/components/schemas/Code", description: "Only on the guess that loses, and in no room but a `start: now` race." }
    Hint:
      type: object
      required: [guess, secrets_left, could_win, optimal, expected_guesses]
      properties:
        guess: { $ref: "#/components/schemas/Code" }
        secrets_left: { description: How many secrets are still possible., type: integer, minimum: 1 }
        could_win: { description: Whether `guess` is one of them., type: boolean }
        optimal: { description: Whether `guess` is proven best., type: boolean }
        expected_guesses:
          description: |
            The average number still to be made, this one included, unrounded. A lost game counts as using all its
            attempts. `null` unless `optimal`.
          type: [number, "null"]
        win_chance:
          description: Only with `max_attempts`. The share of the possible secrets that the hints find in time. `null` unless `optimal`.
          type: [number, "null"]
          minimum: 0
          maximum: 1
        digits: { description: Only with `explain`., $ref: "#/components/schemas/Digits" }
        steps: { description: Only with `explain`., $ref: "#/components/schemas/Steps" }
    Explanation:
      type: object
      required: [remaining, digits, steps]
      properties:
        remaining: { description: How many secrets fit the history., type: integer, minimum: 1 }
        digits: { $ref: "#/components/schemas/Digits" }
        steps: { $ref: "#/components/schemas/Steps" }
    Digits:
      description: Exactly what the scores prove of each digit, from 0 to 9.
      type: array
      items: { $ref: "#/components/schemas/KnownDigit" }
    KnownDigit:
      type: object
      required: [digit, present, places]
      properties:
        digit: { type: integer, minimum: 0, maximum: 9 }
        present: { description: Whether it is in the secret; `null` while that is open., type: [boolean, "null"] }
        places: { description: "Where it can stand, counted from 1.", type: array, items: { type: integer, minimum: 1, maximum: 5 } }
    Steps:
      description: |
        Together with the rules, the steps' facts give all of `digits`. Each step has as few turns as any step could have
        at that point. Of those it is the one whose facts leave the fewest secrets. If no step of up to four turns is left,
        or the budget of work runs out, a last step lists every turn. The budget always covers 12 turns.
      type: array
      items: { $ref: "#/components/schemas/Step" }
    Step:
      type: object
      required: [turns, facts]
      properties:
        turns: { description: "The turns that it uses, counted from 1.", type: array, items: { type: integer, minimum: 1 } }
        facts:
          description: |
            What follows from the rules, the earlier steps' facts and these turns, strongest first: `at`, `absent`, `present`,
            `not_at`. A fact is left out if the rules and the facts before it already give it.
          $ref: "#/components/schemas/Facts"
        given:
          description: The earlier facts that it needs. Absent if it needs none, and from a last step that lists every turn.
          $ref: "#/components/schemas/Facts"
        other_case: { $ref: "#/components/schemas/OtherCase" }
    OtherCase:
      description: |
        Why one fact of a step with several turns cannot be false, where one case decides it. From `given` and `suppose`,
        which is that fact's opposite, each entry of `then` follows by one turn. No secret then fits the turn `breaks`.
      type: object
      required: [suppose, then, breaks]
      properties:
        suppose: { $ref: "#/components/schemas/Fact" }
        then: { type: array, maxItems: 3, items: { $ref: "#/components/schemas/Consequence" } }
        breaks: { type: integer, minimum: 1 }
    Consequence:
      type: object
      required: [turn, facts]
      properties:
        turn: { type: integer, minimum: 1 }
        facts: { $ref: "#/components/schemas/Facts" }
    Facts: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Fact" } }
    Fact:
      type: object
      required: [digit, is]
      properties:
        digit: { type: integer, minimum: 0, maximum: 9 }
        is: { $ref: "#/components/schemas/FactKind" }
        place: { description: "Only with `at` and `not_at`, counted from 1.", type: integer, minimum: 1, maximum: 5 }
    Riddles:
      type: object
      required: [riddles]
      properties:
        riddles: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Riddle" } }
    Riddle:
      type: object
      required: [history, secret, steps]
      properties:
        history: { type: array, maxItems: 7, items: { $ref: "#/components/schemas/Clue" } }
        secret: { $ref: "#/components/schemas/Code" }
        steps: { $ref: "#/components/schemas/Steps" }
    Clue:
      type: object
      required: [guess, ball, strike]
      properties:
        guess: { $ref: "#/components/schemas/Code" }
        ball: { type: integer, minimum: 0 }
        strike: { type: integer, minimum: 0 }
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
      required: [secret, attempts, turns, summary]
      properties:
        secret: { $ref: "#/components/schemas/Code" }
        attempts: { type: integer, minimum: 0 }
        turns: { type: array, items: { $ref: "#/components/schemas/ReviewedTurn" } }
        summary:
          description: "`null` if there is no turn, or one without a `grade`."
          oneOf: [{ $ref: "#/components/schemas/ReviewSummary" }, { type: "null" }]
    ReviewSummary:
      description: |
        Skill and luck. The game took `par + extra_guesses - luck` guesses. For a game that was given up or stopped,
        that total includes the guesses that the best play would still have needed on average.
      type: object
      required: [par, extra_guesses, luck, proven]
      properties:
        par: { description: The guesses that the best play takes on average., type: number, minimum: 1 }
        extra_guesses: { description: "What the player's choices cost, added up over the turns.", type: number, minimum: 0 }
        luck: { description: The guesses saved by scores that were more helpful than average; negative if they were less., type: number }
        chance_lost:
          description: Only with `max_attempts`. The chance to win that the choices gave away, added up over the turns.
          type: number
          minimum: 0
        chance_from_luck:
          description: Only with `max_attempts`. The chance to win that the scores added, over all turns; negative if they took some away.
          type: number
        proven: { description: False if any figure rests on an estimate., type: boolean }
    ReviewedTurn:
      allOf:
        - $ref: "#/components/schemas/Turn"
        - type: object
          required: [secrets_before, secrets_after, could_win, best_guess, extra_guesses, grade, proven]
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
                0 for any equally good guess, and `null` where that is not proven. It is never negative: under a
                limit, a guess that wins less often may need fewer guesses. It gets 0, and its cost shows in `chance_lost`.
              type: [number, "null"]
              minimum: 0
            win_chance:
              description: Only with `max_attempts`. The best guess's chance to win, or `null` where that is not proven.
              type: [number, "null"]
              minimum: 0
              maximum: 1
            chance_lost:
              description: Only with `max_attempts`. The best guess's chance less the player's, or `null` where that is not proven.
              type: [number, "null"]
              minimum: 0
              maximum: 1
            grade:
              description: |
                `best`, `good`, `inaccuracy` or `mistake`. `null` only beyond the review's budget of work, which always
                covers the first 12 turns.
              type: [string, "null"]
              examples: [best, good, inaccuracy, mistake, null]
            proven: { description: "False where the grade rests on an estimate, or is `null`.", type: boolean }
            digits:
              description: What is known after this turn. Absent if that is no more than before it.
              $ref: "#/components/schemas/Digits"
    RoomCode:
      description: Ten characters of Crockford's base 32.
      type: string
      pattern: "^[0-9A-HJKMNP-TV-Z]{10}$"
    Room:
      type: object
      required: [code, mode, status, revision, round, length, zero, repeats, hard, max_attempts, time_limit, grace, start, computer, chosen_secret, locked, called_off, ms_left, next_room, expires_at, players]
      properties:
        code: { $ref: "#/components/schemas/RoomCode" }
        mode: { description: "`race` or `duel`.", type: string, examples: [race, duel] }
        status: { description: "`waiting`, `playing` or `finished`.", type: string, examples: [waiting, playing, finished] }
        revision: { description: Grows by one with every change., type: integer, minimum: 1 }
        round: { description: Grows by one with every rematch., type: integer, minimum: 1 }
        length: { $ref: "#/components/schemas/Length" }
        zero: { $ref: "#/components/schemas/Zero" }
        repeats: { type: boolean }
        hard: { type: boolean }
        max_attempts: { type: integer, minimum: 1 }
        time_limit: { description: Seconds; 0 is none., type: integer, minimum: 0 }
        grace: { description: As in `NewRoom`; 0 in any other kind of room., type: integer, minimum: 0 }
        start: { description: "As in `NewRoom`; `null` in a duel.", type: [string, "null"], examples: [player, host, now, null] }
        computer: { description: "The computer's level, if it plays.", type: [string, "null"], examples: [easy, normal, perfect, null] }
        quick_match: { description: "Only in a quick match and its rematches, whose players are `Home` and `Away`.", type: boolean, const: true }
        chosen_secret: { description: "Whether the host chose the race's secret, and so knows it.", type: boolean }
        locked: { description: Whether the host lets nobody new join., type: boolean }
        called_off: { description: "Whether a duel has finished with no result: its games are `stopped`, and nobody has a rank.", type: boolean }
        call_off_reason:
          description: |
            Only with `called_off`. An inning that had the grace ran out (`no_show`); or a player gave up or left before
            both had made a guess (`left`); or a player did not want a rematch (`declined`); or nobody took the offer of a
            quick match (`unmatched`). It may gain values.
          type: string
          examples: [no_show, left, declined, unmatched]
        ms_left: { description: "The time to the deadline when this was sent, if one runs. While a quick match waits, that is the end of its offer.", type: [integer, "null"], minimum: 0 }
        next_room:
          description: The rematch, once someone has asked for it.
          oneOf: [{ $ref: "#/components/schemas/RoomCode" }, { type: "null" }]
        expires_at:
          description: |
            One `--ttl` after the last change or the running deadline, whichever is later. Its games end with it. A race that
            still runs then finishes instead, and lasts one more `--ttl`. A room that was made with a `Player-Key` lasts at
            least 30 days after its finish.
          type: string
          format: date-time
        players: { description: By seat., type: array, maxItems: 50, items: { $ref: "#/components/schemas/Player" } }
        link: { description: "Only on a server with `--public-url`: the address of the page that opens this room.", type: string }
        seats:
          description: Only in the later events of a stream with `players=changed`. Every seat that is taken.
          type: array
          maxItems: 50
          items: { type: integer, minimum: 1 }
    CreatedRoom:
      allOf:
        - $ref: "#/components/schemas/Room"
        - type: object
          required: [host_key]
          properties:
            host_key: { description: "Opaque. Send it as `Authorization: Bearer …` or as `Room-Key`.", type: string }
    Player:
      description: |
        In a duel, a move shows only in `attempts` until the opponent has moved too or the duel has finished.
        Until then its player is listed as `playing`, with no `elapsed_ms`.
      type: object
      required: [seat, name, computer, status, attempts, elapsed_ms, rank, wins, history]
      properties:
        seat: { description: "Counts up from 1, and is never used again.", type: integer, minimum: 1 }
        name: { description: "What the player typed. Show it as text, never as markup.", type: string }
        computer: { type: boolean }
        status: { $ref: "#/components/schemas/GameStatus" }
        attempts: { type: integer, minimum: 0 }
        elapsed_ms:
          description: From the start, or from joining if that was later, to the winning guess.
          type: [integer, "null"]
          minimum: 0
        rank:
          description: |
            A race ranks those who have solved by fewest attempts, then least `elapsed_ms`; an exact tie shares a rank.
            It can change until the end. A finished duel gives 1 to each player who solved or, if nobody did, to one
            whose opponent alone gave up or timed out.
          type: [integer, "null"]
          minimum: 1
        wins:
          description: How many rooms of this series of rematches the player has won outright. A shared rank 1 does not count.
          type: integer
          minimum: 0
        history: { type: array, items: { $ref: "#/components/schemas/PublicTurn" } }
        secret:
          description: Only once the room has finished. What this player looked for; `null` in a duel that never began.
          oneOf: [{ $ref: "#/components/schemas/Code" }, { type: "null" }]
    RoomEvent:
      description: One server-sent event.
      type: object
      required: [id, data]
      properties:
        id: { description: The room's `revision`., type: string, pattern: "^[0-9]+$" }
        data:
          description: The room, as JSON on one line.
          type: string
          contentMediaType: application/json
          contentSchema: { $ref: "#/components/schemas/Room" }
    PublicTurn:
      type: object
      required: [attempt, ball, strike]
      properties:
        attempt: { type: integer, minimum: 1 }
        guess: { $ref: "#/components/schemas/Code", description: "In a race, only once it has finished." }
        ball: { type: integer, minimum: 0 }
        strike: { type: integer, minimum: 0 }
    Puzzle:
      type: object
      required: [date, length, zero, repeats, max_attempts, opens_at, closes_at, finished, histogram, first_date]
      properties:
        date: { type: string, format: date }
        length: { $ref: "#/components/schemas/Length" }
        zero: { $ref: "#/components/schemas/Zero" }
        repeats: { type: boolean }
        max_attempts: { type: integer, minimum: 1 }
        opens_at: { description: 14 hours before the date begins in UTC., type: string, format: date-time }
        closes_at: { description: 12 hours after the date ends in UTC., type: string, format: date-time }
        finished: { description: "The games that ended, or were deleted, after at least one guess.", type: integer, minimum: 0 }
        histogram:
          description: How many of those were solved in one attempt, in two, and so on.
          type: array
          items: { type: integer, minimum: 0 }
        first_date:
          description: The earliest date that can be read. That is the store's first puzzle, or any earlier date that has closed within the last seven days.
          type: string
          format: date
    Profile:
      type: object
      required: [name, created_at, expires_at, durable, solo, duels, computer, races, daily, open, hosting, leagues, results, imports]
      properties:
        name: { description: "What the player typed. Show it as text, never as markup.", type: string }
        created_at: { type: string, format: date-time }
        expires_at: { description: "400 days after the key's last use, to within an hour, whatever `--ttl` is.", type: string, format: date-time }
        durable: { description: "Whether the player outlives a restart. It is false in memory, and on a Redis with neither an append-only file nor replicas that confirm each write.", type: boolean }
        solo:
          description: One entry for each set of rules that has been played. A game with a chosen secret is not counted.
          type: array
          items: { $ref: "#/components/schemas/SoloTally" }
        duels: { $ref: "#/components/schemas/Outcomes", description: Against people. One that is called off is not counted. }
        computer:
          description: For each level that has been played.
          type: object
          additionalProperties: { $ref: "#/components/schemas/Outcomes" }
        races: { $ref: "#/components/schemas/RaceTally" }
        daily: { $ref: "#/components/schemas/DailyTally" }
        open:
          description: The latest unfinished games, newest first. Those beyond them count too.
          type: array
          maxItems: 50
          items: { $ref: "#/components/schemas/OpenGame" }
        hosting:
          description: The latest live rooms made with this player's key, newest first. A rematch takes its room's place.
          type: array
          maxItems: 20
          items: { $ref: "#/components/schemas/HostedRoom" }
        leagues:
          description: The leagues that the player is in, or that were made with their key.
          type: array
          maxItems: 200
          items: { $ref: "#/components/schemas/OwnLeague" }
        results:
          description: The latest games that were counted, newest first.
          type: array
          maxItems: 100
          items: { $ref: "#/components/schemas/GameResult" }
        imports: { description: Each `source` that has been imported., type: array, maxItems: 100, items: { type: string } }
        public_url: { description: "Only on a server with `--public-url`: the page's address.", type: string }
    ProfileWithKey:
      allOf:
        - $ref: "#/components/schemas/Profile"
        - type: object
          required: [key]
          properties:
            key: { description: Opaque. Send it as `Player-Key`., type: string }
    SoloTally:
      type: object
      required: [length, zero, repeats, hard, played, won, attempts, best, histogram]
      properties:
        length: { $ref: "#/components/schemas/Length" }
        zero: { $ref: "#/components/schemas/Zero" }
        repeats: { type: boolean }
        hard: { type: boolean }
        played: { description: "Games that were solved, lost or given up.", type: integer, minimum: 0 }
        won: { type: integer, minimum: 0 }
        attempts: { description: The sum over all wins., type: integer, minimum: 0 }
        best: { description: The fewest attempts in a win with no hint., type: [integer, "null"], minimum: 1 }
        histogram:
          description: The wins in one attempt, in two, and so on. The twelfth bar has all longer ones too.
          type: array
          items: { type: integer, minimum: 0 }
    Outcomes:
      type: object
      required: [won, drawn, lost]
      properties:
        won: { type: integer, minimum: 0 }
        drawn: { description: "Both had a rank, or neither.", type: integer, minimum: 0 }
        lost: { type: integer, minimum: 0 }
    RaceTally:
      type: object
      required: [played, won]
      properties:
        played: { description: A race counts when the player's own game ends., type: integer, minimum: 0 }
        won: { description: "The races that finished with this player at rank 1, alone or not.", type: integer, minimum: 0 }
    DailyTally:
      type: object
      required: [played, won, streak, best_streak, last_date, histogram, days]
      properties:
        played: { type: integer, minimum: 0 }
        won: { type: integer, minimum: 0 }
        streak:
          description: The run of solved dates that ends at `last_date`. A client knows by its own date whether it still stands.
          type: integer
          minimum: 0
        best_streak: { type: integer, minimum: 0 }
        last_date: { description: The latest date played., type: [string, "null"], format: date }
        histogram: { description: "The wins in one attempt, in two, and so on.", type: array, items: { type: integer, minimum: 0 } }
        days: { description: "Every date that was played, oldest first.", type: array, items: { $ref: "#/components/schemas/Day" } }
    Day:
      type: object
      required: [date, attempts]
      properties:
        date: { type: string, format: date }
        attempts: { description: 0 if the puzzle was not solved., type: integer, minimum: 0 }
    ListedGame:
      type: object
      required: [game, kind, attempts]
      properties:
        game: { description: The game's id., type: string }
        kind: { description: It may gain values., type: string, examples: [solo, daily, practice, race, duel, computer, league] }
        room: { $ref: "#/components/schemas/RoomCode", description: Only in a room. }
        daily: { description: "Only in a game on a puzzle: its date.", type: string, format: date }
        league: { $ref: "#/components/schemas/RoomCode", description: "Only in a round of a series: the league's code." }
        round: { description: Only in a round of a series., type: integer, minimum: 1 }
        attempts: { type: integer, minimum: 0 }
    OpenGame:
      allOf:
        - $ref: "#/components/schemas/ListedGame"
        - type: object
          required: [your_turn]
          properties:
            your_turn: { description: "Whether it takes a guess now. Only a game in a room can have to wait.", type: boolean }
    HostedRoom:
      type: object
      required: [room, host_key]
      properties:
        room: { $ref: "#/components/schemas/RoomCode" }
        host_key: { type: string }
    GameResult:
      allOf:
        - $ref: "#/components/schemas/ListedGame"
        - type: object
          required: [finished_at, status, length, zero, repeats, hard, max_attempts, hints_used, guesses]
          properties:
            finished_at: { type: string, format: date-time }
            status: { $ref: "#/components/schemas/GameStatus" }
            outcome: { description: Only once the game's room has finished., type: string, examples: [won, drawn, lost] }
            rank:
              description: As in the room's `players`. It comes with the `outcome`, except in a result from release 1.2.
              type: [integer, "null"]
              minimum: 1
            players: { description: How many the room had. It comes with the `rank`., type: integer, minimum: 1 }
            length: { $ref: "#/components/schemas/Length" }
            zero: { $ref: "#/components/schemas/Zero" }
            repeats: { type: boolean }
            hard: { type: boolean }
            max_attempts: { type: [integer, "null"], minimum: 1 }
            hints_used: { type: integer, minimum: 0 }
            secret: { $ref: "#/components/schemas/Code", description: Only once the game itself would show it. }
            guesses: { description: The first 100., type: array, maxItems: 100, items: { $ref: "#/components/schemas/Code" } }
    KindFilter: { type: string, enum: [solo, daily, practice, race, duel, computer, league] }
    History:
      type: object
      required: [results, next]
      properties:
        results: { type: array, maxItems: 500, items: { $ref: "#/components/schemas/GameResult" } }
        next: { description: "The `before` of the next page, or `null` on the last.", type: [string, "null"] }
    Progress:
      type: object
      required: [months, complete_from]
      properties:
        months: { description: The oldest first., type: array, items: { $ref: "#/components/schemas/MonthTally" } }
        complete_from:
          $ref: "#/components/schemas/Month"
          description: The player's first month, or a later one if release 1.2 may have dropped results before it.
    Month: { description: "As `2026-12`.", type: string, pattern: "^[0-9]{4}-[0-9]{2}$" }
    MonthTally:
      description: The results of one kind, under one set of rules, that ended in one month in UTC.
      type: object
      required: [month, kind, length, zero, repeats, hard, played, won, attempts]
      properties:
        month: { $ref: "#/components/schemas/Month" }
        kind: { description: As a result's., type: string }
        length: { $ref: "#/components/schemas/Length" }
        zero: { $ref: "#/components/schemas/Zero" }
        repeats: { type: boolean }
        hard: { type: boolean }
        played: { type: integer, minimum: 1 }
        won: { description: "The games that were solved, whoever won their room.", type: integer, minimum: 0 }
        attempts: { description: The sum over the solved games., type: integer, minimum: 0 }
    OwnLeague:
      type: object
      required: [code, name, kind, closed, rank, points]
      properties:
        code: { $ref: "#/components/schemas/RoomCode" }
        name: { type: string }
        kind: { description: It may gain values., type: string, examples: [daily, series] }
        closed: { type: boolean }
        member: { description: "The player's number in the table, unless they only host.", type: integer, minimum: 1 }
        rank: { description: "As in the table that is read without `month`, or `null` if the player has no row there.", type: [integer, "null"], minimum: 1 }
        points: { type: [integer, "null"], minimum: 0 }
        skill_points: { description: Only where the rank goes by them., type: number, minimum: 0 }
        host_key: { description: Only if the league was made with this player's key., type: string }
    League:
      type: object
      required: [code, name, kind, length, zero, repeats, hard, max_attempts, locked, closed, final, durable, created_at, expires_at, table]
      properties:
        code: { $ref: "#/components/schemas/RoomCode" }
        name: { description: "What the host typed. Show it as text, never as markup.", type: string }
        kind: { description: It may gain values., type: string, examples: [daily, series] }
        length: { $ref: "#/components/schemas/Length" }
        zero: { $ref: "#/components/schemas/Zero" }
        repeats: { type: boolean }
        hard: { type: boolean }
        max_attempts: { description: A daily league has the puzzle's rules and limit., type: integer, minimum: 1 }
        rounds: { description: Only in a series., type: integer, minimum: 1 }
        same_secrets: { description: Only in a series., type: boolean }
        rank_by: { description: Only in a series. It may gain values., type: string, examples: [points, skill] }
        opens_at: { description: "Only in a series: when its rounds can first be played.", type: [string, "null"], format: date-time }
        closes_at: { description: "Only in a series: when it closes by itself.", type: [string, "null"], format: date-time }
        month: { description: "Only in a daily league: the table's month, such as `2026-12`.", type: string }
        first_month: { description: "Only in a daily league: the earliest month that can have a result.", type: string }
        last_month:
          description: "Only in a closed daily league: the latest month with a result, or else the month of its closing."
          type: string
        locked: { description: Whether the host lets nobody new join., type: boolean }
        closed: { description: Whether play has ended for good., type: boolean }
        final:
          description: |
            Whether this table's ranks stand for good, because the league or the month's last puzzle has closed.
            Ranks by skill also wait until no row is `unreviewed`.
          type: boolean
        member: { description: "The number of the `Player-Key`'s row, only if that player is a member now.", type: integer, minimum: 1 }
        durable: { description: "Whether the league outlives a restart, as for a player.", type: boolean }
        created_at: { type: string, format: date-time }
        expires_at:
          description: "400 days after the last change, whatever `--ttl` is. A later `opens_at` or `closes_at` puts that off by up to ten years. Starting a game is a change, at most once an hour."
          type: string
          format: date-time
        link: { description: "Only on a server with `--public-url`: the address of the page that opens this league.", type: string }
        table: { description: "By rank, and then by `member`.", type: array, maxItems: 100, items: { $ref: "#/components/schemas/Row" } }
    CreatedLeague:
      allOf:
        - $ref: "#/components/schemas/League"
        - type: object
          required: [host_key]
          properties:
            host_key: { description: "Opaque. Send it as `Authorization: Bearer …` or as `Room-Key`.", type: string }
    Row:
      type: object
      required: [member, name, rank, points, played, solved, average]
      properties:
        member: { description: "Counts up from 1, and is never used again.", type: integer, minimum: 1 }
        name: { description: "What the player typed. Show it as text, never as markup.", type: string }
        rank: { description: "By points, or as `rank_by` says. A tie shares a rank, and the next is skipped. So is that of a row that has gone from a final table.", type: integer, minimum: 1 }
        points: { description: "Each solved game earns `max_attempts` + 1, less its attempts.", type: integer, minimum: 0 }
        skill_points:
          description: |
            Only in a series: the sum of its rounds' `skill_points`, to two decimals. It is `null` with five digits, with
            four that may repeat, and in a series that release 1.2 made.
          type: [number, "null"]
          minimum: 0
        unreviewed: { description: "How many rounds are not in `skill_points` yet, if any.", type: integer, minimum: 1 }
        retakes: { description: "Only in a series: how often the host has let the member start again.", type: integer, minimum: 0 }
        played: { type: integer, minimum: 0 }
        solved: { type: integer, minimum: 0 }
        average: { description: "The attempts of the solved games, unrounded; `null` if there is none.", type: [number, "null"], minimum: 1 }
        results:
          description: |
            For each date of the month or each round: the attempts, 0 if not solved, or `null` if not played.
            A series of over 50 rounds has this only with `?results=all`.
          type: array
          maxItems: 1000
          items: { type: [integer, "null"], minimum: 0 }
        left: { description: "Only in the row of a member who has left. Such a row stays in a final table, or if the league was locked.", type: boolean }
        you: { description: "Only in the row of the `Player-Key` that was sent.", type: boolean }
    Rounds:
      type: object
      required: [rounds, next]
      properties:
        rounds: { type: array, maxItems: 500, items: { $ref: "#/components/schemas/Round" } }
        next: { description: "The `before` of the next page, or `null` on the last.", type: [string, "null"] }
    Round:
      description: What release 1.2 did not keep of a round is `null` or absent.
      type: object
      required: [round, status, began_at, ended_at, points, skill_points]
      properties:
        round: { type: integer, minimum: 1 }
        status:
          description: As its game's. A round that was deleted is `gave_up`. It may gain values.
          type: [string, "null"]
          examples: [solved, lost, gave_up, null]
        began_at: { type: [string, "null"], format: date-time }
        ended_at: { type: [string, "null"], format: date-time }
        guesses: { type: array, maxItems: 30, items: { $ref: "#/components/schemas/Code" } }
        secret: { $ref: "#/components/schemas/Code" }
        points: { type: integer, minimum: 0 }
        skill_points:
          description: |
            The points with the luck taken out: `max_attempts` + 1 − (`par` + `extra_guesses`), and at least 0. Both figures are
            those of the round's review with no limit on attempts. A round that is given up has 0. This is `null` until the
            review is done, and in a series that has none.
          type: [number, "null"]
          minimum: 0
    Token:
      type: object
      required: [token, expires_at]
      properties:
        token: { description: Opaque. No later reply repeats it., type: string }
        expires_at: { type: string, format: date-time }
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
        reason:
          description: Only with `bad_player_key`. A key that is `unknown` may also have expired, or its player been deleted.
          type: string
          examples: [missing, unknown, replaced]
        guess: { $ref: "#/components/schemas/Code", description: "Only with `ruled_out`, as are the next four: the refused guess." }
        attempt: { description: The first earlier attempt that rules it out., type: integer, minimum: 1 }
        earlier_guess: { $ref: "#/components/schemas/Code", description: That attempt's guess. }
        scored: { $ref: "#/components/schemas/Score", description: What that attempt scored. }
        would_score: { $ref: "#/components/schemas/Score", description: What it would have scored if `guess` were the secret. }
        detail: { description: What was wrong and what would be right. Its wording may change., type: string }
    Score:
      type: object
      required: [ball, strike]
      properties:
        ball: { type: integer, minimum: 0 }
        strike: { type: integer, minimum: 0 }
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
        - room_locked
        - bad_player_key
        - already_played
        - league_not_found
        - league_locked
        - league_full
        - league_closed
        - too_many_leagues
        - ruled_out
