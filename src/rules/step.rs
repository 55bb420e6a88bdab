//! Steps of reasoning about the scores. Turns count from 1.

use serde::{Deserialize, Serialize};

use super::{Fact, KnownDigit};

/// What the scores of a history prove.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// How many secrets fit the history.
    pub remaining: usize,
    pub digits: Vec<KnownDigit>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub turns: Vec<usize>,
    pub facts: Vec<Fact>,
    /// The facts of earlier steps that this one needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<Fact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_case: Option<OtherCase>,
}

impl Step {
    /// More turns than this are too many to hold in mind. Only a last step, with all the turns, has more.
    pub const MAX_TURNS: usize = 4;
}

/// Why one fact of a step with several turns cannot be false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherCase {
    /// The opposite of that fact.
    pub suppose: Fact,
    pub then: Vec<Consequence>,
    /// The turn that could then not have had its score.
    pub breaks: usize,
}

/// What one turn would prove in the other case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consequence {
    pub turn: usize,
    pub facts: Vec<Fact>,
}

/// How hard a riddle is: its largest step has one turn, two, or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RiddleLevel {
    #[default]
    Easy,
    Normal,
    Hard,
}
