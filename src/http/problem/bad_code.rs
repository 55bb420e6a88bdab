//! Explains why a guess or a secret cannot be used.

use crate::api::{ErrorCode, Problem, Ruling};
use crate::ordinal::nth_guess;
use crate::rules::{Code, CodeError, Rules, Score, Turn, Zero};

pub const LEADING_ZERO: &str = r#"A code with a leading zero must be a string, such as "012"."#;

impl Problem {
    pub fn bad_code(field: &str, fault: CodeError, rules: Rules) -> Self {
        use ErrorCode::*;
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

    pub fn ruled_out(guess: Code, attempt: u16, earlier: Turn) -> Self {
        let ruling = Ruling {
            guess: guess.to_string(),
            attempt,
            earlier_guess: earlier.guess.to_string(),
            scored: earlier.score.into(),
            would_score: Score::of(earlier.guess, guess).into(),
        };
        let Ruling { earlier_guess, scored, would_score, .. } = &ruling;
        let detail = format!(
            "{guess} cannot be the secret: your {}, {earlier_guess}, would then have scored \
             {would_score}, not {scored}. In a hard game every guess must fit the scores so far.",
            nth_guess(attempt)
        );
        Self { ruling: Some(Box::new(ruling)), ..Self::new(ErrorCode::RuledOut, detail) }
    }
}
