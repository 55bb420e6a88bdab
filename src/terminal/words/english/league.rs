//! English messages about leagues.

use super::counted;
use crate::terminal::words::LeagueLine;

pub fn line(line: LeagueLine) -> String {
    use LeagueLine::*;
    match line {
        Joined => "You have joined this league.".into(),
        NameTaken => "Someone in this league has that name. If it is you, run number-baseball login with a link from that device, or ask the host to hand your row over. Otherwise choose another.".into(),
        Closed => "This league has closed, so its table is final.".into(),
        Round(number) => format!("Round {number}."),
        Rounds(rounds) => counted(rounds.into(), "round", "rounds"),
        NoRoundLeft => "You have played every round.".into(),
        RemovedMeanwhile => "You are no longer a member of this league, so this round is not in its table.".into(),
        ClosedMeanwhile => "The league closed first, so this round does not count.".into(),
        DeletedMeanwhile => "The league has been deleted, so this round does not count.".into(),
        DeadHandover => "This link has been used or has expired. Ask the host for a new one.".into(),
        HasResults => "You have results of your own in this league, so you cannot take over another row.".into(),
        HostSeesRounds => "The host can see the guesses of your rounds.".into(),
        WhatSkillIs => "Skill is the points that the same choices earn on average, with the luck taken out.".into(),
        RankedBySkill => "Ranks go by skill.".into(),
        ReviewsOwed => "A + marks skill that is still being worked out.".into(),
        OpensAt(time) => format!("Rounds can be played from {time}."),
        ClosesAt(time) => format!("A round counts only if it ends before {time}."),
        RoundIsGone => "This round has been deleted, so it does not count. The host may have granted a retake.".into(),
        NotOpenYet => "This series has not opened yet.".into(),
        LeftMark => "(left)".into(),
        Place { league, row } => format!(
            "{}: rank {} of {}, with {}.",
            league.name,
            row.rank,
            league.table.len(),
            counted(row.points as usize, "point", "points")
        ),
    }
}
