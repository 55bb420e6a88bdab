//! What a client sees of a game outside a room. The secret is left out until the game has ended.

use crate::api::{GameView, TurnView};
use crate::ids::GameId;
use crate::store::records::{Record, StoredGame};

pub fn game_view(id: GameId, stored: &StoredGame) -> GameView {
    let StoredGame { game, created_at, .. } = stored;
    let board = game.board();
    GameView {
        id: id.expose().to_string(),
        status: board.status(),
        rules: board.rules().into(),
        max_attempts: board.max_attempts(),
        attempts: board.attempts(),
        hints_used: game.hints_used(),
        history: TurnView::history_of(board),
        created_at: created_at.to_string(),
        expires_at: stored.expires_at().to_string(),
        secret: game.revealed_secret().map(|secret| secret.to_string()),
        daily: game.puzzle_date().or(game.practice_date()).map(|date| date.to_string()),
        practice: game.practice_date().is_some(),
        league: game.round().map(|round| round.league.expose()),
        round: game.round().map(|round| round.number),
        room: None,
        seat: None,
        can_guess: None,
        own_secret: None,
    }
}
