//! Prints the profile for the `me` command.

use chrono::{DateTime, Days, Local};

use super::Account;
use crate::api::{DailyView, GameLabel, OpenView, OwnLeagueView, ProfileView, ResultView};
use crate::rules::KindName;
use crate::terminal::console::{Closed, Colour};
use crate::terminal::words::{AccountLine, LeagueLine, RoomLine};

const MAX_LISTED: usize = 10;

impl Account {
    pub(super) fn show_summary(&self, profile: &ProfileView) -> Result<(), Closed> {
        let say = |line| self.console.say(&self.words.account_line(line));
        let name = self.console.paint(Colour::Cyan, &profile.name);
        self.console.say(&format!("{name} ({})", self.client.server_url()))?;
        if !profile.durable {
            say(AccountLine::NotDurable)?;
        }
        say(AccountLine::Daily { totals: &profile.daily, streak: current_streak(&profile.daily) })?;
        profile.solo.iter().try_for_each(|totals| say(AccountLine::Solo(totals)))?;
        say(AccountLine::Duels(profile.duels))?;
        for (&level, &outcomes) in &profile.computer {
            say(AccountLine::Computer(level, outcomes))?;
        }
        say(AccountLine::Races(&profile.races))?;

        // Hide solo games with no guess: the web page starts one on every visit, mostly unplayed.
        let is_begun = |open: &&OpenView| open.label.kind != KindName::Solo || open.attempts > 0;
        let begun = profile.open.iter().filter(is_begun);
        self.show_list(
            AccountLine::OpenGames,
            begun.map(|open| self.resume_command(&open.label)).take(MAX_LISTED),
        )?;
        let hosted =
            profile.hosting.iter().map(|hosted| self.client.page_link("room", &hosted.room));
        self.show_list(AccountLine::HostedRooms, hosted.take(MAX_LISTED))?;
        self.show_list(
            AccountLine::Leagues,
            profile.leagues.iter().map(|league| self.place_in(league)),
        )?;
        let results = profile.results.iter().map(|result| self.describe(result));
        self.show_list(AccountLine::Results, results.take(MAX_LISTED))
    }

    fn show_list(
        &self,
        heading: AccountLine,
        rows: impl Iterator<Item = String>,
    ) -> Result<(), Closed> {
        let rows: Vec<_> = rows.collect();
        if rows.is_empty() {
            return Ok(());
        }
        self.console.say(&format!("\n{}", self.words.account_line(heading)))?;
        rows.iter().try_for_each(|row| self.console.say_unwrapped(&format!("  {row}")))
    }

    fn place_in(&self, league: &OwnLeagueView) -> String {
        let standing =
            league.rank.zip(league.points).map(|(rank, points)| match league.skill_points {
                Some(skill_points) => LeagueLine::StandingBySkill { rank, skill_points },
                None => LeagueLine::Standing { rank, points },
            });
        let place = standing.map(|line| format!(" ({})", self.words.league_line(line)));
        let link = self.client.page_link("league", &league.code);
        format!("{}{}: {link}", league.name, place.unwrap_or_default())
    }

    fn resume_command(&self, label: &GameLabel) -> String {
        let command = match &label.room {
            Some(code) => self.client.play_command("room", code),
            None => self.client.play_command("game", &label.game),
        };
        let kind = self.words.account_line(AccountLine::Kind(label.kind));
        format!("{kind}: {command}")
    }

    pub(super) fn describe(&self, result: &ResultView) -> String {
        let finished_at = DateTime::parse_from_rfc3339(&result.finished_at).ok();
        let mut kind = self.words.account_line(AccountLine::Kind(result.label.kind));
        kind.extend(result.label.daily.as_ref().map(|date| format!(" ({date})")));
        let parts = [
            finished_at.map(|time| time.with_timezone(&Local).date_naive().to_string()),
            Some(kind),
            result.outcome.map(|outcome| self.words.account_line(AccountLine::Outcome(outcome))),
            Some(self.words.room_line(RoomLine::Progress(result.status, result.attempts))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// This is 0 once a whole local day has passed without a solve.
fn current_streak(daily: &DailyView) -> u16 {
    let yesterday = (Local::now().date_naive() - Days::new(1)).to_string();
    if daily.last_date >= Some(yesterday) { daily.streak } else { 0 }
}
