//! A league: joining it, playing its next round or today's puzzle, and seeing the table.

mod join;
mod rounds;
pub mod standings;

use standings::{latest_month, month_of, show_table, show_times};

use super::client::Failure;
use super::console::Closed;
use super::daily::local_date;
use super::session::{Interruption, Session};
use super::words::{LeagueLine, Phrase};
use crate::api::{ErrorCode, LeagueKindName, LeagueView};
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
            Ok(_) if self.options.secret.is_some() => {
                Err(Interruption::Stopped(self.words.phrase(Phrase::RulesAreSet).into()))
            }
            Ok(league) => self.play_in_league(league),
            Err(Failure::Refused(ErrorCode::LeagueNotFound)) => self.open_room(code),
            Err(failure) => Err(failure.into()),
        }
    }

    fn play_in_league(&mut self, mut league: LeagueView) -> Result<(), Interruption> {
        self.highlight(&league.name)?;
        if league.closed {
            self.tell_of_league(LeagueLine::Closed { is_final: league.is_final })?;
            return self.show_latest_table(&league);
        }
        show_times(&league, &self.console, self.words)?;
        if league.member.is_some() || self.join_league(&mut league)? {
            match league.kind {
                LeagueKindName::Series => return self.play_next_rounds(&league),
                LeagueKindName::Daily => self.play_puzzle_unless_played()?,
                LeagueKindName::Unknown => {}
            }
        }
        self.show_latest_table(&league)
    }

    /// Prints the player's place in each of their open daily leagues, for the month of `date`.
    pub fn show_places(&self, date: &str) -> Result<(), Interruption> {
        let leagues = self.profile()?.into_iter().flat_map(|profile| profile.leagues);
        for own in leagues.filter(|own| own.kind == LeagueKindName::Daily && !own.closed) {
            let league = self.client.league(&own.code, Some(month_of(date)))?;
            if let Some(row) = league.own_row().filter(|_| league.has_points()) {
                self.tell_of_league(LeagueLine::Place { league: &league, row })?;
            }
        }
        Ok(())
    }

    fn show_latest_table(&self, league: &LeagueView) -> Result<(), Interruption> {
        let league = self.client.league(&league.code, latest_month(league).as_deref())?;
        Ok(show_table(&league, &self.console, self.words)?)
    }

    fn play_puzzle_unless_played(&self) -> Result<(), Interruption> {
        let date = local_date();
        match self.client.create_daily(&date) {
            Err(Failure::Refused(ErrorCode::AlreadyPlayed)) => Ok(self.say(Phrase::AlreadyOver)?),
            game => self.play_daily_game(&game?, &date),
        }
    }

    fn mention_host(&self, league: &LeagueView) -> Result<(), Closed> {
        let is_series = league.kind == LeagueKindName::Series;
        if is_series { self.tell_of_league(LeagueLine::HostSeesRounds) } else { Ok(()) }
    }

    fn tell_of_league(&self, line: LeagueLine) -> Result<(), Closed> {
        self.console.say(&self.words.league_line(line))
    }
}
