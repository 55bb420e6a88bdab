//! The stored format of a game outside a room.

use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{restore_board, texts_of};
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{GameId, PlayerId};
use crate::rules::{Date, Game, LeagueRound, Rules, Status};
use crate::store::{Quota, StoreError};

/// Older versions lack only optional fields, so one type reads them all.
const VERSION: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub game: Game,
    pub created_at: Moment,
    pub expires_at: Moment,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFormat {
    version: u64,
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    secret: String,
    guesses: Vec<String>,
    gave_up: bool,
    hints_used: u16,
    last_hinted_turn: u16,
    created_at_ms: Moment,
    expires_at_ms: Moment,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<LeagueRound>,
}

impl Record for StoredGame {
    type Key = GameId;

    fn key_text(id: GameId) -> String {
        format!("game:{}", id.expose())
    }

    fn quota(&self) -> Option<Quota> {
        let is_anonymous = self.game.owner().is_none() && self.game.puzzle_date().is_none();
        Some(if is_anonymous { Quota::AnonymousGames } else { Quota::OtherGames })
    }

    fn expires_at(&self) -> Moment {
        self.expires_at
    }

    fn renew(&mut self, now: Moment, ttl: Duration) {
        self.expires_at = now.plus(ttl);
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
            player: self.game.owner(),
            league: self.game.round(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, GameFormat::restore)
    }
}

impl GameFormat {
    fn restore(self) -> Option<StoredGame> {
        let Self { rules, max_attempts, gave_up, .. } = self;
        let board = restore_board(rules, max_attempts, &self.secret, &self.guesses, gave_up)?;
        let game = Game::new(board).with_hints(self.hints_used, self.last_hinted_turn)?;
        let game = match (self.player, self.league, self.daily) {
            (None, None, None) => game,
            (None, None, Some(date)) => game.for_puzzle(date),
            (Some(player), None, None) => game.owned_by(player),
            (Some(player), None, Some(date)) => game.for_puzzle(date).owned_by(player),
            (Some(player), Some(round), None) if round.exists() => game.for_round(player, round),
            (_, Some(_), _) => return None,
        };
        let (created_at, expires_at) = (self.created_at_ms, self.expires_at_ms);
        (1..=VERSION).contains(&self.version).then_some(StoredGame { game, created_at, expires_at })
    }
}
