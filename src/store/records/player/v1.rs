//! Version 1 of a stored player, which holds their open games and latest results itself.

use std::num::Saturating;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{StatisticsFormat, possible};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, KeyHash, LeagueCode, RoomCode};
use crate::rules::{Calendar, DailyGame, Date, Day, GameResult, LeagueLink, Name, Player};
use crate::store::StoreError;
use crate::store::records::read_json;
use crate::store::records::result::ResultFormat;

/// Both lists have the newest first.
pub struct PlayerV1 {
    pub player: Player,
    /// The games that have not been counted, some of which may have ended.
    pub open: Vec<OpenGame>,
    pub results: Vec<(GameId, GameResult)>,
    /// A room or a league of that time does not say who made it.
    pub hosted_rooms: Vec<(RoomCode, HostKey)>,
    pub hosted_leagues: Vec<(LeagueCode, HostKey)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HostedRoom {
    room: RoomCode,
    host_key: HostKey,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LinkFormat {
    code: LeagueCode,
    host_key: Option<HostKey>,
    member: Option<u32>,
    linked_at_ms: Moment,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenGame {
    pub game: GameId,
    #[serde(rename = "opened_at_ms")]
    _opened_at: Moment,
    /// This is false for a chosen secret, which a game of that time does not say itself.
    pub counts: bool,
}

#[derive(Deserialize)]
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
    results: Vec<Map<String, Value>>,
    imports: Vec<String>,
    #[serde(default)]
    leagues: Vec<LinkFormat>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CalendarFormat {
    days: Vec<(Date, u16)>,
    played: Saturating<u32>,
    histogram: [Saturating<u32>; 9],
    best_streak: u16,
    games: Vec<(Date, GameId)>,
}

impl PlayerV1 {
    pub const MAX_RESULTS: usize = 100;

    pub fn decode(text: &str) -> Result<Self, StoreError> {
        read_json(text.as_bytes(), 1, |format: PlayerFormat| {
            let results: Vec<_> =
                format.results.into_iter().map(restore_result).collect::<Option<_>>()?;
            let player = Player {
                used_at: format.used_at_ms,
                statistics: format.tallies.restore(),
                calendar: format.daily.restore(&format.open, &results)?,
                hosting: format.hosting.iter().map(|hosted| hosted.room).collect(),
                imports: format.imports,
                leagues: format.leagues.iter().map(LinkFormat::restore).collect(),
                ..Player::new(format.key_hash, format.name, format.created_at_ms)
            };
            let of_room = |hosted: &HostedRoom| (hosted.room, hosted.host_key);
            let of_league = |link: &LinkFormat| Some((link.code, link.host_key?));
            (format.version == 1).then_some(Self {
                player,
                open: format.open,
                results,
                hosted_rooms: format.hosting.iter().map(of_room).collect(),
                hosted_leagues: format.leagues.iter().filter_map(of_league).collect(),
            })
        })
    }
}

/// A result has two fields more than today's.
fn restore_result(mut fields: Map<String, Value>) -> Option<(GameId, GameResult)> {
    fields.remove("awaits_finish")?;
    let game = GameId::deserialize(fields.remove("game")?).ok()?;
    Some((game, ResultFormat::deserialize(fields).ok()?.restore()?))
}

impl LinkFormat {
    fn restore(&self) -> LeagueLink {
        LeagueLink { code: self.code, member: self.member, linked_at: self.linked_at_ms }
    }
}

impl CalendarFormat {
    fn restore(self, open: &[OpenGame], results: &[(GameId, GameResult)]) -> Option<Calendar> {
        let Self { played, histogram, best_streak, .. } = self;
        let game = |&(date, id): &(Date, GameId)| {
            let result = results.iter().find(|&&(game, _)| game == id);
            let of_result = result.map(|(_, result)| result.solved_in().unwrap_or(0));
            // A game that was deleted after a guess has no result, but its date has.
            let of_date = self.days.iter().find(|day| day.0 == date).map(|day| day.1);
            let has_ended = open.iter().all(|open| open.game != id);
            DailyGame { date, id, attempts: of_result.or(of_date.filter(|_| has_ended)) }
        };
        let games = self.games.iter().map(game).collect();
        let days = self.days.iter().map(|&(date, attempts)| Day { date, attempts }).collect();
        possible(Calendar { days, played, histogram, best_streak, games })
    }
}
