//! A room's clock: when it starts, what an outage does to it, and what happens when it runs out.

use std::time::Duration;

use super::{CallOff, Phase, QuickMatch, Room};
use crate::clock::Moment;

/// After an outage, the players get at least this long to come back.
const TIME_TO_RETURN: Duration = Duration::from_secs(60);

impl Room {
    pub fn deadline(&self) -> Option<Moment> {
        match self.phase {
            Phase::Playing { deadline, .. } => deadline,
            _ => self.is_open_offer().then(|| self.changed_at.plus(QuickMatch::OFFER_LASTS)),
        }
    }

    /// Whether [`Room::catch_up`] has anything to do.
    pub fn is_behind(&self, now: Moment, end_of_outage: Moment) -> bool {
        let earliest = self.earliest_deadline_after(end_of_outage);
        let is_too_close = |deadline| deadline < earliest && !self.is_open_offer();
        self.deadline().is_some_and(|deadline| deadline <= now || is_too_close(deadline))
    }

    /// Moves a deadline that the latest outage has left too close. Then it finishes a room whose
    /// deadline has passed, exactly as if that had been done on time. An offer's deadline never
    /// moves, or a stranger could meet somebody who has long gone.
    pub fn catch_up(&mut self, now: Moment, end_of_outage: Moment) {
        let earliest = self.earliest_deadline_after(end_of_outage);
        if let Phase::Playing { deadline: Some(deadline), .. } = &mut self.phase
            && *deadline < earliest
        {
            *deadline = earliest;
            self.note_change(end_of_outage);
        }
        if let Some(deadline) = self.deadline().filter(|&deadline| deadline <= now) {
            self.run_out_of_time(deadline);
        }
    }

    pub(super) fn begin(&mut self, now: Moment) {
        self.phase = Phase::Playing { started_at: now, deadline: self.deadline_from(now) };
    }

    /// The deadline of a race or an inning that begins `now`.
    pub(super) fn deadline_from(&self, now: Moment) -> Option<Moment> {
        let grace = if self.is_in_grace() { self.kind.grace() } else { 0 };
        let time = self.options.time_allowed()?.max(Duration::from_secs(grace.into()));
        Some(now.plus(time))
    }

    /// The earliest deadline that is allowed after an outage. A later one is not moved.
    fn earliest_deadline_after(&self, end_of_outage: Moment) -> Moment {
        end_of_outage.plus(self.options.time_allowed().unwrap_or_default().min(TIME_TO_RETURN))
    }

    /// Whether this is a race that has begun, and that no deadline will end.
    pub fn is_untimed_race(&self) -> bool {
        !self.kind.is_duel() && matches!(self.phase, Phase::Playing { deadline: None, .. })
    }

    pub fn run_out_of_time(&mut self, deadline: Moment) {
        // The computer moves only after its opponent. Without this move it would time out too.
        self.move_computer(deadline);
        self.phase = if self.is_open_offer() {
            Phase::CalledOff(CallOff::Unmatched)
        } else if self.is_in_grace() {
            Phase::CalledOff(CallOff::NoShow)
        } else {
            Phase::Finished { at_deadline: true }
        };
        self.note_change(deadline);
    }
}
