use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{RulesFormat, restore_board, texts_of};
use super::{Record, Unreadable, read_json, write_json};
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Game, Status};

const VERSION: u64 = 1;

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
    rules: RulesFormat,
    max_attempts: Option<NonZeroU16>,
    secret: String,
    guesses: Vec<String>,
    gave_up: bool,
    hints_used: u16,
    last_hinted_turn: u16,
    created_at_ms: u64,
    expires_at_ms: u64,
}

impl Record for StoredGame {
    type Key = GameId;

    fn key_text(id: GameId) -> String {
        format!("game:{}", id.expose())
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
            rules: RulesFormat::of(board.rules()),
            max_attempts: board.max_attempts(),
            secret: board.secret().to_string(),
            guesses: texts_of(board.guesses()),
            gave_up: board.status() == Status::GaveUp,
            hints_used: self.game.hints_used(),
            last_hinted_turn: self.game.last_hinted_turn(),
            created_at_ms: self.created_at.millis(),
            expires_at_ms: self.expires_at.millis(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_json(bytes, VERSION, GameFormat::restore)
    }
}

impl GameFormat {
    fn restore(self) -> Option<StoredGame> {
        if self.version != VERSION {
            return None;
        }
        let rules = self.rules.restore()?;
        let board =
            restore_board(rules, self.max_attempts, &self.secret, &self.guesses, self.gave_up)?;
        Some(StoredGame {
            game: Game::new(board).with_hints(self.hints_used, self.last_hinted_turn)?,
            created_at: Moment::from_millis(self.created_at_ms)?,
            expires_at: Moment::from_millis(self.expires_at_ms)?,
        })
    }
}
