//! The `league` command: a table without joining, its CSV, and making, leaving or closing a league.

use serde_json::{Value, json};

use super::Account;
use super::league_options::{LeagueOptions, SeriesFlags};
use crate::api::{ErrorCode, LeagueView};
use crate::clock::Clock;
use crate::ids::LeagueCode;
use crate::rules::{Month, RankBy, Schedule, SkillPoints};
use crate::terminal::client::{Failure, with_rules};
use crate::terminal::console::{Console, printable};
use crate::terminal::league::standings::{latest_month, show_table, show_times};
use crate::terminal::plan::{league_in, with_basic_auth_of};
use crate::terminal::words::{AccountLine, LeagueLine, Phrase};

pub fn run_league(options: &LeagueOptions) -> Result<(), String> {
    let words = options.account.words();
    if let Some(name) = &options.create {
        return Account::logged_in(&options.account)?.0.create_league(name, &options.series);
    }
    let named = options.league.as_deref().and_then(league_in);
    let (link, code) = named.ok_or_else(|| words.league_line(LeagueLine::NotALeague))?;
    let server = match link {
        Some(link) => Some(with_basic_auth_of(options.account.server.as_ref(), link)),
        None => options.account.server()?,
    };
    let account =
        Account::open(&server.ok_or(words.phrase(Phrase::NeedsServer))?, words, Console::open())?;
    let league = account.read_league(code, options.month)?;
    match options {
        LeagueOptions { csv: true, .. } => account.write_table(&league),
        LeagueOptions { leave: true, .. } => account.leave(&league),
        LeagueOptions { close: true, .. } => account.close(&league),
        _ => {
            account.show_league(&league);
            Ok(())
        }
    }
}

impl Account {
    /// It is read without a month first, because only the reply says whether it is a daily league.
    fn read_league(&self, code: LeagueCode, month: Option<Month>) -> Result<LeagueView, String> {
        let read = |month: Option<&str>| {
            self.client.league(&code.expose(), month).map_err(|failure| match failure {
                Failure::Refused(ErrorCode::InvalidRequest) => {
                    self.words.league_line(LeagueLine::NoSuchMonth)
                }
                failure => self.explain(&failure),
            })
        };
        let league = read(None)?;
        match month.map(|month| month.to_string()).or(latest_month(&league)) {
            Some(month) if league.month.as_ref() != Some(&month) => read(Some(&month)),
            _ => Ok(league),
        }
    }

    /// Ignores a closed stdout, because that should not fail the command.
    fn show_league(&self, league: &LeagueView) {
        let _ = show_table(league, &self.console, self.words).and_then(|()| match league.closed {
            true => self
                .console
                .say(&self.words.league_line(LeagueLine::Closed { is_final: league.is_final })),
            false => show_times(league, &self.console, self.words),
        });
    }

    fn write_table(&self, league: &LeagueView) -> Result<(), String> {
        let text = self.client.table_csv(league).map_err(|failure| self.explain(&failure))?;
        // The output may be a terminal, which a server must not be able to control.
        self.write_whole(
            String::from_iter(text.lines().map(|line| printable(line) + "\r\n")).as_bytes(),
        )
    }

    fn leave(&self, league: &LeagueView) -> Result<(), String> {
        self.require_login()?;
        let member = league.member.ok_or_else(|| self.words.league_line(LeagueLine::NotAMember))?;
        if self.console.confirms(&self.words.league_line(LeagueLine::AskLeave(&league.name))) {
            self.client
                .leave_league(&league.code, member)
                .map_err(|failure| self.explain(&failure))?;
            let _ = self.console.say(&self.words.league_line(LeagueLine::Left));
        }
        Ok(())
    }

    fn close(&self, league: &LeagueView) -> Result<(), String> {
        self.require_login()?;
        let own = self.client.profile().map_err(|failure| self.explain(&failure))?.leagues;
        let host_key =
            own.into_iter().find(|own| own.code == league.code).and_then(|own| own.host_key);
        let host_key = host_key.ok_or_else(|| self.words.league_line(LeagueLine::NotTheHost))?;
        if self.console.confirms(&self.words.league_line(LeagueLine::AskClose(&league.name))) {
            let closed = self.client.close_league(&league.code, &host_key);
            self.show_league(&closed.map_err(|failure| self.explain(&failure))?);
        }
        Ok(())
    }

    fn require_login(&self) -> Result<(), String> {
        let key = self.client.player_key.as_ref();
        key.map(drop).ok_or_else(|| self.words.account_line(AccountLine::NotLoggedIn))
    }

    fn create_league(&self, name: &str, series: &SeriesFlags) -> Result<(), String> {
        let options = new_league(name, series).map_err(|fault| self.words.league_line(fault))?;
        let league = self.client.create_league(&options).map_err(|failure| match failure {
            Failure::Refused(ErrorCode::BadName) => {
                self.words.league_line(LeagueLine::BadLeagueName)
            }
            failure => self.explain(&failure),
        })?;
        let link = league.link.clone().unwrap_or(self.client.page_link("league", &league.code));
        let _ = show_times(&league, &self.console, self.words)
            .and_then(|()| {
                self.console.say(&self.words.league_line(LeagueLine::Made(&league.code)))
            })
            .and_then(|()| self.console.say_unwrapped(&link));
        Ok(())
    }
}

/// The server checks these options too, but its words name no flag and are in English.
fn new_league(name: &str, series: &SeriesFlags) -> Result<Value, LeagueLine<'static>> {
    let SeriesFlags { rounds: Some(rounds), max_attempts, rank_by, opens_at, closes_at, .. } =
        *series
    else {
        return Ok(json!({"name": name}));
    };
    let rules = series.rules.rules();
    if rank_by == Some(RankBy::Skill) && !SkillPoints::exist_under(rules) {
        return Err(LeagueLine::SkillNeedsOtherRules);
    }
    let check =
        Schedule { opens_at, closes_at }.check_change(Schedule::default(), Clock::default().now());
    check.map_err(|_| LeagueLine::BadDeadline)?;
    let [opens_at, closes_at] = [opens_at, closes_at].map(|time| time.map(|time| time.to_string()));
    let options = json!({
        "name": name, "kind": "series", "rounds": rounds, "max_attempts": max_attempts,
        "rank_by": rank_by, "opens_at": opens_at, "closes_at": closes_at,
    });
    Ok(with_rules(rules, options))
}
