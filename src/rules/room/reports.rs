//! What a change to a room owes to the players who sit in it with a key.

use super::{Owner, Room, Seat};
use crate::clock::Moment;
use crate::rules::{Ending, Report};

/// The players whose games a room has not finished with, taken before a change.
pub struct Unfinished {
    /// Each with whether their game has counted as played.
    owners: Vec<(Owner, bool)>,
}

impl Room {
    /// A racer's game counts when it ends, since the race may go on for days. A duel's counts when
    /// the duel finishes.
    pub fn has_counted(&self, seat: &Seat) -> bool {
        self.is_finished() || (!self.kind.is_duel() && self.status_of(seat).has_ended())
    }

    pub fn unfinished(&self) -> Unfinished {
        let seats = self.seats.iter().filter(|_| !self.is_finished());
        let owners = seats.filter_map(|seat| Some((seat.owner?, self.has_counted(seat))));
        Unfinished { owners: owners.collect() }
    }

    /// The seat of a player's game. It is found also after the player has left it.
    pub fn seat_of_owner(&self, owner: Owner) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.owner == Some(owner))
    }
}

impl Unfinished {
    pub fn has_running_games(&self) -> bool {
        self.owners.iter().any(|&(_, has_counted)| !has_counted)
    }

    /// What is owed once the room has become `room`, which is `None` if it is gone.
    pub fn reports(&self, room: Option<&Room>, at: Moment) -> impl Iterator<Item = Report> {
        self.owners.iter().filter_map(move |&(owner, had_counted)| {
            let seat = room.and_then(|room| Some((room, room.seat_of_owner(owner)?)));
            let ending = match (seat, had_counted) {
                (None, false) => Ending::Void,
                (Some((room, seat)), false) if room.has_counted(seat) => {
                    Ending::of_seat(room, seat)
                }
                (Some((room, seat)), true) if room.is_finished() => {
                    let Ending::Played(result) = Ending::of_seat(room, seat) else { return None };
                    Ending::RaceFinished(result)
                }
                _ => return None,
            };
            Some(Report { player: owner.player, game: owner.game, at, ending })
        })
    }
}
