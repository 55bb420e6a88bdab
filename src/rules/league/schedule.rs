//! When the rounds of a series can be played.

use crate::clock::Moment;
use crate::rules::LeagueRefusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Schedule {
    /// Members can join before this, but cannot begin a round.
    pub opens_at: Option<Moment>,
    /// The league is closed from this time on, without any write.
    pub closes_at: Option<Moment>,
}

impl Schedule {
    /// Judges the times that differ from those of the `old` schedule. A deadline in the past is
    /// refused, because a slip of the hand would otherwise close a league for good.
    pub fn check_change(self, old: Self, now: Moment) -> Result<(), LeagueRefusal> {
        let Some(closes_at) = self.closes_at else { return Ok(()) };
        let has_new_deadline = self.closes_at != old.closes_at;
        let is_backwards = self.opens_at.is_some_and(|opens_at| closes_at <= opens_at);
        match (has_new_deadline, is_backwards) {
            (true, true) => Err(LeagueRefusal::DeadlineBeforeStart),
            (false, true) => Err(LeagueRefusal::StartAfterDeadline),
            (true, false) if closes_at <= now => Err(LeagueRefusal::DeadlineHasPassed),
            _ => Ok(()),
        }
    }
}
