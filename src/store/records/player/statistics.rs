//! A profile's statistics and its daily puzzles, as they are stored.

use std::num::Saturating;

use serde::{Deserialize, Serialize};

use crate::ids::GameId;
use crate::rules::{Calendar, Date, Day, Outcomes, Puzzle, Rules, SoloStatistics, Statistics};
use crate::store::records::board::RulesFormat;
use crate::store::records::level::LevelFormat;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatisticsFormat {
    solo: Vec<SoloFormat>,
    duels: OutcomesFormat,
    computer: Vec<(LevelFormat, OutcomesFormat)>,
    races_played: Saturating<u32>,
    races_won: Saturating<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SoloFormat {
    rules: RulesFormat,
    played: Saturating<u32>,
    attempts: Saturating<u64>,
    best: Option<u16>,
    histogram: [Saturating<u32>; 12],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OutcomesFormat {
    won: Saturating<u32>,
    drawn: Saturating<u32>,
    lost: Saturating<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CalendarFormat {
    days: Vec<(String, u16)>,
    played: Saturating<u32>,
    histogram: [Saturating<u32>; 9],
    best_streak: u16,
    games: Vec<(String, String)>,
}

impl StatisticsFormat {
    pub fn of(tallies: &Statistics) -> Self {
        let by_level = |(&level, &outcomes)| (LevelFormat::of(level), OutcomesFormat::of(outcomes));
        Self {
            solo: tallies
                .solo
                .iter()
                .map(|(&rules, &tally)| SoloFormat::of(rules, tally))
                .collect(),
            duels: OutcomesFormat::of(tallies.duels),
            computer: tallies.computer.iter().map(by_level).collect(),
            races_played: tallies.races_played,
            races_won: tallies.races_won,
        }
    }

    pub fn restore(&self) -> Option<Statistics> {
        let computer = self.computer.iter();
        Some(Statistics {
            solo: self.solo.iter().map(SoloFormat::restore).collect::<Option<_>>()?,
            duels: self.duels.restore(),
            computer: computer.map(|(level, games)| (level.restore(), games.restore())).collect(),
            races_played: self.races_played,
            races_won: self.races_won,
        })
    }
}

impl SoloFormat {
    fn of(
        rules: Rules,
        SoloStatistics { played, attempts, best, histogram }: SoloStatistics,
    ) -> Self {
        Self { rules: RulesFormat::of(rules), played, attempts, best, histogram }
    }

    fn restore(&self) -> Option<(Rules, SoloStatistics)> {
        let Self { played, attempts, best, histogram, .. } = *self;
        Some((self.rules.restore()?, SoloStatistics { played, attempts, best, histogram }))
    }
}

impl OutcomesFormat {
    fn of(Outcomes { won, drawn, lost }: Outcomes) -> Self {
        Self { won, drawn, lost }
    }

    fn restore(self) -> Outcomes {
        Outcomes { won: self.won, drawn: self.drawn, lost: self.lost }
    }
}

impl CalendarFormat {
    pub fn of(calendar: &Calendar) -> Self {
        let game = |(date, id): &(Date, GameId)| (date.to_string(), id.expose().to_string());
        Self {
            days: calendar.days.iter().map(|day| (day.date.to_string(), day.attempts)).collect(),
            played: calendar.played,
            histogram: calendar.histogram,
            best_streak: calendar.best_streak,
            games: calendar.games.iter().map(game).collect(),
        }
    }

    pub fn restore(&self) -> Option<Calendar> {
        let day = |(date, attempts): &(String, u16)| {
            Some(Day { date: Date::parse(date)?, attempts: *attempts })
        };
        let game = |(date, id): &(String, String)| Some((Date::parse(date)?, GameId::parse(id)?));
        let days: Vec<_> = self.days.iter().map(day).collect::<Option<_>>()?;
        let is_possible = days.len() <= Calendar::MAX_DAYS
            && days.is_sorted_by(|earlier, later| earlier.date < later.date)
            && days.iter().all(|day| day.attempts <= Puzzle::MAX_ATTEMPTS);
        is_possible.then_some(Calendar {
            days,
            played: self.played,
            histogram: self.histogram,
            best_streak: self.best_streak,
            games: self.games.iter().map(game).collect::<Option<_>>()?,
        })
    }
}
