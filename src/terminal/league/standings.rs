//! Prints a league's table.

use chrono::{DateTime, Local};
use unicode_width::UnicodeWidthStr;

use crate::api::{LeagueKindName, LeagueView, RowView};
use crate::rules::RankBy;
use crate::terminal::console::{Closed, Colour, Console};
use crate::terminal::daily::local_date;
use crate::terminal::table;
use crate::terminal::words::{LeagueLine, Phrase, Words, one_decimal};

/// A league without skill points leaves this column out.
const SKILL_COLUMN: usize = 3;
/// A narrow screen may leave out this many of the last columns.
const OPTIONAL_COLUMNS: usize = 3;

pub fn show_table(league: &LeagueView, console: &Console, words: &dyn Words) -> Result<(), Closed> {
    let period = match (&league.month, league.rounds) {
        (Some(month), _) => month.clone(),
        (None, rounds) => words.league_line(LeagueLine::Rounds(rounds.unwrap_or_default())),
    };
    console.say(&format!("\n{} ({period})", league.name))?;
    let mut rows = vec![words.league_headings().map(String::from).to_vec()];
    rows.extend(league.table.iter().map(|row| cells_of(league, row, words)));
    let has_skill = league.table.iter().any(|row| row.skill_points().is_some());
    if !has_skill {
        rows.iter_mut().for_each(|row| drop(row.remove(SKILL_COLUMN)));
    }
    let (most, least) = (rows[0].len(), rows[0].len() - OPTIONAL_COLUMNS);
    let fits = |lines: &Vec<String>| lines.iter().all(|line| line.width() <= console.width());
    let mut layouts = (least..=most).rev().map(|columns| table::aligned(&rows, columns));
    let lines = layouts.find(fits).unwrap_or_else(|| table::aligned(&rows, least));

    console.say_unwrapped(&lines[0])?;
    lines[1..].iter().zip(&league.table).try_for_each(|(line, row)| match row.you {
        true => console.say_unwrapped(&console.paint(Colour::Cyan, line)),
        false => console.say_unwrapped(line),
    })?;
    let notes = [
        has_skill.then_some(LeagueLine::WhatSkillIs),
        (league.rank_by == Some(RankBy::Skill)).then_some(LeagueLine::RankedBySkill),
        league.table.iter().any(RowView::awaits_review).then_some(LeagueLine::ReviewsOwed),
    ];
    notes.into_iter().flatten().try_for_each(|note| console.say(&words.league_line(note)))
}

/// Tells a series' start and deadline in the user's time zone.
pub fn show_times(league: &LeagueView, console: &Console, words: &dyn Words) -> Result<(), Closed> {
    let local = |time: &Option<Option<String>>| {
        let time = DateTime::parse_from_rfc3339(time.as_ref()?.as_ref()?).ok()?;
        Some(time.with_timezone(&Local).format("%F %R (%:z)").to_string())
    };
    let (opens_at, closes_at) = (local(&league.opens_at), local(&league.closes_at));
    let lines = [
        opens_at.as_deref().map(LeagueLine::OpensAt),
        closes_at.as_deref().map(LeagueLine::ClosesAt),
    ];
    lines.into_iter().flatten().try_for_each(|line| console.say(&words.league_line(line)))
}

/// The month to ask for, which is the user's own in a daily league that is open.
pub fn latest_month(league: &LeagueView) -> Option<String> {
    (league.kind == LeagueKindName::Daily && !league.closed).then(|| month_of(&local_date()).into())
}

pub fn month_of(date: &str) -> &str {
    date.rsplit_once('-').map_or(date, |(month, _)| month)
}

fn cells_of(league: &LeagueView, row: &RowView, words: &dyn Words) -> Vec<String> {
    let mark = row.you.then(|| format!(" {}", words.phrase(Phrase::YouMark)));
    let left = row.left.then(|| format!(" {}", words.league_line(LeagueLine::LeftMark)));
    let more_to_come = if row.awaits_review() { "+" } else { "" };
    vec![
        if league.has_points() { row.rank.to_string() } else { "-".into() },
        row.name.clone() + &mark.unwrap_or_default() + &left.unwrap_or_default(),
        row.points.to_string(),
        format!("{:.2}{more_to_come}", row.skill_points().unwrap_or_default()),
        row.played.to_string(),
        row.solved.to_string(),
        row.average.map_or("-".into(), one_decimal),
    ]
}
