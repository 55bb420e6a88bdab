use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{RulesFormat, restore_board, texts_of};
use super::league::RoundFormat;
use super::{Quota, Record, Unreadable, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{GameId, PlayerId};
use crate::rules::{Date, Game, Status};

/// Version 2 added `daily`, and version 3 `player`, `league` and `hard`. All of these may be absent,
/// so one type reads every version.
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
    rules: RulesFormat,
    max_attempts: Option<NonZeroU16>,
    secret: String,
    guesses: Vec<String>,
    gave_up: bool,
    hints_used: u16,
    last_hinted_turn: u16,
    created_at_ms: u64,
    expires_at_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<RoundFormat>,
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
        let (board, date) = (self.game.board(), self.game.puzzle_date());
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
            daily: date.map(|date| date.to_string()),
            player: self.game.owner().map(PlayerId::expose),
            league: self.game.round().map(RoundFormat::of),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_json(bytes, VERSION, GameFormat::restore)
    }
}

impl GameFormat {
    fn restore(self) -> Option<StoredGame> {
        if !(1..=VERSION).contains(&self.version) {
            return None;
        }
        let rules = self.rules.restore()?;
        let board =
            restore_board(rules, self.max_attempts, &self.secret, &self.guesses, self.gave_up)?;
        let mut game = Game::new(board).with_hints(self.hints_used, self.last_hinted_turn)?;
        if let Some(date) = &self.daily {
            game = game.for_puzzle(Date::parse(date)?);
        }
        let game = match (&self.player, &self.league, &self.daily) {
            (None, None, _) => game,
            (Some(player), None, _) => game.owned_by(PlayerId::parse(player)?),
            (Some(player), Some(round), None) => {
                game.for_round(PlayerId::parse(player)?, round.restore()?)
            }
            (_, Some(_), _) => return None,
        };
        Some(StoredGame {
            game,
            created_at: Moment::from_millis(self.created_at_ms)?,
            expires_at: Moment::from_millis(self.expires_at_ms)?,
        })
    }
}
