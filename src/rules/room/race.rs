//! How a race is judged: everyone looks for one secret, each at their own pace.

use std::time::Duration;

use super::{Player, Room};

pub fn is_decided(room: &Room) -> bool {
    !room.players.is_empty() && room.players.iter().all(|player| room.status_of(player).has_ended())
}

/// Players with exactly the same result share a rank, and the next one is skipped.
pub fn rank_of(player: &Player, players: &[Player]) -> Option<usize> {
    let own = result_of(player)?;
    Some(1 + players.iter().filter_map(result_of).filter(|&other| other < own).count())
}

/// Less is better. A player who has not solved has no result.
fn result_of(player: &Player) -> Option<(u16, Duration)> {
    Some((player.attempts(), player.solved_after?))
}
