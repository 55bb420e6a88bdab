//! How a race is judged: everyone looks for one secret, each at their own pace.

use std::time::Duration;

use super::{Room, Seat};

pub fn is_decided(room: &Room) -> bool {
    !room.seats.is_empty() && room.seats.iter().all(|seat| room.status_of(seat).has_ended())
}

/// Players with exactly the same result share a rank, and the next one is skipped.
pub fn rank_of(seat: &Seat, seats: &[Seat]) -> Option<usize> {
    let own = result_of(seat)?;
    Some(1 + seats.iter().filter_map(result_of).filter(|&other| other < own).count())
}

/// Less is better. A player who has not solved has no result.
fn result_of(seat: &Seat) -> Option<(u16, Duration)> {
    Some((seat.attempts(), seat.solved_after?))
}
