//! What a client is told when a game refuses a move, or a guess or a secret cannot be used.

use crate::api::ErrorCode::*;
use crate::api::{Problem, Ruling};
use crate::ordinal::nth_guess;
use crate::rules::{Code, CodeError, MAX_GUESSES, Refusal, Rules, Score, Status, Turn, Zero};

pub const LEADING_ZERO: &str = r#"A code with a leading zero must be a string, such as "012"."#;

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::BadGuess(fault, rules) => Self::bad_code("guess", fault, rules),
            Refusal::BadSecret(fault, rules) => Self::bad_code("secret", fault, rules),
            Refusal::NoSuchGame => Self::new(
                GameNotFound,
                "No game has this id; it may have expired. Use the id that POST /games returns.",
            ),
            Refusal::GameOver(status) => Self::new(
                GameOver,
                format!(
                    "This game {}. Start another with POST /games, or in a room ask for a rematch.",
                    how_it_ended(status)
                ),
            ),
            Refusal::GameInProgress => Self::new(
                GameInProgress,
                "A review comes after the game. Finish it or give up first.",
            ),
            Refusal::AttemptMismatch { next } => Self::new(
                AttemptMismatch,
                format!(
                    "The next attempt is {next}. Read the game to catch up, and ask again; \
                     a retry must repeat both its guess and its attempt."
                ),
            )
            .in_field("attempt"),
            Refusal::TooManyGuesses => Self::new(
                TooManyGuesses,
                format!("A game holds at most {MAX_GUESSES} guesses. Give up to see the secret."),
            ),
            Refusal::RuledOut { guess, attempt, earlier } => {
                Self::ruled_out(guess, attempt, earlier).in_field("guess")
            }
            Refusal::HintsOff => Self::new(
                HintsOff,
                "A room, a league and the daily puzzle give no hints. There is a review afterwards.",
            ),
        }
    }
}

impl Problem {
    pub fn bad_code(field: &str, fault: CodeError, rules: Rules) -> Self {
        let (code, mut detail) = match fault {
            CodeError::NotDigits => (NotDigits, "A code holds only the digits 0 to 9.".into()),
            CodeError::WrongLength { found: 1, .. } => {
                (WrongLength, "The code has 1 digit.".into())
            }
            CodeError::WrongLength { found, .. } => {
                (WrongLength, format!("The code has {found} digits."))
            }
            CodeError::RepeatedDigit(digit) => {
                (RepeatedDigit, format!("The digit {digit} appears more than once."))
            }
            CodeError::ZeroNotAllowed if rules.zero == Zero::NotFirst => {
                (ZeroNotAllowed, "In this game a code may not start with 0.".into())
            }
            CodeError::ZeroNotAllowed => {
                (ZeroNotAllowed, "In this game a code may not hold 0.".into())
            }
        };
        let length = rules.length.get();
        let different = if rules.repeats { "" } else { "different " };
        let example = &if rules.zero == Zero::Anywhere { "01234" } else { "12345" }[..length];
        detail += &format!(" Use {length} {different}digits, such as \"{example}\".");
        if matches!(fault, CodeError::WrongLength { found, as_number: true } if found < length) {
            detail += &format!(" {LEADING_ZERO}");
        }
        Self::new(code, detail).in_field(field)
    }

    /// Names the option that would mend the fault. Use it only for a body that sets the rules.
    /// `zero` is never named, since it refuses nothing unless the client has set it.
    pub fn suggesting_option(mut self, fault: CodeError) -> Self {
        match fault {
            CodeError::WrongLength { found: found @ 3..=5, .. } => {
                self.detail += &format!(" For a game of {found} digits, set \"length\": {found}.");
            }
            CodeError::RepeatedDigit(_) => {
                self.detail += r#" For a game in which digits may repeat, set "repeats": true."#;
            }
            _ => {}
        }
        self
    }

    fn ruled_out(guess: Code, attempt: u16, earlier: Turn) -> Self {
        let ruling = Ruling {
            guess: guess.to_string(),
            attempt,
            earlier_guess: earlier.guess.to_string(),
            scored: earlier.score,
            would_score: Score::of(earlier.guess, guess),
        };
        let Ruling { earlier_guess, scored, would_score, .. } = &ruling;
        let detail = format!(
            "{guess} cannot be the secret: your {}, {earlier_guess}, would then have scored \
             {would_score}, not {scored}. In a hard game every guess must fit the scores so far.",
            nth_guess(attempt)
        );
        Self { ruling: Some(Box::new(ruling)), ..Self::new(RuledOut, detail) }
    }
}

fn how_it_ended(status: Status) -> &'static str {
    match status {
        Status::Solved => "has been solved",
        Status::Lost => "has no attempts left",
        Status::GaveUp => "has been given up",
        Status::TimedOut => "has run out of time",
        Status::Stopped => "ended when its room finished",
        Status::Waiting | Status::Playing => "is over",
    }
}
