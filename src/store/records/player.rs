//! The stored format of a player. `docs/compatibility.md` describes the fields.

use std::num::{NonZeroU16, Saturating};

use serde::{Deserialize, Serialize};

use super::board::{restore_code, restore_codes, restore_optional, texts_of};
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{GameId, KeyHash, PlayerId};
use crate::rules::{
    Calendar, Date, Day, GameKind, GameResult, HostedRoom, LeagueLink, Level, Name, OpenGame,
    Outcome, Outcomes, Player, Puzzle, Rules, SoloStatistics, Statistics, Status,
};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerFormat {
    version: u64,
    key_hash: KeyHash,
    name: Name,
    created_at_ms: Moment,
    used_at_ms: Moment,
    tallies: StatisticsFormat,
    daily: CalendarFormat,
    open: Vec<OpenGame>,
    hosting: Vec<HostedRoom>,
    results: Vec<ResultFormat>,
    imports: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SoloFormat {
    rules: Rules,
    played: Saturating<u32>,
    attempts: Saturating<u64>,
    best: Option<u16>,
    histogram: [Saturating<u32>; 12],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CalendarFormat {
    days: Vec<(Date, u16)>,
    played: Saturating<u32>,
    histogram: [Saturating<u32>; 9],
    best_streak: u16,
    games: Vec<(Date, GameId)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultFormat {
    game: GameId,
    kind: GameKind,
    finished_at_ms: Moment,
    #[serde(with = "Ending")]
    ending: Status,
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    hints_used: u16,
    attempts: u16,
    guesses: Vec<String>,
    secret: Option<String>,
    outcome: Option<Outcome>,
    awaits_finish: bool,
}

/// `Status` itself reads any unknown word as `Stopped`, which would hide damage.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Status", rename_all = "snake_case")]
enum Ending {
    Playing,
    Solved,
    Lost,
    GaveUp,
    Waiting,
    TimedOut,
    Stopped,
}

impl Record for Player {
    type Key = PlayerId;

    fn key_text(id: PlayerId) -> String {
        format!("player:{}", id.expose())
    }

    fn quota(&self) -> Option<Quota> {
        Some(Quota::Players)
    }

    /// Only a use of their key renews a player.
    fn expires_at(&self) -> Moment {
        self.used_at.plus(Self::LIFE)
    }

    fn encode(&self) -> String {
        write_json(&PlayerFormat {
            version: VERSION,
            key_hash: self.key_hash,
            name: self.name.clone(),
            created_at_ms: self.created_at,
            used_at_ms: self.used_at,
            tallies: StatisticsFormat::of(&self.statistics),
            daily: CalendarFormat::of(self.calendar.clone()),
            open: self.open.clone(),
            hosting: self.hosting.clone(),
            results: self.results.iter().map(ResultFormat::of).collect(),
            imports: self.imports.clone(),
            leagues: self.leagues.clone(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, |format: PlayerFormat| {
            (1..=VERSION).contains(&format.version).then_some(Self {
                key_hash: format.key_hash,
                name: format.name,
                created_at: format.created_at_ms,
                used_at: format.used_at_ms,
                statistics: format.tallies.restore(),
                calendar: format.daily.restore()?,
                open: format.open,
                hosting: format.hosting,
                results: format.results.iter().map(ResultFormat::restore).collect::<Option<_>>()?,
                imports: format.imports,
                leagues: format.leagues,
            })
        })
    }
}

impl StatisticsFormat {
    fn of(statistics: &Statistics) -> Self {
        let Statistics { solo, duels, computer, races_played, races_won } = statistics.clone();
        let format = |(rules, SoloStatistics { played, attempts, best, histogram })| SoloFormat {
            rules,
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
            (rules, SoloStatistics { played, attempts, best, histogram })
        };
        let (solo, computer) =
            (solo.into_iter().map(entry).collect(), computer.into_iter().collect());
        Statistics { solo, duels, computer, races_played, races_won }
    }
}

impl CalendarFormat {
    fn of(Calendar { days, played, histogram, best_streak, games }: Calendar) -> Self {
        let days = days.iter().map(|day| (day.date, day.attempts)).collect();
        Self { days, played, histogram, best_streak, games }
    }

    fn restore(self) -> Option<Calendar> {
        let Self { days, played, histogram, best_streak, games } = self;
        let days: Vec<_> =
            days.into_iter().map(|(date, attempts)| Day { date, attempts }).collect();
        let is_possible = days.len() <= Calendar::MAX_DAYS
            && days.is_sorted_by(|earlier, later| earlier.date < later.date)
            && days.iter().all(|day| day.attempts <= Puzzle::MAX_ATTEMPTS);
        is_possible.then_some(Calendar { days, played, histogram, best_streak, games })
    }
}

impl ResultFormat {
    fn of(result: &GameResult) -> Self {
        Self {
            game: result.game,
            kind: result.kind,
            finished_at_ms: result.finished_at,
            ending: result.status,
            rules: result.rules,
            max_attempts: result.max_attempts,
            hints_used: result.hints_used,
            attempts: result.attempts,
            guesses: texts_of(&result.guesses),
            secret: result.secret.map(|secret| secret.to_string()),
            outcome: result.outcome,
            awaits_finish: result.awaits_finish,
        }
    }

    fn restore(&self) -> Option<GameResult> {
        let has_no_such_round = matches!(self.kind, GameKind::League(round) if !round.exists());
        (self.ending.has_ended() && !has_no_such_round).then_some(GameResult {
            game: self.game,
            kind: self.kind,
            finished_at: self.finished_at_ms,
            status: self.ending,
            rules: self.rules,
            max_attempts: self.max_attempts,
            hints_used: self.hints_used,
            attempts: self.attempts,
            guesses: restore_codes(self.rules, &self.guesses)?.into(),
            secret: restore_optional(self.secret.as_ref(), |text| restore_code(self.rules, text))?,
            outcome: self.outcome,
            awaits_finish: self.awaits_finish,
        })
    }
}
