//! The JSON of a league and its table, for whoever has its code.

use std::num::NonZeroU16;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{RulesView, none_if_unknown};
use crate::rules::{RankBy, Status};

#[derive(Serialize, Deserialize)]
pub struct LeagueView {
    pub code: String,
    pub name: String,
    pub kind: LeagueKindName,
    #[serde(flatten)]
    pub rules: RulesView,
    pub max_attempts: NonZeroU16,
    /// The fields from here to `closes_at` are only in a series.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_secrets: Option<bool>,
    #[serde(default, deserialize_with = "none_if_unknown")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank_by: Option<RankBy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens_at: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closes_at: Option<Option<String>>,
    /// This and the next field are only in a daily league.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub month: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_month: Option<String>,
    /// Only in a closed daily league.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_month: Option<String>,
    pub locked: bool,
    pub closed: bool,
    #[serde(rename = "final")]
    pub is_final: bool,
    /// The reader's number, if they are a member now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<u32>,
    pub durable: bool,
    pub created_at: String,
    pub expires_at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    pub table: Vec<RowView>,
}

impl LeagueView {
    pub fn own_row(&self) -> Option<&RowView> {
        self.table.iter().find(|row| row.you)
    }

    /// Without any points, everyone has rank 1 and nobody leads.
    pub fn has_points(&self) -> bool {
        self.table.iter().any(|row| row.points > 0 || row.rank > 1)
    }
}

#[derive(Serialize)]
pub struct CreatedLeagueView {
    #[serde(flatten)]
    pub league: LeagueView,
    pub host_key: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeagueKindName {
    Daily,
    Series,
    /// A client reads an unknown kind as this.
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct RowView {
    pub member: u32,
    pub name: String,
    pub rank: usize,
    pub points: u32,
    #[serde(flatten)]
    pub series: Option<SeriesRowView>,
    pub played: u32,
    pub solved: u32,
    pub average: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results: Option<Vec<Option<u8>>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub left: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub you: bool,
}

impl RowView {
    pub fn skill_points(&self) -> Option<f64> {
        self.series?.skill_points
    }

    pub fn awaits_review(&self) -> bool {
        self.series.is_some_and(|series| series.unreviewed.is_some())
    }
}

/// What only the rows of a series have.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SeriesRowView {
    pub skill_points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unreviewed: Option<u16>,
    pub retakes: u32,
}

#[derive(Serialize)]
pub struct RoundsView {
    pub rounds: Vec<RoundView>,
    pub next: Option<String>,
}

/// Whatever release 1.2 did not keep of a round is `None`.
#[derive(Default, Serialize)]
pub struct RoundView {
    pub round: u16,
    pub status: Option<Status>,
    pub began_at: Option<String>,
    pub ended_at: Option<String>,
    /// This and the secret are also left out for a host who may not see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    pub points: u32,
    pub skill_points: Option<f64>,
}

/// A league as a profile lists it.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnLeagueView {
    pub code: String,
    pub name: String,
    pub kind: LeagueKindName,
    pub closed: bool,
    /// This is left out for a host who does not play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<u32>,
    pub rank: Option<usize>,
    pub points: Option<u32>,
    /// Only where the ranks go by them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill_points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host_key: Option<String>,
}
