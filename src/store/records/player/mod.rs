//! Version 1 of a stored profile. `docs/compatibility.md` describes the fields.

mod results;
mod statistics;

use std::time::Duration;

use results::ResultFormat;
use serde::{Deserialize, Serialize};
use statistics::{CalendarFormat, StatisticsFormat};

use super::board::restore_optional;
use super::{Quota, Record, Unreadable, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, KeyHash, LeagueCode, PlayerId, RoomCode};
use crate::rules::{HostedRoom, LeagueLink, Name, OpenGame, Player};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerFormat {
    version: u64,
    key_hash: String,
    name: String,
    created_at_ms: u64,
    used_at_ms: u64,
    tallies: StatisticsFormat,
    daily: CalendarFormat,
    open: Vec<OpenFormat>,
    hosting: Vec<HostedFormat>,
    results: Vec<ResultFormat>,
    imports: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leagues: Vec<LinkFormat>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OpenFormat {
    game: String,
    opened_at_ms: u64,
    counts: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HostedFormat {
    room: String,
    host_key: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LinkFormat {
    code: String,
    host_key: Option<String>,
    member: Option<u32>,
    linked_at_ms: u64,
}

impl Record for Player {
    type Key = PlayerId;

    fn key_text(id: PlayerId) -> String {
        format!("player:{}", id.expose())
    }

    fn quota(&self) -> Option<Quota> {
        Some(Quota::Players)
    }

    fn expires_at(&self) -> Moment {
        self.used_at.plus(Self::LIFE)
    }

    /// The last use of its key alone decides when a profile expires.
    fn renew(&mut self, _: Moment, _: Duration) {}

    fn encode(&self) -> String {
        write_json(&PlayerFormat {
            version: VERSION,
            key_hash: self.key_hash.expose(),
            name: self.name.as_str().to_owned(),
            created_at_ms: self.created_at.millis(),
            used_at_ms: self.used_at.millis(),
            tallies: StatisticsFormat::of(&self.statistics),
            daily: CalendarFormat::of(&self.calendar),
            open: self.open.iter().map(OpenFormat::of).collect(),
            hosting: self.hosting.iter().map(HostedFormat::of).collect(),
            results: self.results.iter().map(ResultFormat::of).collect(),
            imports: self.imports.clone(),
            leagues: self.leagues.iter().map(LinkFormat::of).collect(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_json(bytes, VERSION, PlayerFormat::restore)
    }
}

impl PlayerFormat {
    fn restore(self) -> Option<Player> {
        if self.version != VERSION {
            return None;
        }
        Some(Player {
            key_hash: KeyHash::parse(&self.key_hash)?,
            name: Name::trusted(&self.name),
            created_at: Moment::from_millis(self.created_at_ms)?,
            used_at: Moment::from_millis(self.used_at_ms)?,
            statistics: self.tallies.restore()?,
            calendar: self.daily.restore()?,
            open: self.open.iter().map(OpenFormat::restore).collect::<Option<_>>()?,
            hosting: self.hosting.iter().map(HostedFormat::restore).collect::<Option<_>>()?,
            results: self.results.iter().map(ResultFormat::restore).collect::<Option<_>>()?,
            imports: self.imports,
            leagues: self.leagues.iter().map(LinkFormat::restore).collect::<Option<_>>()?,
        })
    }
}

impl OpenFormat {
    fn of(open: &OpenGame) -> Self {
        let game = open.id.expose().to_string();
        Self { game, opened_at_ms: open.opened_at.millis(), counts: open.counts }
    }

    fn restore(&self) -> Option<OpenGame> {
        let opened_at = Moment::from_millis(self.opened_at_ms)?;
        Some(OpenGame { id: GameId::parse(&self.game)?, opened_at, counts: self.counts })
    }
}

impl HostedFormat {
    fn of(hosted: &HostedRoom) -> Self {
        Self { room: hosted.code.expose(), host_key: hosted.host_key.expose() }
    }

    fn restore(&self) -> Option<HostedRoom> {
        let (code, host_key) = (RoomCode::parse(&self.room)?, HostKey::parse(&self.host_key)?);
        Some(HostedRoom { code, host_key })
    }
}

impl LinkFormat {
    fn of(link: &LeagueLink) -> Self {
        Self {
            code: link.code.expose(),
            host_key: link.host_key.map(HostKey::expose),
            member: link.member,
            linked_at_ms: link.linked_at.millis(),
        }
    }

    fn restore(&self) -> Option<LeagueLink> {
        Some(LeagueLink {
            code: LeagueCode::parse(&self.code)?,
            host_key: restore_optional(self.host_key.as_deref(), HostKey::parse)?,
            member: self.member,
            linked_at: Moment::from_millis(self.linked_at_ms)?,
        })
    }
}
