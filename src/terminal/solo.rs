//! Plays a solo game: the guess loop, hints and the offer to play again.

use super::console::Closed;
use super::session::{Interruption, Session};
use super::typed::Typed;
use super::words::{GameLine, Phrase, Reasoning, TurnName};
use crate::api::{ClueView, GameView, TurnView};
use crate::ids::GameId;
use crate::rules::Status;

impl Session<'_> {
    pub fn play_new_game(&self) -> Result<(), Interruption> {
        let options = self.options;
        let game =
            self.client.create(options.rules(), options.max_attempts, options.secret.as_deref())?;
        self.say(Phrase::Welcome)?;
        self.mention_hard_mode(game.rules())?;
        self.play_until_done(game)
    }

    /// Opens a game that exists already, and may have been begun or even finished.
    pub fn resume(&self, id: GameId) -> Result<(), Interruption> {
        let game = self.client.game(&id.expose().to_string())?;
        if let Some(code) = &game.room {
            return self.return_to_seat(self.with_translated_names(self.client.room(code)?), game);
        }
        if let (Some(date), false) = (&game.daily, game.practice) {
            self.play_daily_game(&game, date)?;
            return self.show_places(date);
        }
        if let Some(code) = &game.league {
            return self.resume_round(&game, code);
        }
        self.show_goal(game.rules(), game.max_attempts)?;
        self.play_until_done(game)
    }

    /// Plays the game, and then new ones under its rules for as long as the user likes.
    fn play_until_done(&self, mut game: GameView) -> Result<(), Interruption> {
        loop {
            self.play_to_end(&game)?;
            self.say(Phrase::Goodbye)?;
            self.show_review(&game)?;
            if !self.console.is_interactive() || !self.agrees_to(Phrase::PlayAgain)? {
                return Ok(());
            }
            game = self.client.create(game.rules(), game.max_attempts.map(u16::from), None)?;
            self.say(Phrase::Welcome)?;
        }
    }

    pub fn play_to_end(&self, game: &GameView) -> Result<(), Interruption> {
        if game.status != Status::Playing {
            self.show_turns(&game.history)?;
            self.say(Phrase::AlreadyOver)?;
            return Ok(self.show_secret(game)?);
        }
        if self.console.is_interactive() {
            self.say(commands_in(game))?;
        }
        self.show_turns(&game.history)?;
        let outcome = self.take_guesses(game);
        // Scripts parse a solo game's output, so in a pipe the command to come back is left out.
        if let Err(cause) = &outcome
            && (self.console.is_interactive() || !is_solo(game))
        {
            self.show_resume_command(game, cause)?;
        }
        outcome
    }

    fn take_guesses(&self, game: &GameView) -> Result<(), Interruption> {
        let mut attempt = game.attempts.saturating_add(1);
        loop {
            let line = self.console.ask(&self.words.line(GameLine::Prompt(attempt)))?;
            match Typed::read(&line) {
                Typed::Nothing => {}
                Typed::Help => {
                    self.show_how_to_play(game.rules())?;
                    self.say(commands_in(game))?;
                }
                Typed::Hint => {
                    if let Some(hint) =
                        self.unless_refused(self.client.hint(&game.id, false), game.rules())?
                    {
                        self.highlight(&self.words.line(GameLine::Hint(&hint)))?;
                    }
                }
                Typed::Why => self.say_why(game)?,
                Typed::GiveUp => {
                    let reply = self.client.give_up(&game.id);
                    let Some(ended) = self.unless_refused(reply, game.rules())? else { continue };
                    return Ok(self.show_secret(&ended)?);
                }
                Typed::Quit => {
                    self.say(Phrase::Goodbye)?;
                    return Err(Interruption::PlayerLeft);
                }
                // A room's command is no command here, so the server refuses it as a guess.
                _ => {
                    let reply = self.client.guess(&game.id, &line, attempt);
                    let Some(result) = self.unless_refused(reply, game.rules())? else { continue };
                    self.show_result(&result)?;
                    if result.solved || result.attempts_left == Some(0) {
                        return Ok(());
                    }
                    attempt += 1;
                }
            }
        }
    }

    /// Tells each step of what the scores prove. It counts as a hint, and keeps the best guess back.
    fn say_why(&self, game: &GameView) -> Result<(), Interruption> {
        let Some(hint) = self.unless_refused(self.client.hint(&game.id, true), game.rules())?
        else {
            return Ok(());
        };
        let steps = hint.steps.unwrap_or_default();
        if steps.is_empty() {
            return Ok(self.say(Phrase::NothingProven)?);
        }
        let clue = |TurnView { guess, ball, strike, .. }| ClueView { guess, ball, strike };
        let history: Vec<_> = self.client.game(&game.id)?.history.into_iter().map(clue).collect();
        let reasoning = Reasoning {
            history: &history,
            name: TurnName::Guess,
            length: game.rules().length.get(),
        };
        Ok(steps.iter().try_for_each(|step| self.highlight(&reasoning.tell(step, self.words)))?)
    }

    /// Prints the secret if there is one. A kind of game from a later release may withhold it.
    fn show_secret(&self, game: &GameView) -> Result<(), Closed> {
        game.secret.iter().try_for_each(|secret| self.show(GameLine::SecretWas(secret)))
    }
}

fn commands_in(game: &GameView) -> Phrase {
    if is_solo(game) { Phrase::Commands } else { Phrase::CommandsWithoutHint }
}

fn is_solo(game: &GameView) -> bool {
    (game.daily.is_none() || game.practice) && game.league.is_none()
}
