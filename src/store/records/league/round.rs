//! Which round of which series a game is, as a game and a profile's result store it.

use serde::{Deserialize, Serialize};

use crate::ids::LeagueCode;
use crate::rules::{LeagueRound, SeriesOptions};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundFormat {
    code: String,
    round: u16,
}

impl RoundFormat {
    pub fn of(round: LeagueRound) -> Self {
        Self { code: round.league.expose(), round: round.number }
    }

    pub fn restore(&self) -> Option<LeagueRound> {
        let round = LeagueRound { league: LeagueCode::parse(&self.code)?, number: self.round };
        (1..=SeriesOptions::MAX_ROUNDS).contains(&round.number).then_some(round)
    }
}
