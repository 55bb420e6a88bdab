//! API requests for riddles.

use serde_json::json;

use super::games::with_rules;
use super::{Client, Failure};
use crate::api::{ClueView, RiddleView, RiddlesView};
use crate::rules::{Explanation, RiddleLevel, Rules};

impl Client {
    pub fn new_riddle(&self, rules: Rules, level: RiddleLevel) -> Result<RiddleView, Failure> {
        let Rules { length, zero, repeats, .. } = rules;
        let options = json!({"length": length, "zero": zero, "repeats": repeats, "level": level});
        let mut reply: RiddlesView = self.post("/riddles", &[], &options)?;
        reply.riddles.pop().ok_or(Failure::UnreadableReply(200))
    }

    pub fn explain(&self, rules: Rules, history: &[ClueView]) -> Result<Explanation, Failure> {
        self.post("/solver/explain", &[], &with_rules(rules, json!({"history": history})))
    }
}
