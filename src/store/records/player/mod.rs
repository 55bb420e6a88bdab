//! The stored format of a player.

mod progress;
mod v1;

use std::num::Saturating;

use progress::ProgressFormat;
use serde::{Deserialize, Serialize, Serializer};
pub use v1::PlayerV1;

use super::marks::{marks_in, text_of_marks};
use super::{Record, read_newest_json, write_json};
use crate::clock::Moment;
use crate::ids::{KeyHash, PlayerId, RoomCode};
use crate::rules::{
    Calendar, DailyGame, Date, Day, DeviceLink, LeagueLink, Level, Name, Outcomes, Player, Puzzle,
    Rules, SoloStatistics, Statistics,
};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerFormat {
    version: u64,
    /// A key is the player's id in 16 hexadecimal digits, and a secret in 32. This is that secret's SHA-256.
    key_hash: KeyHash,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    old_key_hash: Option<KeyHash>,
    keys_replaced: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    device_link: Option<DeviceLink>,
    name: Name,
    created_at_ms: Moment,
    used_at_ms: Moment,
    tallies: StatisticsFormat,
    daily: CalendarFormat,
    progress: ProgressFormat,
    /// This and the next are the number of the latest entry in each list.
    games_opened: u64,
    results_counted: u64,
    hosting: Vec<RoomCode>,
    /// The sources that have been imported.
    imports: Vec<String>,
    /// Every league that has the player's id.
    leagues: Vec<LeagueLink>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StatisticsFormat {
    solo: Vec<SoloFormat>,
    duels: Outcomes,
    computer: Vec<(Level, Outcomes)>,
    races_played: Saturating<u32>,
    races_won: Saturating<u32>,
}

/// Every request with a key reads all of these, so each is written as a list with no names in it.
/// Serde reads a struct from such a list, and also from the object that version 1 has.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoloFormat {
    rules: RulesFormat,
    played: Saturating<u32>,
    attempts: Saturating<u64>,
    best: Option<u16>,
    histogram: [Saturating<u32>; 12],
}

/// Rules are written as such a list too.
#[derive(Deserialize)]
struct RulesFormat(Rules);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CalendarFormat {
    first_date: Option<Date>,
    /// A mark for each date from the first on.
    days: String,
    played: Saturating<u32>,
    histogram: [Saturating<u32>; 9],
    best_streak: u16,
    /// The games of the latest three dates.
    games: Vec<DailyGame>,
}

impl Record for Player {
    type Key = PlayerId;

    fn key_text(id: PlayerId) -> String {
        format!("player:{}", id.expose())
    }

    fn entries_under(id: PlayerId) -> Option<PlayerId> {
        Some(id)
    }

    fn quota(&self) -> Option<Quota> {
        Some(Quota::Players)
    }

    /// Only a use of their key renews a player.
    fn expires_at(&self) -> Moment {
        self.used_at.plus(Self::LIFE)
    }

    /// The server deletes a player itself, so that their entries go in the same step.
    fn due_at(&self) -> Option<Moment> {
        Some(self.expires_at())
    }

    fn encode(&self) -> String {
        write_json(&PlayerFormat {
            version: VERSION,
            key_hash: self.key_hash,
            old_key_hash: self.old_key_hash,
            keys_replaced: self.keys_replaced,
            device_link: self.device_link,
            name: self.name.clone(),
            created_at_ms: self.created_at,
            used_at_ms: self.used_at,
            tallies: StatisticsFormat::of(&self.statistics),
            daily: CalendarFormat::of(&self.calendar),
            progress: ProgressFormat::of(&self.progress),
            games_opened: self.games_opened,
            results_counted: self.results_counted,
            hosting: self.hosting.clone(),
            imports: self.imports.clone(),
            leagues: self.leagues.clone(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_newest_json(bytes, VERSION, |format: PlayerFormat| {
            (format.version == VERSION).then_some(Self {
                key_hash: format.key_hash,
                old_key_hash: format.old_key_hash,
                keys_replaced: format.keys_replaced,
                device_link: format.device_link,
                name: format.name,
                created_at: format.created_at_ms,
                used_at: format.used_at_ms,
                statistics: format.tallies.restore(),
                calendar: format.daily.restore()?,
                progress: format.progress.restore()?,
                games_opened: format.games_opened,
                results_counted: format.results_counted,
                hosting: format.hosting,
                imports: format.imports,
                leagues: format.leagues,
            })
        })
    }
}

impl Serialize for SoloFormat {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let Self { rules, played, attempts, best, histogram } = self;
        (rules, played, attempts, best, histogram).serialize(output)
    }
}

impl Serialize for RulesFormat {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let Rules { length, zero, repeats, hard } = self.0;
        (length, zero, repeats, hard).serialize(output)
    }
}

impl StatisticsFormat {
    fn of(statistics: &Statistics) -> Self {
        let Statistics { solo, duels, computer, races_played, races_won } = statistics.clone();
        let format = |(rules, SoloStatistics { played, attempts, best, histogram })| SoloFormat {
            rules: RulesFormat(rules),
            played,
            attempts,
            best,
            histogram,
        };
        let (solo, computer) = (solo.into_iter().map(format).collect(), Vec::from_iter(computer));
        Self { solo, duels, computer, races_played, races_won }
    }

    fn restore(self) -> Statistics {
        let Self { solo, duels, computer, races_played, races_won } = self;
        let entry = |SoloFormat { rules, played, attempts, best, histogram }| {
            (rules.0, SoloStatistics { played, attempts, best, histogram })
        };
        let (solo, computer) =
            (solo.into_iter().map(entry).collect(), computer.into_iter().collect());
        Statistics { solo, duels, computer, races_played, races_won }
    }
}

impl CalendarFormat {
    fn of(calendar: &Calendar) -> Self {
        let Calendar { played, histogram, best_streak, .. } = *calendar;
        let first_date = calendar.days.first().map(|day| day.date);
        let mut marks = Vec::new();
        for day in &calendar.days {
            marks.resize(first_date.map_or(0, |first| day.date.days_since(first)), None);
            marks.push(Some(day.attempts as u8));
        }
        let (days, games) = (text_of_marks(marks), calendar.games.clone());
        Self { first_date, days, played, histogram, best_streak, games }
    }

    fn restore(self) -> Option<Calendar> {
        let Self { first_date, played, histogram, best_streak, games, .. } = self;
        let mut days = Vec::with_capacity(self.days.len());
        for (offset, mark) in marks_in(&self.days)?.into_iter().enumerate() {
            let date = first_date?.plus_days(offset)?;
            if let Some(attempts) = mark {
                days.push(Day { date, attempts: attempts.into() });
            }
        }
        possible(Calendar { days, played, histogram, best_streak, games })
    }
}

fn possible(calendar: Calendar) -> Option<Calendar> {
    let of_games = calendar.games.iter().filter_map(|game| game.attempts);
    let mut all_attempts = calendar.days.iter().map(|day| day.attempts).chain(of_games);
    let is_possible = all_attempts.all(|attempts| attempts <= Puzzle::MAX_ATTEMPTS)
        && calendar.days.is_sorted_by(|earlier, later| earlier.date < later.date);
    is_possible.then_some(calendar)
}
