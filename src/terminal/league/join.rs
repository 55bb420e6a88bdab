//! Joins a league or takes a row over, first creating a player if the user is not logged in.

use crate::api::{ErrorCode, LeagueView};
use crate::ids::Token;
use crate::rules::{MAX_NAME_LENGTH, Name, Roster, Rules};
use crate::terminal::client::{Client, Failure};
use crate::terminal::key_file;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::{AccountLine, LeagueLine, Phrase, RoomLine};

impl Session<'_> {
    /// Returns false if the user cannot join or does not want to, and so only sees the table. In a pipe
    /// nobody is there to be asked.
    pub(super) fn join_league(&mut self, league: &mut LeagueView) -> Result<bool, Interruption> {
        use ErrorCode::*;
        // Check first, so that no player is created for a join that will be refused.
        let is_full = league.table.len() >= Roster::MAX_MEMBERS;
        let refusal = league.locked.then_some(LeagueLocked).or(is_full.then_some(LeagueFull));
        // A member who has left a locked league still has their row.
        if let Some(code) = refusal.filter(|_| league.own_row().is_none()) {
            self.complain(&self.words.refusal(code, Rules::default()))?;
            return Ok(false);
        }
        self.mention_host(league)?;
        if self.console.is_interactive() && !self.agrees_to(Phrase::AskJoinLeague)? {
            return Ok(false);
        }
        let mut name = self.options.name.clone();
        if name.is_none() && self.client.player_key.is_none() {
            name = Some(self.ask_name()?);
        }
        loop {
            let reason = match self.try_to_join(league, name.as_deref()) {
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

    /// A new player gets the name of the row with this number.
    pub(super) fn take_row(
        &mut self,
        league: &LeagueView,
        member: u32,
        token: Token,
    ) -> Result<LeagueView, Interruption> {
        let stop = |line| Interruption::Stopped(self.words.league_line(line));
        let (dead_link, has_results) =
            (stop(LeagueLine::DeadHandover), stop(LeagueLine::HasResults));
        let Some(row) = league.table.iter().find(|row| row.member == member) else {
            return Err(dead_link);
        };
        self.mention_host(league)?;
        let question = self.words.league_line(LeagueLine::AskTakeRow(&row.name));
        if !row.you && !self.console.confirms(&question) {
            return Err(Interruption::PlayerLeft);
        }
        let take = |client: &Client| match client.take_row(&league.code, token) {
            // The row is theirs already if a reply was lost, or the link is opened twice.
            Err(refusal @ Failure::Refused(ErrorCode::NotAllowed)) => {
                let league = client.league(&league.code, None)?;
                let is_theirs = league.own_row().is_some_and(|own| own.member == member);
                if is_theirs { Ok(league) } else { Err(refusal) }
            }
            reply => reply,
        };
        match self.as_player_named(Some(&row.name), take) {
            Err(Interruption::Failed(Failure::Refused(ErrorCode::NotAllowed))) => Err(dead_link),
            Err(Interruption::Failed(Failure::Refused(ErrorCode::AlreadyPlayed))) => {
                Err(has_results)
            }
            outcome => outcome,
        }
    }

    fn try_to_join(
        &mut self,
        league: &LeagueView,
        name: Option<&str>,
    ) -> Result<LeagueView, Interruption> {
        let appearance =
            |text| Name::read_up_to(text, MAX_NAME_LENGTH).ok().map(|name| name.appearance());
        let wanted = name.and_then(appearance);
        if wanted.is_some()
            && league.table.iter().any(|row| !row.you && appearance(&row.name) == wanted)
        {
            return Err(Failure::Refused(ErrorCode::NameTaken).into());
        }
        self.as_player_named(name, |client| client.join_league(&league.code, name))
    }

    /// A player who is made for this request is deleted again if the server refuses it.
    fn as_player_named(
        &mut self,
        name: Option<&str>,
        request: impl Fn(&Client) -> Result<LeagueView, Failure>,
    ) -> Result<LeagueView, Interruption> {
        let (None, Some(name)) = (&self.client.player_key, name) else {
            return Ok(request(&self.client)?);
        };
        let made = self.client.create_player(name)?;
        let (words, server) = (self.words, &self.client.server_url().to_owned());
        let file_fault = |fault: key_file::FileFault| Interruption::Stopped(fault.in_words(words));
        key_file::write(server, &made.key).map_err(file_fault)?;
        self.client.player_key = Some(made.key);
        let outcome = request(&self.client);
        if matches!(outcome, Err(Failure::Refused(code)) if code.status().is_client_error()) {
            self.client.delete_player()?;
            self.client.player_key = None;
            key_file::remove(server).map_err(file_fault)?;
            return Ok(outcome?);
        }
        let name = &made.profile.name;
        self.console.say(&words.account_line(AccountLine::LoggedIn { name, server }))?;
        let advice = if made.profile.durable {
            AccountLine::HowToAddDevice
        } else {
            AccountLine::NotDurable
        };
        self.console.say(&words.account_line(advice))?;
        Ok(outcome?)
    }

    fn ask_name(&self) -> Result<String, Interruption> {
        Ok(self.console.ask_unless_quit(&self.words.room_line(RoomLine::AskName))?)
    }
}
