//! Version 1 of a stored league, which does not say when anyone joined or left, or when it closed.

use serde::Deserialize;

use super::{SeriesFormat, VERSION};
use crate::clock::Moment;
use crate::ids::{HostKey, LeagueCode, PlayerId};
use crate::rules::{FormerMember, Member, Name};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeagueFormat {
    version: u64,
    code: LeagueCode,
    host_key: HostKey,
    name: Name,
    series: Option<SeriesFormat>,
    locked: bool,
    closed: bool,
    members: Vec<MemberFormat>,
    former: Vec<PlayerId>,
    last_number: u32,
    created_at_ms: Moment,
    changed_at_ms: Moment,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberFormat {
    number: u32,
    player: PlayerId,
    name: Name,
}

impl LeagueFormat {
    /// Everyone joined at the league's making, at the earliest. Whatever ended its play or a
    /// membership came at its last change, at the latest.
    pub(super) fn upgrade(self) -> Option<super::LeagueFormat> {
        let (joined_at, left_at) = (self.created_at_ms, self.changed_at_ms);
        let member =
            |MemberFormat { number, player, name }| Member::new(number, player, name, joined_at);
        let former = |player| FormerMember { player, joined_at, left_at };
        (self.version == 1).then(|| super::LeagueFormat {
            version: VERSION,
            code: self.code,
            host_key: self.host_key,
            maker: None,
            name: self.name,
            series: self.series,
            locked: self.locked,
            closed_at_ms: self.closed.then_some(self.changed_at_ms),
            opens_at_ms: None,
            closes_at_ms: None,
            members: self.members.into_iter().map(member).collect(),
            former: self.former.into_iter().map(former).collect(),
            transfers: Vec::new(),
            gaps: Vec::new(),
            newcomers: Vec::new(),
            last_number: self.last_number,
            created_at_ms: self.created_at_ms,
            changed_at_ms: self.changed_at_ms,
        })
    }
}
