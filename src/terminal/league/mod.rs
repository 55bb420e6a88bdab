//! A league: joining it, playing its next round or today's puzzle, and seeing the table.

mod join;
mod standings;

use super::client::Failure;
use super::console::{Closed, Colour};
use super::daily::local_date;
use super::session::{Interruption, Session};
use super::words::{LeagueLine, Phrase};
use crate::api::{ErrorCode, GameView, LeagueKindName, LeagueView};
use crate::ids::{LeagueCode, RoomCode, Token};

impl Session<'_> {
    pub fn open_league(&mut self, code: LeagueCode) -> Result<(), Interruption> {
        self.play_in_league(self.client.league(&code.expose(), None)?)
    }

    pub fn open_row(
        &mut self,
        code: LeagueCode,
        member: u32,
        token: Token,
    ) -> Result<(), Interruption> {
        let league = self.take_row(&self.client.league(&code.expose(), None)?, member, token)?;
        self.play_in_league(league)
    }

    /// Tries the code as a league and then as a room, because a bare code could be either.
    pub fn open_room_or_league(&mut self, code: RoomCode) -> Result<(), Interruption> {
        match self.client.league(&code.expose(), None) {
            Ok(league) => self.play_in_league(league),
            Err(Failure::Refused(ErrorCode::LeagueNotFound)) => self.open_room(code),
            Err(failure) => Err(failure.into()),
        }
    }

    fn play_in_league(&mut self, mut league: LeagueView) -> Result<(), Interruption> {
        self.console.say(&self.console.paint(Colour::Cyan, &league.name))?;
        if league.closed {
            self.tell_of_league(LeagueLine::Closed)?;
        } else if league.member.is_some() || self.join_league(&mut league)? {
            match league.kind {
                LeagueKindName::Series => return self.play_next_rounds(&league.code),
                LeagueKindName::Daily => self.play_puzzle_unless_played()?,
                LeagueKindName::Unknown => {}
            }
        }
        self.show_latest_table(&league)
    }

    /// Plays a round that exists already, and then the next ones for as long as the player likes.
    pub fn resume_round(&self, game: &GameView, code: &str) -> Result<(), Interruption> {
        if self.play_round(game, code)? { self.play_next_rounds(code) } else { Ok(()) }
    }

    fn play_next_rounds(&self, code: &str) -> Result<(), Interruption> {
        loop {
            let game = match self.client.start_round(code) {
                Err(Failure::Refused(ErrorCode::AlreadyPlayed)) => {
                    self.tell_of_league(LeagueLine::NoRoundLeft)?;
                    return Ok(self.show_table(&self.client.league(code, None)?)?);
                }
                game => game?,
            };
            if !self.play_round(&game, code)? {
                return Ok(());
            }
        }
    }

    /// Returns whether the player wants the next round.
    fn play_round(&self, game: &GameView, code: &str) -> Result<bool, Interruption> {
        self.tell_of_league(LeagueLine::Round(game.round.unwrap_or_default()))?;
        self.show_goal(game.rules(), game.max_attempts)?;
        self.play_to_end(game)?;
        self.show_review(game)?;
        let league = match self.client.league(code, None) {
            Err(Failure::Refused(ErrorCode::LeagueNotFound)) => {
                self.tell_of_league(LeagueLine::DeletedMeanwhile)?;
                return Ok(false);
            }
            league => league?,
        };
        let is_entered =
            league.own_row().is_some_and(|row| Some(row.played) >= game.round.map(u32::from));
        if league.member.is_none() {
            self.tell_of_league(LeagueLine::RemovedMeanwhile)?;
        } else if league.closed && !is_entered {
            self.tell_of_league(LeagueLine::ClosedMeanwhile)?;
        }
        self.show_table(&league)?;
        let has_round_left = |played| league.rounds.is_some_and(|rounds| played < rounds.into());
        let may_go_on = !league.closed
            && league.member.is_some()
            && league.own_row().is_some_and(|row| has_round_left(row.played));
        Ok(may_go_on && self.console.is_interactive() && self.agrees_to(Phrase::PlayNextRound)?)
    }

    fn play_puzzle_unless_played(&self) -> Result<(), Interruption> {
        let date = local_date();
        match self.client.create_daily(&date) {
            Err(Failure::Refused(ErrorCode::AlreadyPlayed)) => Ok(self.say(Phrase::AlreadyOver)?),
            game => self.play_daily_game(&game?, &date),
        }
    }

    fn tell_of_league(&self, line: LeagueLine) -> Result<(), Closed> {
        self.console.say(&self.words.league_line(line))
    }
}
