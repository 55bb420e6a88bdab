//! A league's table, and a player's place in it.

use unicode_width::UnicodeWidthStr;

use crate::api::{LeagueKindName, LeagueView, RowView};
use crate::terminal::console::{Closed, Colour};
use crate::terminal::daily::local_date;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::table;
use crate::terminal::words::{LeagueLine, Phrase, one_decimal};

/// The rank, name and points columns are shown however narrow the screen is.
const LEAST_COLUMNS: usize = 3;

impl Session<'_> {
    /// A daily league's table is for the local month, unless it has closed.
    pub(super) fn show_latest_table(&self, league: &LeagueView) -> Result<(), Interruption> {
        let today = local_date();
        let month =
            (league.kind == LeagueKindName::Daily && !league.closed).then(|| month_of(&today));
        Ok(self.show_table(&self.client.league(&league.code, month)?)?)
    }

    pub(super) fn show_table(&self, league: &LeagueView) -> Result<(), Closed> {
        let period = match (&league.month, league.rounds) {
            (Some(month), _) => month.clone(),
            (None, rounds) => {
                self.words.league_line(LeagueLine::Rounds(rounds.unwrap_or_default()))
            }
        };
        self.console.say(&format!("\n{} ({period})", league.name))?;
        let mut rows = vec![self.words.league_headings().map(String::from)];
        rows.extend(league.table.iter().map(|row| self.cells_of(league, row)));
        let fits =
            |lines: &Vec<String>| lines.iter().all(|line| line.width() <= self.console.width());
        let mut layouts = (LEAST_COLUMNS..=6).rev().map(|columns| table::aligned(&rows, columns));
        let lines = layouts.find(fits).unwrap_or_else(|| table::aligned(&rows, LEAST_COLUMNS));

        self.console.say_unwrapped(&lines[0])?;
        lines[1..].iter().zip(&league.table).try_for_each(|(line, row)| match row.you {
            true => self.console.say_unwrapped(&self.console.paint(Colour::Cyan, line)),
            false => self.console.say_unwrapped(line),
        })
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

    fn cells_of(&self, league: &LeagueView, row: &RowView) -> [String; 6] {
        let mark = row.you.then(|| format!(" {}", self.words.phrase(Phrase::YouMark)));
        let left = row.left.then(|| format!(" {}", self.words.league_line(LeagueLine::LeftMark)));
        [
            if league.has_points() { row.rank.to_string() } else { "-".into() },
            row.name.clone() + &mark.unwrap_or_default() + &left.unwrap_or_default(),
            row.points.to_string(),
            row.played.to_string(),
            row.solved.to_string(),
            row.average.map_or("-".into(), one_decimal),
        ]
    }
}

fn month_of(date: &str) -> &str {
    date.rsplit_once('-').map_or(date, |(month, _)| month)
}
