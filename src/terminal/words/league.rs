//! Lists the messages about leagues, which each language translates.

use crate::api::{LeagueView, RowView};

#[derive(Clone, Copy)]
pub enum LeagueLine<'a> {
    Joined,
    NameTaken,
    Closed,
    Round(u16),
    Rounds(u16),
    NoRoundLeft,
    RemovedMeanwhile,
    ClosedMeanwhile,
    DeletedMeanwhile,
    DeadHandover,
    HasResults,
    HostSeesRounds,
    WhatSkillIs,
    RankedBySkill,
    ReviewsOwed,
    OpensAt(&'a str),
    ClosesAt(&'a str),
    RoundIsGone,
    NotOpenYet,
    LeftMark,
    Place { league: &'a LeagueView, row: &'a RowView },
}
