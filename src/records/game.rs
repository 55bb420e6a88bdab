//! The stored form of a game. Every later release must read each version written here.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::rules::{Board, Game, MAX_GUESSES, Rules, Status};
use crate::store::{StoreError, StoredGame};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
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
}

#[expect(clippy::expect_used, reason = "strings, numbers and flags always serialize")]
pub fn encode(stored: &StoredGame) -> Vec<u8> {
    let (game, board) = (&stored.game, stored.game.board());
    let record = Record {
        version: VERSION,
        rules: board.rules(),
        max_attempts: board.max_attempts(),
        secret: board.secret().to_string(),
        guesses: board.guesses().iter().map(ToString::to_string).collect(),
        gave_up: board.status() == Status::GaveUp,
        hints_used: game.hints_used(),
        last_hinted_turn: game.last_hinted_turn(),
        created_at_ms: stored.created_at,
        expires_at_ms: stored.expires_at,
    };
    serde_json::to_vec(&record).expect("a record is plain JSON")
}

/// The parser's own message is dropped, because it may quote the secret.
pub fn decode(bytes: &[u8]) -> Result<StoredGame, StoreError> {
    match serde_json::from_slice(bytes) {
        Ok(record @ Record { version: VERSION, .. }) => replay(&record).ok_or(StoreError::Damaged),
        _ => match serde_json::from_slice(bytes) {
            Ok(Versioned { version }) if version > VERSION => Err(StoreError::TooNew),
            _ => Err(StoreError::Damaged),
        },
    }
}

/// Plays the record through the rules, so only a game that could have happened comes out.
fn replay(record: &Record) -> Option<StoredGame> {
    let in_range = record.max_attempts.is_none_or(|limit| limit.get() <= MAX_GUESSES)
        && record.created_at_ms.max(record.expires_at_ms) <= Moment::LAST;
    let secret = record.rules.read(&record.secret.as_str().into()).ok().filter(|_| in_range)?;
    let mut game = Game::new(Board::new(record.rules, record.max_attempts, secret));
    for guess in &record.guesses {
        game.guess(&guess.as_str().into(), None).ok()?;
    }
    if record.gave_up {
        game.give_up().ok()?;
    }
    Some(StoredGame {
        game: game.with_hints(record.hints_used, record.last_hinted_turn)?,
        created_at: record.created_at_ms,
        expires_at: record.expires_at_ms,
    })
}
