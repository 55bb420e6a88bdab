//! Looks up the games, rooms and leagues that a player lists, whenever the player is read.

use std::time::Duration;

use futures_util::future::try_join_all;

use super::Players;
use crate::clock::Moment;
use crate::http::Caller;
use crate::ids::{GameId, RoomCode};
use crate::leagues::Links;
use crate::results::if_readable;
use crate::rules::{GameKind, Player, Progress, Seat};
use crate::store::StoreError;

/// A game is listed before it is made. For this long, one that is missing may still be on its way.
const TIME_TO_MAKE_A_GAME: Duration = Duration::from_secs(60);

/// The state of each game, room and league that could be read.
#[derive(Clone, Default)]
pub struct Findings {
    games: Vec<(GameId, Progress)>,
    /// Each hosted room, with the latest of its rematches unless it is gone.
    rooms: Vec<(RoomCode, Option<RoomCode>)>,
    pub leagues: Links,
}

impl Findings {
    pub fn apply_to(&self, player: &mut Player) {
        // The oldest goes first, so that of two results with one time the newer ends up on top.
        self.games.iter().rev().for_each(|(id, progress)| player.settle(*id, progress));
        self.rooms.iter().for_each(|&(code, latest)| player.follow_hosted_room(code, latest));
        self.leagues.drop_stale(player);
        player.trim_open(self.running());
    }

    /// The games that go on, newest first, each with its kind and its attempts.
    pub fn running(&self) -> impl Iterator<Item = (GameId, GameKind, u16)> {
        self.games.iter().filter_map(|(id, progress)| match *progress {
            Progress::Running { kind, attempts } => Some((*id, kind, attempts)),
            _ => None,
        })
    }
}

impl Players {
    pub async fn look_up_lists(&self, caller: &Caller) -> Result<Findings, StoreError> {
        let player = &caller.player;
        let open = player.open.iter().map(|open| (open.id, open.opened_at));
        let racing = player.results.iter().filter(|result| result.awaits_finish);
        // A game with a result was certainly made, so it is given no time to turn up.
        let games: Vec<_> = open.chain(racing.map(|result| (result.game, Moment::EPOCH))).collect();
        let time_to_turn_up = TIME_TO_MAKE_A_GAME.min(self.store.ttl());
        let look_up = async |id, opened_at| {
            let found = if_readable(self.progress_of(id).await)?;
            let is_overdue = self.store.now().since(opened_at) >= time_to_turn_up;
            let progress = found.and_then(|found| found.or(is_overdue.then_some(Progress::Void)));
            Ok(progress.map(|progress| (id, progress)))
        };
        let (games, rooms, leagues) = tokio::try_join!(
            try_join_all(games.into_iter().map(|(id, opened_at)| look_up(id, opened_at))),
            self.rooms.latest_rematches(&player.hosting),
            self.leagues.check_links(caller)
        )?;
        Ok(Findings { games: games.into_iter().flatten().collect(), rooms, leagues })
    }

    async fn progress_of(&self, id: GameId) -> Result<Option<Progress>, StoreError> {
        let Some(code) = id.room() else { return self.results.progress_of_game(id).await };
        let Some(stored) = self.rooms.find(code).await? else { return Ok(None) };
        let has_this_game = |seat: &&Seat| seat.owner.is_some_and(|owner| owner.game == id);
        let seat = stored.room.seats.iter().find(has_this_game);
        Ok(seat.map(|seat| Progress::of_seat(id, &stored.room, seat)))
    }
}
