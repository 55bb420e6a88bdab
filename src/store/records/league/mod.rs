//! The stored format of a league.

mod v1;

use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::restore_optional;
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{HostKey, LeagueCode, PlayerId};
use crate::rules::{
    FormerMember, Gap, League, LeagueKind, Maker, Member, Name, RankBy, RoomOptions, Roster, Rules,
    Schedule, SeriesOptions, Transfer,
};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 2;
/// A mistyped year must not keep a league for ever.
const LONGEST_WAIT: Duration = Duration::from_hours(3_650 * 24);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LeagueFormat {
    version: u64,
    code: LeagueCode,
    /// This hosts until the `maker` replaces their own key.
    host_key: HostKey,
    maker: Option<Maker>,
    name: Name,
    /// A daily league has none.
    series: Option<SeriesFormat>,
    locked: bool,
    closed_at_ms: Option<Moment>,
    opens_at_ms: Option<Moment>,
    closes_at_ms: Option<Moment>,
    members: Vec<Member>,
    former: Vec<FormerMember>,
    /// The handovers whose scorecard is still to be moved.
    transfers: Vec<Transfer>,
    /// The scores that have gone from final tables. Skill points are in hundredths.
    gaps: Vec<Gap>,
    /// The members whose daily games from before their join are still to be entered.
    newcomers: Vec<PlayerId>,
    /// The highest member's number ever given out.
    last_number: u32,
    created_at_ms: Moment,
    changed_at_ms: Moment,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeriesFormat {
    rounds: u16,
    rules: Rules,
    max_attempts: NonZeroU16,
    /// With `same_secrets`, 16 bytes in hexadecimal from which each round's secret follows.
    seed: Option<String>,
    #[serde(default)]
    has_skill_points: bool,
    #[serde(default)]
    rank_by: RankBy,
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
        let Schedule { opens_at, closes_at } = self.schedule;
        // A series must not expire while its members wait for its start or its deadline.
        let awaited = opens_at.max(closes_at).filter(|_| self.closed_at.is_none());
        let waits_until = awaited.unwrap_or(self.changed_at);
        waits_until.clamp(self.changed_at, self.changed_at.plus(LONGEST_WAIT)).plus(Self::LIFE)
    }

    /// The server deletes a league itself, after its scorecards.
    fn due_at(&self) -> Option<Moment> {
        let is_settled = self.newcomers.is_empty() && self.roster.transfers.is_empty();
        Some(if is_settled { self.expires_at() } else { self.changed_at })
    }

    fn renew(&mut self, now: Moment, _: Duration) {
        // Another replica's clock may be ahead of this one's.
        self.changed_at = self.changed_at.max(now);
    }

    fn encode(&self) -> String {
        write_json(&LeagueFormat {
            version: VERSION,
            code: self.code,
            host_key: self.host_key,
            maker: self.maker,
            name: self.name.clone(),
            series: self.kind.series().map(SeriesFormat::of),
            locked: self.locked,
            closed_at_ms: self.closed_at,
            opens_at_ms: self.schedule.opens_at,
            closes_at_ms: self.schedule.closes_at,
            members: self.roster.members.clone(),
            former: self.roster.former.clone(),
            transfers: self.roster.transfers.clone(),
            gaps: self.gaps.clone(),
            newcomers: self.newcomers.clone(),
            last_number: self.roster.last_number,
            created_at_ms: self.created_at,
            changed_at_ms: self.changed_at,
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, LeagueFormat::restore).or_else(|_| {
            read_json(bytes, VERSION, |old: v1::LeagueFormat| old.upgrade()?.restore())
        })
    }
}

impl LeagueFormat {
    fn restore(self) -> Option<League> {
        let Self { members, former, transfers, last_number, .. } = self;
        let roster = Roster { members, former, transfers, last_number };
        let is_possible = self.version == VERSION
            && roster.place_holders().count() <= Roster::MAX_MEMBERS
            && roster.members.len() + roster.former.len() <= Roster::MAX_REMEMBERED
            && roster.members.iter().all(|member| member.number <= roster.last_number);
        let series = restore_optional(self.series, SeriesFormat::restore)?;
        is_possible.then_some(League {
            code: self.code,
            host_key: self.host_key,
            maker: self.maker,
            name: self.name,
            kind: series.map_or(LeagueKind::Daily, LeagueKind::Series),
            locked: self.locked,
            closed_at: self.closed_at_ms,
            schedule: Schedule { opens_at: self.opens_at_ms, closes_at: self.closes_at_ms },
            roster,
            gaps: self.gaps,
            newcomers: self.newcomers,
            created_at: self.created_at_ms,
            changed_at: self.changed_at_ms,
        })
    }
}

impl SeriesFormat {
    fn of(series: SeriesOptions) -> Self {
        let SeriesOptions { rounds, rules, max_attempts, seed, has_skill_points, rank_by } = series;
        let seed = seed.map(|seed| format!("{seed:032x}"));
        Self { rounds, rules, max_attempts, seed, has_skill_points, rank_by }
    }

    fn restore(self) -> Option<SeriesOptions> {
        let Self { rounds, rules, max_attempts, has_skill_points, rank_by, .. } = self;
        let seed = restore_optional(self.seed, |seed| u128::from_str_radix(&seed, 16).ok())?;
        let is_possible = (1..=SeriesOptions::MAX_ROUNDS).contains(&rounds)
            && max_attempts.get() <= RoomOptions::MAX_ATTEMPTS;
        is_possible.then_some(SeriesOptions {
            rounds,
            rules,
            max_attempts,
            seed,
            has_skill_points,
            rank_by,
        })
    }
}
