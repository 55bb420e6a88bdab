//! Takes guesses and scores them. Every kind of game is played on a board.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Code, Draft, Refusal, Rules, Score, Turn};

/// Twice what trying every four-digit code takes.
pub const MAX_GUESSES: u16 = 10_000;

/// One player's search for one secret: the guesses, their scores and safe retries.
///
/// Every kind of game holds a board, and decides for itself who may see the secret and when.
/// Scores and the status are worked out from the guesses, so they cannot disagree with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    secret: Code,
    /// Most games end within six guesses, and those need no allocation of their own.
    guesses: SmallVec<[Code; 6]>,
    gave_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Solved,
    Lost,
    GaveUp,
    // A board never has the statuses below. Its room gives them to a game.
    Waiting,
    TimedOut,
    /// A client reads a status of a later release as this: an end, with nothing more known.
    #[serde(other)]
    Stopped,
}

impl Status {
    pub fn has_ended(self) -> bool {
        !matches!(self, Self::Waiting | Self::Playing)
    }
}

/// The answer to a guess, as it stood at that attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub score: Score,
    pub attempt: u16,
    pub solved: bool,
    pub attempts_left: Option<u16>,
    /// A board leaves this empty. Its game or room may fill it in, with
    /// [`Board::with_secret_if_lost`].
    pub secret: Option<Code>,
    /// The guess was a retry, and was not counted again.
    pub replayed: bool,
}

impl Board {
    /// `secret` must be a code of `rules`.
    pub fn new(rules: Rules, max_attempts: Option<NonZeroU16>, secret: Code) -> Self {
        Self { rules, max_attempts, secret, guesses: SmallVec::new(), gave_up: false }
    }

    /// Plays a guess. With `attempt`, a guess that was already counted gets its old answer.
    /// The API promises the order of the refusals.
    pub fn guess(&mut self, draft: &Draft, attempt: Option<u64>) -> Result<Verdict, Refusal> {
        if let Some(verdict) = self.replay(draft, attempt) {
            return Ok(verdict);
        }
        let guess = self.check_guess(draft, attempt)?;
        self.check_hard_mode(guess)?;
        self.count_guess(guess);
        Ok(self.verdict(self.attempts(), guess))
    }

    /// The original answer, if `attempt` already holds this guess.
    pub(super) fn replay(&self, draft: &Draft, attempt: Option<u64>) -> Option<Verdict> {
        let attempt = u16::try_from(attempt?).ok()?;
        let counted = *self.guesses.get(usize::from(attempt.checked_sub(1)?))?;
        let is_retry = self.rules.read(draft) == Ok(counted);
        is_retry.then(|| Verdict { replayed: true, ..self.verdict(attempt, counted) })
    }

    /// Reads a new guess, or gives the first reason why it cannot be counted.
    pub(super) fn check_guess(&self, draft: &Draft, attempt: Option<u64>) -> Result<Code, Refusal> {
        let next = self.next_attempt()?;
        let guess = self.rules.read(draft).map_err(|fault| Refusal::BadGuess(fault, self.rules))?;
        if attempt.is_some_and(|attempt| attempt != u64::from(next)) {
            return Err(Refusal::AttemptMismatch { next });
        }
        if next > MAX_GUESSES {
            return Err(Refusal::TooManyGuesses);
        }
        Ok(guess)
    }

    /// In a hard game, refuses a guess that an earlier score shows cannot be the secret.
    pub(super) fn check_hard_mode(&self, guess: Code) -> Result<(), Refusal> {
        if !self.rules.hard {
            return Ok(());
        }
        match (1..).zip(self.history()).find(|(_, earlier)| !earlier.fits(guess)) {
            Some((attempt, earlier)) => Err(Refusal::RuledOut { guess, attempt, earlier }),
            None => Ok(()),
        }
    }

    /// Counts a guess that has passed those checks.
    pub(super) fn count_guess(&mut self, guess: Code) {
        self.guesses.push(guess);
    }

    /// Adds the secret to the verdict on a guess that used up the last attempt and missed.
    pub fn with_secret_if_lost(&self, verdict: Verdict) -> Verdict {
        let lost = !verdict.solved && verdict.attempts_left == Some(0);
        Verdict { secret: lost.then_some(self.secret), ..verdict }
    }

    /// Giving up a second time succeeds and changes nothing.
    pub fn give_up(&mut self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing | Status::GaveUp => self.gave_up = true,
            ended => return Err(Refusal::GameOver(ended)),
        }
        Ok(())
    }

    pub fn status(&self) -> Status {
        if self.guesses.last() == Some(&self.secret) {
            Status::Solved
        } else if self.attempts_left_after(self.attempts()) == Some(0) {
            Status::Lost
        } else if self.gave_up {
            Status::GaveUp
        } else {
            Status::Playing
        }
    }

    /// The number that the next guess would get.
    pub fn next_attempt(&self) -> Result<u16, Refusal> {
        match self.status() {
            Status::Playing => Ok(self.attempts() + 1),
            ended => Err(Refusal::GameOver(ended)),
        }
    }

    /// For storage, and for the board's game or room, which decides when a reply may show it.
    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn history(&self) -> impl Iterator<Item = Turn> {
        self.guesses.iter().map(|&guess| Turn::played(guess, self.secret))
    }

    pub fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    pub fn attempts(&self) -> u16 {
        // There are at most `MAX_GUESSES`, so the number fits.
        self.guesses.len() as u16
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn max_attempts(&self) -> Option<NonZeroU16> {
        self.max_attempts
    }

    fn attempts_left_after(&self, attempt: u16) -> Option<u16> {
        self.max_attempts.map(|limit| limit.get() - attempt)
    }

    /// The answer to `guess` as attempt number `attempt`.
    pub(super) fn verdict(&self, attempt: u16, guess: Code) -> Verdict {
        Verdict {
            score: Score::of(guess, self.secret),
            attempt,
            solved: guess == self.secret,
            attempts_left: self.attempts_left_after(attempt),
            secret: None,
            replayed: false,
        }
    }
}
