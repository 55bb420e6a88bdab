//! Finds a logged-in player's seat and keys for a room, which may come from another device.

use crate::api::{ErrorCode, GameLabel, GameView, ProfileView, RoomView};
use crate::rules::KindName;
use crate::terminal::client::Failure;
use crate::terminal::session::Session;

/// Only this many recent duels are checked for a rematch. An older duel's has long expired.
const DUELS_TO_LOOK_AT: usize = 5;

#[derive(Default)]
pub struct Keys {
    pub name: Option<String>,
    pub host_key: Option<String>,
    pub seat: Option<GameView>,
    /// The id of the player's game in the previous room, which admits them to a duel's rematch.
    pub invitation: Option<String>,
}

impl Session<'_> {
    pub(super) fn keys_to(&self, room: &RoomView) -> Result<Keys, Failure> {
        let Some(ProfileView { name, hosting, open, results, .. }) = self.profile()? else {
            return Ok(Keys::default());
        };
        // Search the results too: a player's game may have ended while the race still runs.
        let ended = results.into_iter().map(|result| result.label);
        let games: Vec<_> = open.into_iter().map(|open| open.label).chain(ended).collect();
        let hosted = hosting.into_iter().find(|hosted| hosted.room == room.code);
        Ok(Keys {
            name: Some(name),
            host_key: hosted.map(|hosted| hosted.host_key),
            seat: self.seat_among(&games, room)?,
            invitation: self.invitation_among(&games, room),
        })
    }

    fn seat_among(
        &self,
        games: &[GameLabel],
        room: &RoomView,
    ) -> Result<Option<GameView>, Failure> {
        let label = games.iter().find(|label| label.room.as_ref() == Some(&room.code));
        match label.map(|label| self.client.game(&label.game)).transpose() {
            // The player has left since, or was removed.
            Err(Failure::Refused(ErrorCode::GameNotFound)) => Ok(None),
            seat => seat,
        }
    }

    fn invitation_among(&self, games: &[GameLabel], room: &RoomView) -> Option<String> {
        if !room.is_duel() || room.round == 1 {
            return None;
        }
        let leads_here = |label: &&GameLabel| {
            let earlier = label.room.as_ref().and_then(|code| self.client.room(code).ok());
            earlier.is_some_and(|earlier| earlier.next_room.as_ref() == Some(&room.code))
        };
        let duels =
            games.iter().filter(|label| matches!(label.kind, KindName::Duel | KindName::Computer));
        Some(duels.take(DUELS_TO_LOOK_AT).find(leads_here)?.game.clone())
    }
}
