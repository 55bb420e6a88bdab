use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Code, CodeError, Draft, Rules, Score, Turn};

/// Twice what trying every four-digit code takes.
pub const MAX_GUESSES: u16 = 10_000;

/// One game. Scores and the status follow from these fields, so they cannot disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    secret: Code,
    guesses: Vec<Code>,
    gave_up: bool,
    hints_used: u16,
    /// 0 before the first hint.
    last_hinted_turn: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Solved,
    Lost,
    GaveUp,
}

/// The answer to a guess, as it stood at that attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub score: Score,
    pub attempt: u16,
    pub solved: bool,
    pub attempts_left: Option<u16>,
    /// Only on the guess that loses.
    pub secret: Option<Code>,
    /// The guess was a retry, and was not counted again.
    pub replayed: bool,
}

/// Why the game's state does not allow a move. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver(Status),
    InProgress,
    AttemptMismatch { next: u16 },
    TooManyGuesses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    BadCode(CodeError),
    Refused(Refusal),
}

impl From<Refusal> for GuessError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Game {
    /// `secret` must be a code of `rules`.
    pub fn new(rules: Rules, max_attempts: Option<NonZeroU16>, secret: Code) -> Self {
        let guesses = Vec::new();
        Self {
            rules,
            max_attempts,
            secret,
            guesses,
            gave_up: false,
            hints_used: 0,
            last_hinted_turn: 0,
        }
    }

    /// Plays a guess. With `attempt`, a guess that was already counted gets its old answer.
    pub fn guess(&mut self, draft: &Draft, attempt: Option<u64>) -> Result<Verdict, GuessError> {
        let code = self.rules.read(draft);
        if let (Ok(code), Some(Ok(attempt))) = (code, attempt.map(u16::try_from))
            && self.guess_at(attempt) == Some(code)
        {
            return Ok(Verdict { replayed: true, ..self.verdict(attempt, code) });
        }
        let next = self.next_turn()?;
        let code = code.map_err(GuessError::BadCode)?;
        if attempt.is_some_and(|attempt| attempt != u64::from(next)) {
            return Err(Refusal::AttemptMismatch { next }.into());
        }
        if next > MAX_GUESSES {
            return Err(Refusal::TooManyGuesses.into());
        }
        self.guesses.push(code);
        Ok(self.verdict(next, code))
    }

    /// Giving up twice is no mistake.
    pub fn give_up(&mut self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing | Status::GaveUp => self.gave_up = true,
            ended => return Err(Refusal::GameOver(ended)),
        }
        Ok(())
    }

    /// Notes that `turn` got a hint. Each turn counts once.
    pub fn count_hint(&mut self, turn: u16) -> Result<(), Refusal> {
        let next = self.next_turn()?;
        if turn != next {
            return Err(Refusal::AttemptMismatch { next });
        }
        self.hints_used += u16::from(self.last_hinted_turn != turn);
        self.last_hinted_turn = turn;
        Ok(())
    }

    /// Puts back the count of a stored game, unless no play could have led to it.
    pub fn with_hints(self, hints_used: u16, last_hinted_turn: u16) -> Option<Self> {
        let possible = last_hinted_turn <= self.attempts() + 1
            && (last_hinted_turn.min(1)..=last_hinted_turn).contains(&hints_used);
        possible.then_some(Self { hints_used, last_hinted_turn, ..self })
    }

    pub fn status(&self) -> Status {
        if self.guesses.last() == Some(&self.secret) {
            Status::Solved
        } else if self.attempts_left(self.attempts()) == Some(0) {
            Status::Lost
        } else if self.gave_up {
            Status::GaveUp
        } else {
            Status::Playing
        }
    }

    pub fn next_turn(&self) -> Result<u16, Refusal> {
        match self.status() {
            Status::Playing => Ok(self.attempts() + 1),
            ended => Err(Refusal::GameOver(ended)),
        }
    }

    /// The secret, once the game is over. Every reply gets it from here.
    pub fn revealed_secret(&self) -> Option<Code> {
        (self.status() != Status::Playing).then_some(self.secret)
    }

    /// The secret of a running game too, which only a stored record may hold.
    pub fn secret_for_storage(&self) -> Code {
        self.secret
    }

    pub fn history(&self) -> impl Iterator<Item = Turn> {
        self.guesses.iter().map(|&guess| Turn::played(guess, self.secret))
    }

    pub fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    pub fn attempts(&self) -> u16 {
        // At most `MAX_GUESSES`.
        self.guesses.len() as u16
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn max_attempts(&self) -> Option<NonZeroU16> {
        self.max_attempts
    }

    pub fn hints_used(&self) -> u16 {
        self.hints_used
    }

    pub fn last_hinted_turn(&self) -> u16 {
        self.last_hinted_turn
    }

    fn guess_at(&self, attempt: u16) -> Option<Code> {
        self.guesses.get(usize::from(attempt.checked_sub(1)?)).copied()
    }

    fn attempts_left(&self, attempt: u16) -> Option<u16> {
        self.max_attempts.map(|limit| limit.get() - attempt)
    }

    fn verdict(&self, attempt: u16, guess: Code) -> Verdict {
        let solved = guess == self.secret;
        let attempts_left = self.attempts_left(attempt);
        let lost = !solved && attempts_left == Some(0);
        Verdict {
            score: Score::of(guess, self.secret),
            attempt,
            solved,
            attempts_left,
            secret: self.revealed_secret().filter(|_| lost),
            replayed: false,
        }
    }
}
