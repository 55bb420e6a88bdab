//! The command-line options of `league`.

use chrono::{Local, NaiveDateTime};
use clap::{ArgGroup, Args, value_parser};

use super::AccountOptions;
use crate::clock::Moment;
use crate::rules::{Month, RankBy, RoomOptions, SeriesOptions};
use crate::terminal::options::{RuleFlags, one_of};

#[derive(Args)]
#[command(group = ArgGroup::new("of_a_series").multiple(true).requires("rounds").conflicts_with("league").args(["length", "zero", "repeats", "hard", "max_attempts", "rank_by", "opens_at", "closes_at"]))]
pub struct LeagueOptions {
    /// The league's code, or its link
    #[arg(required_unless_present = "create")]
    pub(super) league: Option<String>,

    /// The month of a daily league's table, such as 2026-12 [default: the latest]
    #[arg(long, value_parser = |text: &str| Month::parse(text).ok_or("give a month such as 2026-12"))]
    #[arg(conflicts_with_all = ["create", "leave", "close"])]
    pub(super) month: Option<Month>,

    /// Write the table as CSV
    #[arg(long, group = "action")]
    pub(super) csv: bool,

    /// Leave the league
    #[arg(long, group = "action")]
    pub(super) leave: bool,

    /// Close a league that you made, for good
    #[arg(long, group = "action")]
    pub(super) close: bool,

    /// Make a daily league with this name or, with --rounds, a series
    #[arg(long, group = "action", value_name = "NAME", conflicts_with = "league")]
    pub(super) create: Option<String>,

    #[command(flatten)]
    pub(super) account: AccountOptions,

    #[command(flatten, next_help_heading = "A new series")]
    pub(super) series: SeriesFlags,
}

#[derive(Args)]
pub(super) struct SeriesFlags {
    /// How many rounds each member plays
    #[arg(long, value_name = "N", conflicts_with = "league")]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(SeriesOptions::MAX_ROUNDS)))]
    pub rounds: Option<u16>,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[arg(help = format!("Lose a round after this many guesses [default: {}]", SeriesOptions::DEFAULT_ATTEMPTS))]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(RoomOptions::MAX_ATTEMPTS)))]
    pub max_attempts: Option<u16>,

    /// What the ranks go by; skill is points with the luck taken out [default: points]
    #[arg(long, value_parser = one_of::<RankBy>(&["points", "skill"]))]
    pub rank_by: Option<RankBy>,

    /// When rounds can first be played, such as "2027-03-02 09:00" in your time zone
    #[arg(long, value_name = "TIME", value_parser = time)]
    pub opens_at: Option<Moment>,

    /// When the series closes by itself
    #[arg(long, value_name = "TIME", value_parser = time)]
    pub closes_at: Option<Moment>,
}

/// A time without an offset is the user's own.
fn time(text: &str) -> Result<Moment, &'static str> {
    let local = |format| {
        let time = NaiveDateTime::parse_from_str(&text.trim().replace('T', " "), format).ok()?;
        Moment::parse(&time.and_local_timezone(Local).earliest()?.to_rfc3339())
    };
    let time = Moment::parse(text).or_else(|| ["%F %R", "%F %T"].into_iter().find_map(local));
    time.ok_or(r#"give a date and a time that your clock will show, such as "2027-03-02 09:00""#)
}
