//! Turns what the service returns into what a client may see.

use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::api::{GameView, GuessResult, HintView, ReviewView, ReviewedTurnView, TurnView};
use crate::ids::GameId;
use crate::records::StoredGame;
use crate::rules::{Code, Rules, Verdict};
use crate::solver::{Hint, ReviewedTurn};

const IDEMPOTENT_REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
pub const NO_STORE: (HeaderName, HeaderValue) =
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store"));

pub fn created(id: GameId, stored: &StoredGame) -> Response {
    let location = [(header::LOCATION, format!("/games/{}", id.expose()))];
    (StatusCode::CREATED, location, game(id, stored)).into_response()
}

pub fn game(id: GameId, StoredGame { game, created_at, expires_at }: &StoredGame) -> Response {
    let board = game.board();
    let Rules { length, zero, repeats } = board.rules();
    json(&GameView {
        id: id.expose().to_string(),
        status: board.status(),
        length,
        zero,
        repeats,
        max_attempts: board.max_attempts(),
        attempts: board.attempts(),
        hints_used: game.hints_used(),
        history: (1..).zip(board.history()).map(|(n, turn)| TurnView::new(n, turn)).collect(),
        created_at: created_at.to_string(),
        expires_at: expires_at.to_string(),
        secret: game.revealed_secret().map(|secret| secret.to_string()),
    })
}

pub fn verdict(verdict: Verdict) -> Response {
    let mut response = json(&GuessResult::from(verdict));
    if verdict.replayed {
        response.headers_mut().insert(IDEMPOTENT_REPLAYED, HeaderValue::from_static("true"));
    }
    response
}

pub fn hint(hint: Hint, candidates: Option<&[Code]>) -> Response {
    json(&HintView {
        guess: hint.guess.to_string(),
        secrets_left: hint.secrets_left,
        could_win: hint.could_win,
        optimal: hint.total.is_some(),
        expected_guesses: hint.total.map(|total| f64::from(total) / hint.secrets_left as f64),
        candidates: candidates.map(|codes| codes.iter().map(Code::to_string).collect()),
    })
}

pub fn review(secret: Code, turns: &[ReviewedTurn]) -> Response {
    let view = |(attempt, reviewed): (u16, &ReviewedTurn)| ReviewedTurnView {
        turn: TurnView::new(attempt, reviewed.turn),
        secrets_before: reviewed.secrets_before,
        secrets_after: reviewed.secrets_after,
        could_win: reviewed.could_win,
        best_guess: reviewed.best_guess.map(|guess| guess.to_string()),
        extra_guesses: reviewed.extra_guesses,
    };
    let (attempts, turns) = (turns.len(), (1..).zip(turns).map(view).collect());
    json(&ReviewView { secret: secret.to_string(), attempts, turns })
}

/// Ends with a line break, which leaves the prompt on its own line after curl.
#[expect(clippy::expect_used, reason = "the API's types hold nothing that JSON cannot")]
pub fn json(value: &impl Serialize) -> Response {
    let mut body = serde_json::to_vec(value).expect("a reply is plain JSON");
    body.push(b'\n');
    let mut response = Response::new(Body::from(body));
    let content_type = (header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response.headers_mut().extend([content_type, NO_STORE]);
    response
}
