//! What a client is told when a use case fails.

use crate::api::ErrorCode::*;
use crate::api::Problem;
use crate::service::Error;

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::Store(error) => error.into(),
            Error::NoSuchRoom => Self::new(
                RoomNotFound,
                "No room has this code; it may have expired or been deleted. \
                 A code has ten letters and digits.",
            ),
            Error::RematchExpired => Self::new(
                RoomNotFound,
                "This room's rematch has expired or been deleted. Make a new room with POST /rooms.",
            ),
            Error::NoSuchLeague => Self::new(
                LeagueNotFound,
                "No league has this code; it may have been deleted or have expired. \
                 A code has ten letters and digits.",
            ),
            Error::NoSuchPuzzle => Self::new(
                PuzzleNotFound,
                "There is no such puzzle. Use \"today\", or a date such as 2026-12-25 that has \
                 begun somewhere and ended no more than seven days ago.",
            ),
            Error::PuzzleClosed { at } => Self::new(
                PuzzleClosed,
                format!("This puzzle closed at {at}. Play /daily/today instead."),
            ),
            Error::AllowanceUsedUp { per_hour, of, next_in } => {
                let detail = format!(
                    "This address may create {per_hour} {of} an hour (--games-per-hour). \
                     Try again after Retry-After seconds; running games go on."
                );
                Self { wait: next_in, ..Self::new(RateLimited, detail) }
            }
            Error::UnknownPlayerKey => Self::bad_player_key(
                "unknown",
                "No player has this key. It may be mistyped, or its player was deleted, has expired \
                 or was forgotten in a restart. POST /players makes a new one.",
            ),
            Error::ReplacedPlayerKey => Self::bad_player_key(
                "replaced",
                "This key has been replaced, or is mistyped. Use the player's latest key.",
            ),
            Error::SolverBusy => Self::new(
                SolverBusy,
                "Too many questions are waiting for the solver. \
                 Send fewer at once, or try again in a moment; guesses still work.",
            ),
            Error::Contradiction(index) => {
                let detail = format!(
                    "No secret fits the history up to entry {} (history[{index}]). \
                     Check its score, and then the earlier ones.",
                    index + 1
                );
                Self::new(ContradictoryHistory, detail).in_field(format!("history[{index}]"))
            }
            Error::Panicked => Self::internal(),
        }
    }
}
