//! Version 1 of a stored league. `docs/compatibility.md` describes the fields.

mod round;
mod scorecard;

use std::num::NonZeroU16;
use std::time::Duration;

pub use round::RoundFormat;
use serde::{Deserialize, Serialize};

use super::board::{RulesFormat, restore_optional};
use super::{Quota, Record, Unreadable, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{HostKey, LeagueCode, PlayerId};
use crate::rules::{League, LeagueKind, Member, Name, RoomOptions, Roster, SeriesOptions};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LeagueFormat {
    version: u64,
    code: String,
    host_key: String,
    name: String,
    /// A daily league has none.
    series: Option<SeriesFormat>,
    locked: bool,
    closed: bool,
    members: Vec<MemberFormat>,
    former: Vec<String>,
    last_number: u32,
    created_at_ms: u64,
    changed_at_ms: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeriesFormat {
    rounds: u16,
    rules: RulesFormat,
    max_attempts: NonZeroU16,
    seed: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberFormat {
    number: u32,
    player: String,
    name: String,
}

impl Record for League {
    type Key = LeagueCode;

    fn key_text(code: LeagueCode) -> String {
        format!("league:{}", code.expose())
    }

    fn quota(&self) -> Option<Quota> {
        Some(Quota::Leagues)
    }

    fn expires_at(&self) -> Moment {
        self.changed_at.plus(Self::LIFE)
    }

    fn renew(&mut self, now: Moment, _: Duration) {
        // Another replica's clock may be ahead of this one's.
        self.changed_at = self.changed_at.max(now);
    }

    fn encode(&self) -> String {
        write_json(&LeagueFormat {
            version: VERSION,
            code: self.code.expose(),
            host_key: self.host_key.expose(),
            name: self.name.as_str().to_owned(),
            series: match self.kind {
                LeagueKind::Daily => None,
                LeagueKind::Series(series) => Some(SeriesFormat::of(series)),
            },
            locked: self.locked,
            closed: self.closed,
            members: self.roster.members.iter().map(MemberFormat::of).collect(),
            former: self.roster.former.iter().map(|id| id.expose()).collect(),
            last_number: self.roster.last_number,
            created_at_ms: self.created_at.millis(),
            changed_at_ms: self.changed_at.millis(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_json(bytes, VERSION, LeagueFormat::restore)
    }
}

impl LeagueFormat {
    fn restore(self) -> Option<League> {
        let roster = Roster {
            members: self.members.iter().map(MemberFormat::restore).collect::<Option<_>>()?,
            former: self.former.iter().map(|id| PlayerId::parse(id)).collect::<Option<_>>()?,
            last_number: self.last_number,
        };
        let is_possible = self.version == VERSION
            && roster.members.len() <= Roster::MAX_MEMBERS
            && roster.former.len() <= Roster::MAX_FORMER
            && roster.members.iter().all(|member| member.number <= roster.last_number);
        let series = restore_optional(self.series, SeriesFormat::restore)?;
        is_possible.then_some(League {
            code: LeagueCode::parse(&self.code)?,
            host_key: HostKey::parse(&self.host_key)?,
            name: Name::trusted(&self.name),
            kind: series.map_or(LeagueKind::Daily, LeagueKind::Series),
            locked: self.locked,
            closed: self.closed,
            roster,
            created_at: Moment::from_millis(self.created_at_ms)?,
            changed_at: Moment::from_millis(self.changed_at_ms)?,
        })
    }
}

impl SeriesFormat {
    fn of(SeriesOptions { rounds, rules, max_attempts, seed }: SeriesOptions) -> Self {
        let seed = seed.map(|seed| format!("{seed:032x}"));
        Self { rounds, rules: RulesFormat::of(rules), max_attempts, seed }
    }

    fn restore(self) -> Option<SeriesOptions> {
        let Self { rounds, max_attempts, .. } = self;
        let seed = restore_optional(self.seed, |seed| u128::from_str_radix(&seed, 16).ok())?;
        let is_possible = (1..=SeriesOptions::MAX_ROUNDS).contains(&rounds)
            && max_attempts.get() <= RoomOptions::MAX_ATTEMPTS;
        is_possible.then_some(SeriesOptions {
            rounds,
            rules: self.rules.restore()?,
            max_attempts,
            seed,
        })
    }
}

impl MemberFormat {
    fn of(Member { number, player, name }: &Member) -> Self {
        Self { number: *number, player: player.expose(), name: name.as_str().to_owned() }
    }

    fn restore(&self) -> Option<Member> {
        let player = PlayerId::parse(&self.player)?;
        Some(Member { number: self.number, player, name: Name::trusted(&self.name) })
    }
}
