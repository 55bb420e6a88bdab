//! Lists the messages of a game and its coach that take values, which each language translates.

use std::num::NonZeroU16;

use crate::api::{HintView, Ruling, SummaryView};
use crate::rules::{Grade, Rules};

#[derive(Clone, Copy)]
pub enum GameLine<'a> {
    Goal(Rules, Option<NonZeroU16>),
    HowToPlay(Rules),
    Prompt(u16),
    RuledOut(&'a Ruling),
    Won(u16),
    AttemptsLeft(u16),
    SecretWas(&'a str),
    DailyTitle(&'a str),
    DailyResults { finished: u64, solved: u64 },
    Hint(&'a HintView),
    Grade(Grade),
    ChanceToWin(&'a str),
    SkillAndLuck(&'a SummaryView),
    Unreachable { url: &'a str },
    StrangeReply { url: &'a str, status: u16 },
}
