//! The state and output that all kinds of game share: the client, the console and the language.

use std::num::NonZeroU16;

use super::client::{Client, Failure};
use super::console::{Closed, Colour, Console};
use super::words::{AccountLine, GameLine, Phrase, RoomLine, Words, explain_failure};
use super::{PlayOptions, table};
use crate::api::{ErrorCode, GameView, GuessResult, ProfileView, TurnView};
use crate::rules::Rules;

pub struct Session<'a> {
    pub client: Client,
    pub console: Console,
    pub words: &'static dyn Words,
    pub options: &'a PlayOptions,
    /// Whether the server outlives this process.
    pub can_come_back: bool,
}

/// Why play stops before the game has ended.
#[derive(derive_more::From)]
pub enum Interruption {
    PlayerLeft,
    #[from]
    Failed(Failure),
    /// The game cannot go on. The text gives the reason in the user's language.
    Stopped(String),
}

impl From<Closed> for Interruption {
    fn from(_: Closed) -> Self {
        Self::PlayerLeft
    }
}

impl Session<'_> {
    pub fn profile(&self) -> Result<Option<ProfileView>, Failure> {
        self.client.player_key.is_some().then(|| self.client.profile()).transpose()
    }

    /// Prints a recoverable refusal and returns `None`. Other failures become errors.
    pub fn unless_refused<T>(
        &self,
        reply: Result<T, Failure>,
        rules: Rules,
    ) -> Result<Option<T>, Interruption> {
        use ErrorCode::*;
        match reply {
            Err(Failure::Refused(code))
                if code.is_bad_code()
                    || matches!(code, BodyTooLarge | TooManyGuesses | SolverBusy | HintsOff) =>
            {
                self.complain(&self.words.refusal(code, rules))?;
                if code == NotDigits {
                    self.say(Phrase::TypeHelp)?;
                }
                Ok(None)
            }
            Err(failure @ (Failure::RuledOut(_) | Failure::UnknownCode { .. })) => {
                self.complain(&self.explain(&failure, rules))?;
                Ok(None)
            }
            reply => Ok(Some(reply?)),
        }
    }

    /// Scripts parse a solo game's output, so a pipe is not told.
    pub fn say_whether_games_count(&self) -> Result<(), Closed> {
        match self.client.player_key {
            _ if !self.console.is_interactive() => Ok(()),
            Some(_) if self.options.secret.is_some() && self.options.computer.is_none() => {
                self.say(Phrase::ChosenSecretIsNotRecorded)
            }
            Some(_) => self
                .console
                .say(&self.words.account_line(AccountLine::PlayingOn(self.client.server_url()))),
            None => self.say(Phrase::NotRecorded),
        }
    }

    pub fn show_goal(&self, rules: Rules, max_attempts: Option<NonZeroU16>) -> Result<(), Closed> {
        self.show(GameLine::Goal(rules, max_attempts))?;
        self.mention_hard_mode(rules)
    }

    pub fn show_how_to_play(&self, rules: Rules) -> Result<(), Closed> {
        self.show(GameLine::HowToPlay(rules))?;
        self.mention_hard_mode(rules)
    }

    pub fn mention_hard_mode(&self, rules: Rules) -> Result<(), Closed> {
        if rules.hard { self.say(Phrase::HardMode) } else { Ok(()) }
    }

    pub fn score(&self, ball: u8, strike: u8) -> String {
        let (balls, strikes) = table::score_halves(ball, strike);
        self.console.paint(Colour::Green, &balls) + &self.console.paint(Colour::Yellow, &strikes)
    }

    /// Shows guesses that were made earlier, or somewhere else.
    pub fn show_turns(&self, turns: &[TurnView]) -> Result<(), Closed> {
        turns.iter().try_for_each(|turn| {
            let (prompt, score) = (
                self.words.line(GameLine::Prompt(turn.attempt)),
                self.score(turn.ball, turn.strike),
            );
            self.console.say(&format!("{prompt}{}  {score}", turn.guess))
        })
    }

    pub fn show_result(&self, result: &GuessResult) -> Result<(), Closed> {
        self.console.say(&self.score(result.ball, result.strike))?;
        match (result.solved, &result.secret, result.attempts_left) {
            (true, ..) => self.highlight(&self.words.line(GameLine::Won(result.attempt))),
            (_, Some(secret), _) => {
                self.say(Phrase::OutOfAttempts)?;
                self.show(GameLine::SecretWas(secret))
            }
            (.., Some(left)) => self.show(GameLine::AttemptsLeft(left)),
            _ => Ok(()),
        }
    }

    pub fn show_review(&self, game: &GameView) -> Result<(), Interruption> {
        if !self.console.is_interactive() && !self.options.review {
            return Ok(());
        }
        match self.unless_refused(self.client.review(&game.id), game.rules())? {
            Some(review) if !review.turns.is_empty() => {
                let table = table::review(&review, self.words, self.console.width());
                Ok(self.console.say(&format!("\n{table}"))?)
            }
            _ => Ok(()),
        }
    }

    /// Says how to return to a game that the interruption has left unfinished.
    pub fn show_resume_command(&self, game: &GameView, cause: &Interruption) -> Result<(), Closed> {
        use ErrorCode::{GameNotFound, RoomNotFound};
        let is_gone = matches!(
            cause,
            Interruption::Failed(Failure::Refused(GameNotFound | RoomNotFound))
                | Interruption::Stopped(_)
        );
        if is_gone || !self.can_come_back {
            return Ok(());
        }
        self.say(Phrase::WayBack)?;
        self.console.say_unwrapped(&self.client.play_command("game", &game.id))?;
        if self.client.has_basic_auth { self.say(Phrase::AddLogin) } else { Ok(()) }
    }

    pub fn explain(&self, failure: &Failure, rules: Rules) -> String {
        explain_failure(self.words, failure, rules, self.client.server_url())
    }

    /// After a login a plain `play` needs that server. So if it is of no use, the way round it is named.
    pub fn explain_stop(&self, failure: &Failure) -> String {
        let reason = self.explain(failure, self.options.rules());
        let is_unusable = failure.is_transient()
            || matches!(
                failure,
                Failure::UnreadableReply(_) | Failure::Refused(ErrorCode::BadPlayerKey)
            );
        if is_unusable && self.client.player_key.is_some() {
            return format!("{reason}\n{}", self.words.phrase(Phrase::OfflineWorks));
        }
        reason
    }

    pub fn agrees_to(&self, question: Phrase) -> Result<bool, Closed> {
        self.console.agrees_to(self.words.phrase(question))
    }

    pub fn show(&self, line: GameLine) -> Result<(), Closed> {
        self.console.say(&self.words.line(line))
    }

    pub fn tell(&self, line: RoomLine) -> Result<(), Closed> {
        self.console.say(&self.words.room_line(line))
    }

    pub fn highlight(&self, text: &str) -> Result<(), Closed> {
        self.console.say(&self.console.paint(Colour::Cyan, text))
    }

    pub fn complain(&self, reason: &str) -> Result<(), Closed> {
        self.console.say(&self.console.paint(Colour::Red, reason))
    }

    pub fn say(&self, phrase: Phrase) -> Result<(), Closed> {
        self.console.say(self.words.phrase(phrase))
    }
}
