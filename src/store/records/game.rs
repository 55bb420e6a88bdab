//! The stored format of a game outside a room.

use std::num::NonZeroU16;
use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{restore_board, texts_of};
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{GameId, PlayerId};
use crate::rules::{
    Date, Debt, Game, GameKind, League, LeagueRound, Ownership, Puzzle, PuzzleTry, Rules, Status,
    Ticket,
};
use crate::store::{Quota, StoreError};

/// Older versions lack only optional fields, so one type reads them all. Version 2 added `daily`,
/// version 3 `player`, `league` and `rules.hard`, and version 4 the others.
const VERSION: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub game: Game,
    pub created_at: Moment,
    /// One `--ttl` after the last change. A round that waits is only checked on at this time.
    pub expires_at: Moment,
}

impl StoredGame {
    pub fn new(game: Game, now: Moment, ttl: Duration) -> Self {
        Self { game, created_at: now, expires_at: now.plus(ttl) }.lasting_for_its_puzzle()
    }

    /// A round waits for its player as long as its league lives.
    pub fn is_waiting_round(&self) -> bool {
        self.game.round().is_some() && self.game.is_running()
    }

    /// As [`Record::decode`], but it also reads a game that has to be migrated.
    pub fn decode_with_version(bytes: &[u8]) -> Result<(u64, Self), StoreError> {
        read_json(bytes, VERSION, |format: GameFormat| Some((format.version, format.restore()?)))
    }

    fn lasting_for_its_puzzle(self) -> Self {
        Self { expires_at: self.expires_at.max(self.earliest_expiry()), ..self }
    }

    /// A player has one game on a puzzle, so it must last while they could begin another.
    fn earliest_expiry(&self) -> Moment {
        let date = self.game.puzzle_date().filter(|_| self.game.owner().is_some());
        date.map_or(Moment::EPOCH, Puzzle::closes_at)
    }

    pub fn owed_since(&self) -> Option<Moment> {
        self.game.debt().map(|debt| debt.since)
    }

    /// The puzzle that has to count this game. It counts none that has expired or has no guess.
    pub fn puzzle_owed(&self) -> Option<Date> {
        let counts = self.owed_since()? < self.expires_at && self.game.board().attempts() > 0;
        self.game.puzzle_date().filter(|_| counts)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFormat {
    version: u64,
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    secret: String,
    /// The scores and the status follow from these.
    guesses: Vec<String>,
    gave_up: bool,
    hints_used: u16,
    last_hinted_turn: u16,
    created_at_ms: Moment,
    expires_at_ms: Moment,
    /// The date of the puzzle on which it counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    /// The date of the closed puzzle that it is played on.
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<LeagueRound>,
    /// Only in a player's game, which then has no result.
    #[serde(default, skip_serializing_if = "Not::not")]
    chosen_secret: bool,
    /// When it ended, as long as its result has not been delivered.
    #[serde(skip_serializing_if = "Option::is_none")]
    owed_since_ms: Option<Moment>,
    /// The first ticket from its puzzle, while it owes its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    ticket: Option<Ticket>,
    /// It was deleted or has expired, and still owes that news.
    #[serde(default, skip_serializing_if = "Not::not")]
    gone: bool,
}

impl Record for StoredGame {
    type Key = GameId;

    fn key_text(id: GameId) -> String {
        format!("game:{}", id.expose())
    }

    fn quota(&self) -> Option<Quota> {
        Some(Quota::of_game(&self.game))
    }

    fn expires_at(&self) -> Moment {
        if self.is_waiting_round() { self.expires_at.plus(League::LIFE) } else { self.expires_at }
    }

    /// A game that still owes its result does not expire.
    fn has_expired(&self, now: Moment) -> bool {
        self.game.is_gone() || (self.expires_at() <= now && self.owed_since().is_none())
    }

    /// A game is due while it owes its end. A player's open game is also due when it expires.
    fn due_at(&self) -> Option<Moment> {
        let is_open = self.game.owner().is_some() && self.game.is_running();
        self.owed_since().or(is_open.then_some(self.expires_at))
    }

    fn remains(&self, now: Moment) -> Option<Self> {
        let mut remains = self.clone();
        remains.game.discard(now);
        remains.game.debt().is_some().then_some(remains)
    }

    fn renew(&mut self, now: Moment, ttl: Duration) {
        self.expires_at = now.plus(ttl).max(self.earliest_expiry());
    }

    fn encode(&self) -> String {
        let board = self.game.board();
        write_json(&GameFormat {
            version: VERSION,
            rules: board.rules(),
            max_attempts: board.max_attempts(),
            secret: board.secret().to_string(),
            guesses: texts_of(board.guesses()),
            gave_up: board.status() == Status::GaveUp,
            hints_used: self.game.hints_used(),
            last_hinted_turn: self.game.last_hinted_turn(),
            created_at_ms: self.created_at,
            expires_at_ms: self.expires_at,
            daily: self.game.puzzle_date(),
            practice: self.game.practice_date(),
            player: self.game.owner(),
            league: self.game.round(),
            chosen_secret: self.game.has_chosen_secret(),
            owed_since_ms: self.owed_since(),
            ticket: self.game.debt().and_then(|debt| debt.ticket),
            gone: self.game.is_gone(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        let (version, stored) = Self::decode_with_version(bytes)?;
        // Up to version 3, only its player's record says whether a solo game's secret was chosen.
        let game = &stored.game;
        let is_open_solo = game.owner().is_some()
            && game.is_running()
            && GameKind::of_game(game) == GameKind::Solo;
        if version <= 3 && is_open_solo { Err(StoreError::Outdated) } else { Ok(stored) }
    }
}

impl GameFormat {
    fn restore(self) -> Option<StoredGame> {
        let Self { rules, max_attempts, gave_up, .. } = self;
        let board = restore_board(rules, max_attempts, &self.secret, &self.guesses, gave_up)?;
        let game = Game::new(board).with_hints(self.hints_used, self.last_hinted_turn)?;
        let game = match (self.daily, self.practice) {
            (Some(date), None) => game.for_puzzle(PuzzleTry::Daily(date)),
            (None, Some(date)) => game.for_puzzle(PuzzleTry::Practice(date)),
            (None, None) => game,
            (Some(_), Some(_)) => return None,
        };
        let game = match self.player {
            Some(owner) => game.owned(Ownership {
                owner,
                round: self.league,
                has_chosen_secret: self.chosen_secret,
            }),
            None => game,
        };
        let debt = self.owed_since_ms.map(|since| Debt { since, ticket: self.ticket });
        let game = game.with_end(debt, self.gone)?;
        let needs_a_player = self.league.is_some() || self.chosen_secret;
        let is_possible = (1..=VERSION).contains(&self.version)
            && (self.player.is_some() || !needs_a_player)
            && self.league.is_none_or(|round| round.exists() && game.puzzle_try().is_none())
            && (self.ticket.is_none() || debt.is_some());
        let is_running = game.is_running();
        let stored =
            StoredGame { game, created_at: self.created_at_ms, expires_at: self.expires_at_ms };
        // Up to version 3, a player's daily game lasted one `--ttl` like any other.
        is_possible.then(|| if is_running { stored.lasting_for_its_puzzle() } else { stored })
    }
}
