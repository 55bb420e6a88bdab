//! What each failure tells a person: what was wrong, and what would be right.

use super::error::ApiError;
use crate::api::ErrorCode::{self, *};
use crate::rules::{CodeError, MAX_GUESSES, Refusal, Rules, Status, Zero};
use crate::service::ServiceError;
use crate::solver::Contradiction;
use crate::store::StoreError;

pub const LEADING_ZERO: &str = r#"A code with a leading zero must be a string, such as "012"."#;

/// The code, the field at fault, and the detail.
type Explanation = (ErrorCode, Option<String>, String);

fn plain(code: ErrorCode, detail: impl Into<String>) -> Explanation {
    (code, None, detail.into())
}

pub fn explain(error: ApiError) -> Explanation {
    match error {
        ApiError::NoSuchRoute => plain(
            NotFound,
            "There is no such route. Start a game with POST /games; /docs lists every route.",
        ),
        ApiError::MethodNotAllowed => plain(
            MethodNotAllowed,
            "This route does not take that method. Use one from the Allow header, as in curl -X POST.",
        ),
        ApiError::BodyTooSlow { deadline } => plain(
            RequestTimeout,
            format!("The body took over {} s to arrive. Send it again, whole.", deadline.as_secs()),
        ),
        ApiError::BodyTooLarge { limit } => plain(
            BodyTooLarge,
            format!("The body is over {} KiB. Send only the route's fields.", limit / 1024),
        ),
        ApiError::MalformedJson(detail) => plain(MalformedJson, detail),
        ApiError::Invalid { field, detail } => (InvalidRequest, field, detail),
        ApiError::BadCode { field, error, rules } => bad_code(field, error, rules),
        ApiError::RateLimited { games_per_hour, .. } => plain(
            RateLimited,
            format!(
                "This address may create {games_per_hour} games an hour (--games-per-hour). \
                 Try again after Retry-After seconds; running games go on."
            ),
        ),
        ApiError::Service(error) => service_failure(error),
    }
}

fn service_failure(error: ServiceError) -> Explanation {
    match error {
        ServiceError::Refused(refusal) => refused(refusal),
        ServiceError::Store(error) => store_failure(error),
        ServiceError::Contradiction(Contradiction(index)) => (
            ContradictoryHistory,
            Some(format!("history[{index}]")),
            format!(
                "No secret fits the history up to entry {} (history[{index}]). \
                 Check its score, and then the earlier ones.",
                index + 1
            ),
        ),
        ServiceError::SolverBusy => plain(
            SolverBusy,
            "The solver's queue is full. Try again in a moment; guesses still work.",
        ),
        ServiceError::Internal => plain(
            Internal,
            "The server failed, and has logged why. Try again, or start a new game.",
        ),
    }
}

fn bad_code(field: String, error: CodeError, rules: Rules) -> Explanation {
    let (code, mut fault) = match error {
        CodeError::NotDigits => (NotDigits, "A code holds only the digits 0 to 9.".into()),
        CodeError::WrongLength { found: 1, .. } => (WrongLength, "The code has 1 digit.".into()),
        CodeError::WrongLength { found, .. } => {
            (WrongLength, format!("The code has {found} digits."))
        }
        CodeError::RepeatedDigit(digit) => {
            (RepeatedDigit, format!("The digit {digit} appears more than once."))
        }
        CodeError::ZeroNotAllowed if rules.zero == Zero::NotFirst => {
            (ZeroNotAllowed, "In this game a code may not start with 0.".into())
        }
        CodeError::ZeroNotAllowed => (ZeroNotAllowed, "In this game a code may not hold 0.".into()),
    };
    let length = rules.length.get();
    let different = if rules.repeats { "" } else { "different " };
    let example = &if rules.zero == Zero::Anywhere { "01234" } else { "12345" }[..length];
    fault += &format!(" Use {length} {different}digits, such as \"{example}\".");
    if let CodeError::WrongLength { found, as_number } = error {
        if as_number && found < length {
            fault += &format!(" {LEADING_ZERO}");
        }
        if field != "guess" && (3..=5).contains(&found) {
            fault += &format!(" For a game of {found} digits, set \"length\": {found}.");
        }
    }
    (code, Some(field), fault)
}

fn refused(refusal: Refusal) -> Explanation {
    match refusal {
        Refusal::BadGuess(error, rules) => bad_code("guess".into(), error, rules),
        Refusal::GameOver(status) => {
            let how = match status {
                Status::Solved => "has been solved",
                Status::Lost => "has no attempts left",
                Status::GaveUp | Status::Playing => "has been given up",
            };
            plain(GameOver, format!("This game {how}. Start another with POST /games."))
        }
        Refusal::GameInProgress => {
            plain(GameInProgress, "A review comes after the game. Finish it or give up first.")
        }
        Refusal::AttemptMismatch { next } => (
            AttemptMismatch,
            Some("attempt".into()),
            format!(
                "The next attempt is {next}. Read the game to catch up, and ask again; \
                 a retry must repeat both its guess and its attempt."
            ),
        ),
        Refusal::TooManyGuesses => plain(
            TooManyGuesses,
            format!("A game holds at most {MAX_GUESSES} guesses. Give up to see the secret."),
        ),
    }
}

fn store_failure(error: StoreError) -> Explanation {
    match error {
        StoreError::NotFound => plain(
            GameNotFound,
            "No game has this id; it may have expired. Use the id that POST /games returns.",
        ),
        StoreError::TooManyGames { limit } => plain(
            StoreFull,
            format!(
                "The server holds its limit of {limit} games (--max-games). \
                 Delete a game, or try again when one has expired."
            ),
        ),
        StoreError::OutOfMemory => plain(
            StoreFull,
            "Redis's memory is full (maxmemory). Try again when some games have expired.",
        ),
        StoreError::Unavailable => plain(
            StoreUnavailable,
            "The store is unavailable, and a write may or may not have happened. \
             Try again; send a guess with its \"attempt\", so that it counts once.",
        ),
        StoreError::TooNew => plain(
            StoreUnavailable,
            "A later release of the server stored this game. Try again to reach a newer replica.",
        ),
        StoreError::Damaged => service_failure(ServiceError::Internal),
    }
}
