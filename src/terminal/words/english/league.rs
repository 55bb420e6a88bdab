//! English messages about leagues.

use super::counted;
use crate::terminal::words::LeagueLine;

pub fn line(line: LeagueLine) -> String {
    use LeagueLine::*;
    match line {
        Joined => "You have joined this league.".into(),
        NameTaken => "Someone in this league has that name. If it is you, run number-baseball login with the link from that device. Otherwise choose another.".into(),
        Closed => "This league has closed, so its table is final.".into(),
        Round(number) => format!("Round {number}."),
        Rounds(rounds) => counted(rounds.into(), "round", "rounds"),
        NoRoundLeft => "You have played every round.".into(),
        Place { league, row } => format!(
            "{}: rank {} of {}, with {}.",
            league.name,
            row.rank,
            league.table.len(),
            counted(row.points as usize, "point", "points")
        ),
    }
}
