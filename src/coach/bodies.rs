//! The request bodies of the coach's routes.

use serde::Deserialize;

use super::Question;
use crate::api::{ErrorCode, Problem};
use crate::http::body::{self, Body, Choice, Digits, DigitsList, Flag, MaxAttempts, Object, Whole};
use crate::rules::{Board, CodeError, Refusal, RiddleLevel, Rules, Score, Turn, Zero};

const MAX_HISTORY: usize = 100;
const MAX_RIDDLES: u64 = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HintRequest {
    pub explain: Option<Flag>,
}

impl Body for HintRequest {
    type Fields = Self;
    const EXAMPLE: &str = r#"{"explain":true}"#;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionFields {
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
    max_attempts: Option<MaxAttempts>,
    history: Option<Vec<Object<TurnFields>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TurnFields {
    guess: Digits,
    ball: Whole<0>,
    strike: Whole<0>,
    /// This is ignored. It lets a client send a game's own history.
    #[serde(rename = "attempt")]
    _attempt: Option<Whole<1>>,
}

impl Body for Question {
    type Fields = QuestionFields;
    const EXAMPLE: &str = r#"{"history":[{"guess":"123","ball":1,"strike":0}]}"#;
}

impl TryFrom<QuestionFields> for Question {
    type Error = Problem;

    fn try_from(fields: QuestionFields) -> Result<Self, Problem> {
        let rules = body::rules_of(fields.length, fields.zero, fields.repeats, fields.hard);
        let mut history = Vec::new();
        for turn in body::entries_of("history", fields.history, MAX_HISTORY)? {
            let guess = rules.read(&turn.guess.0).map_err(|fault| {
                let field = format!("history[{}].guess", history.len());
                let problem = Problem::bad_code(&field, fault, rules);
                match fault {
                    // Another length would not fit the entries before this one.
                    CodeError::WrongLength { .. } if !history.is_empty() => problem,
                    _ => problem.suggesting_option(fault),
                }
            })?;
            // A count too high for any code is left for the solver to call a contradiction.
            let [ball, strike] =
                [turn.ball, turn.strike].map(|count| count.0.try_into().unwrap_or(u8::MAX));
            history.push(Turn { guess, score: Score { ball, strike } });
        }
        let max_attempts = fields.max_attempts.and_then(Whole::attempts);
        if let Some(limit) = max_attempts.filter(|limit| usize::from(limit.get()) <= history.len())
        {
            let detail = format!(
                "The history leaves no attempt for a next guess: max_attempts is {limit}, \
                 and counts the history's turns too. Send at least {}, or leave it out.",
                history.len() + 1
            );
            return Err(Problem::new(ErrorCode::InvalidRequest, detail).in_field("max_attempts"));
        }
        Ok(Self { rules, max_attempts, history })
    }
}

pub struct PastGame {
    pub board: Board,
    pub in_background: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastGameFields {
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
    max_attempts: Option<MaxAttempts>,
    secret: Digits,
    guesses: DigitsList,
    background: Option<Flag>,
}

impl Body for PastGame {
    type Fields = PastGameFields;
    const EXAMPLE: &str = r#"{"secret":"280","guesses":["238","280"]}"#;
}

impl TryFrom<PastGameFields> for PastGame {
    type Error = Problem;

    fn try_from(fields: PastGameFields) -> Result<Self, Problem> {
        let rules = body::rules_of(fields.length, fields.zero, fields.repeats, fields.hard);
        let max_attempts = fields.max_attempts.and_then(Whole::attempts);
        let mut board = Board::new(rules, max_attempts, body::secret_of(fields.secret, rules)?);
        for guess in fields.guesses.0 {
            let field = format!("guesses[{}]", board.attempts());
            board.guess(&guess, None).map_err(|refusal| match refusal {
                Refusal::BadGuess(fault, _) => Problem::bad_code(&field, fault, rules),
                Refusal::RuledOut { .. } => Problem::from(refusal).in_field(&field),
                _ => Problem::invalid(
                    &field,
                    "comes after the secret was found or the attempts ran out",
                ),
            })?;
        }
        Ok(Self { board, in_background: fields.background.is_some_and(|flag| flag.0) })
    }
}

pub struct NewRiddles {
    pub rules: Rules,
    pub level: RiddleLevel,
    pub count: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewRiddlesFields {
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    level: Option<Choice<RiddleLevel>>,
    count: Option<Whole<1, MAX_RIDDLES>>,
}

impl Body for NewRiddles {
    type Fields = NewRiddlesFields;
    const EXAMPLE: &str = r#"{"level":"normal","count":3}"#;
}

impl From<NewRiddlesFields> for NewRiddles {
    fn from(fields: NewRiddlesFields) -> Self {
        Self {
            rules: body::rules_of(fields.length, fields.zero, fields.repeats, None),
            level: fields.level.map(|Choice(level)| level).unwrap_or_default(),
            count: fields.count.map_or(1, |Whole(count)| count as usize),
        }
    }
}
