//! English messages about leagues.

use super::counted;
use crate::rules::{League, Month};
use crate::terminal::words::LeagueLine;

pub fn line(line: LeagueLine) -> String {
    use LeagueLine::*;
    match line {
        Joined => "You have joined this league.".into(),
        NameTaken => "Someone in this league has that name. If it is you, run number-baseball login with a link from that device, or ask the host to hand your row over. Otherwise choose another.".into(),
        Closed { is_final: false } => "This league has closed. Its ranks are final once the last rounds have been reviewed.".into(),
        Closed { is_final: true } => "This league has closed, so its table is final.".into(),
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
        ReviewsOwed => "Skill that is marked with + is still being worked out.".into(),
        OpensAt(time) => format!("Rounds can be played from {time}."),
        ClosesAt(time) => format!("A round counts only if it ends before {time}."),
        RoundIsGone => "This round has been deleted, so it does not count. The host may have granted a retake.".into(),
        NotOpenYet => "This series has not opened yet.".into(),
        Made(code) => format!("The league's code is {code}. Pass on this link. To play too, run number-baseball play {code}."),
        NotALeague => "Give a league's code, which has ten letters and digits, or its whole link.".into(),
        BadLeagueName => format!("A league's name is 1 to {} characters of plain text.", League::MAX_NAME_LENGTH),
        SkillNeedsOtherRules => "--rank-by skill needs three digits, or four that do not repeat.".into(),
        BadDeadline => "--closes-at must be in the future, and after --opens-at.".into(),
        NoSuchMonth => format!("--month is for a daily league, which keeps its latest {} months.", Month::KEPT),
        NotAMember => "You are not a member of this league.".into(),
        NotTheHost => "Only the player who made this league can close it.".into(),
        AskTakeRow(name) => format!("This link works once. Go on as {name}? (y/N) "),
        AskLeave(name) => format!("Leave {name}? (y/N) "),
        AskClose(name) => format!("Close {name} for good? Rounds that are running will not count. (y/N) "),
        Left => "You have left this league. If you join again, your results come back.".into(),
        Standing { rank, points } => format!("rank {rank}, {}", counted(points as usize, "point", "points")),
        StandingBySkill { rank, skill_points } => format!("rank {rank}, {skill_points:.2} skill points"),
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
