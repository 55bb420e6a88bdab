//! What the host chooses for a series, and the secrets of its rounds.

use std::num::NonZeroU16;

use sha2::{Digest, Sha256};

use serde::{Deserialize, Serialize};

use super::RankBy;
use crate::ids::LeagueCode;
use crate::rules::{Code, Rules};

#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::Debug)]
pub struct SeriesOptions {
    pub rounds: u16,
    pub rules: Rules,
    pub max_attempts: NonZeroU16,
    /// This is false under some rules, and in a series that release 1.2 made.
    pub has_skill_points: bool,
    pub rank_by: RankBy,
    /// Every round's secret follows from this. Without it, each game's secret is drawn by itself.
    #[debug(skip)]
    pub seed: Option<u128>,
}

/// Which round of which series a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeagueRound {
    #[serde(rename = "code")]
    pub league: LeagueCode,
    /// The first round is 1.
    #[serde(rename = "round")]
    pub number: u16,
}

impl LeagueRound {
    /// Whether any series can have a round of this number.
    pub fn exists(self) -> bool {
        (1..=SeriesOptions::MAX_ROUNDS).contains(&self.number)
    }
}

impl SeriesOptions {
    pub const MAX_ROUNDS: u16 = 1_000;
    pub const DEFAULT_ROUNDS: u16 = 10;
    pub const DEFAULT_ATTEMPTS: NonZeroU16 = NonZeroU16::new(12).unwrap();

    /// The secret that every member looks for in this round, if they share one.
    ///
    /// A stored series depends on this never changing, so it is a hash and not one of `rand`'s
    /// generators, which may differ between versions.
    pub fn shared_secret(&self, round: u16) -> Option<Code> {
        let keyed = Sha256::new().chain_update(self.seed?.to_be_bytes());
        (0..=u32::MAX).find_map(|try_number| {
            let input = [u32::from(round).to_be_bytes(), try_number.to_be_bytes()];
            let hash = keyed.clone().chain_update(input.as_flattened()).finalize();
            self.rules.code_ending(u64::from_be_bytes(*hash.first_chunk()?))
        })
    }
}
