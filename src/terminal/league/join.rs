//! Joins a league, first creating a player if the user is not logged in.

use crate::api::{ErrorCode, LeagueView};
use crate::rules::{Roster, Rules};
use crate::terminal::client::Failure;
use crate::terminal::key_file;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::{AccountLine, LeagueLine, RoomLine};

impl Session<'_> {
    /// Returns false, after saying why, if the user cannot join and can only see the table.
    pub(super) fn join_league(&mut self, league: &mut LeagueView) -> Result<bool, Interruption> {
        use ErrorCode::*;
        // Check first, so that no player is created for a join that will be refused.
        let is_full = league.table.len() >= Roster::MAX_MEMBERS;
        if let Some(code) = league.locked.then_some(LeagueLocked).or(is_full.then_some(LeagueFull))
        {
            self.complain(&self.words.refusal(code, Rules::default()))?;
            return Ok(false);
        }
        let mut name = self.options.name.clone();
        if name.is_none() && self.client.player_key.is_none() {
            name = Some(self.ask_name()?);
        }
        loop {
            let reason = match self.try_to_join(&league.code, name.as_deref()) {
                Ok(joined) => {
                    *league = joined;
                    self.tell_of_league(LeagueLine::Joined)?;
                    return Ok(true);
                }
                Err(Interruption::Failed(Failure::Refused(NameTaken))) => {
                    self.words.league_line(LeagueLine::NameTaken)
                }
                Err(Interruption::Failed(Failure::Refused(BadName))) => {
                    self.words.refusal(BadName, Rules::default())
                }
                Err(other) => return Err(other),
            };
            // In a pipe the next line is meant as a guess, so a name is not asked for again.
            if !self.console.is_interactive() {
                return Err(Interruption::Stopped(format!("--name: {reason}")));
            }
            self.complain(&reason)?;
            name = Some(self.ask_name()?);
        }
    }

    fn try_to_join(&mut self, code: &str, name: Option<&str>) -> Result<LeagueView, Interruption> {
        if let (None, Some(name)) = (&self.client.player_key, name) {
            self.make_player(name)?;
        }
        Ok(self.client.join_league(code, name)?)
    }

    fn make_player(&mut self, name: &str) -> Result<(), Interruption> {
        let made = self.client.create_player(name)?;
        let (name, server) = (&made.profile.name, self.client.server_url());
        key_file::write(server, &made.key)
            .map_err(|fault| Interruption::Stopped(fault.in_words(self.words)))?;
        self.console.say(&self.words.account_line(AccountLine::LoggedIn { name, server }))?;
        if !made.profile.durable {
            self.console.say(&self.words.account_line(AccountLine::NotDurable))?;
        }
        self.client.player_key = Some(made.key);
        Ok(())
    }

    fn ask_name(&self) -> Result<String, Interruption> {
        Ok(self.console.ask(&self.words.room_line(RoomLine::AskName))?)
    }
}
