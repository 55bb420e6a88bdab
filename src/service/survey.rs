//! Finding out how all that a profile lists stands now. This happens whenever the profile is read.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::leagues::LeagueSurvey;
use super::{Error, Identity, Result, Service};
use crate::clock::Moment;
use crate::ids::{GameId, RoomCode};
use crate::rules::{GameKind, HostedRoom, Player, Progress, Seat};

/// A game is listed before it is made. For this long, one that is missing may still be on its way.
const TIME_TO_MAKE_A_GAME: Duration = Duration::from_secs(60);

/// How the games, rooms and leagues that a profile lists stand. What could not be told is left out.
#[derive(Clone, Default)]
pub struct Survey {
    games: Vec<(GameId, Progress)>,
    /// Each hosted room, with the latest of its rematches unless it is gone.
    rooms: Vec<(RoomCode, Option<RoomCode>)>,
    pub leagues: LeagueSurvey,
}

impl Survey {
    pub fn apply_to(&self, profile: &mut Player) {
        self.settle_games(profile);
        self.follow_rooms(profile);
        self.leagues.apply_to(profile);
        profile.trim_open(self.running());
    }

    pub fn follow_rooms(&self, profile: &mut Player) {
        for &(code, latest_round) in &self.rooms {
            profile.follow_hosted_room(code, latest_round);
        }
    }

    pub fn settle_games(&self, profile: &mut Player) {
        // The oldest goes first, so that of two results with one time the newer ends up on top.
        for (id, progress) in self.games.iter().rev() {
            profile.settle(*id, progress);
        }
    }

    /// The games that go on, newest first, each with its kind and its attempts.
    pub fn running(&self) -> impl Iterator<Item = (GameId, GameKind, u16)> {
        self.games.iter().filter_map(|(id, progress)| match *progress {
            Progress::Running { kind, attempts } => Some((*id, kind, attempts)),
            _ => None,
        })
    }
}

impl Service {
    pub(super) async fn survey(self: &Arc<Self>, player: &Identity) -> Result<Survey> {
        let profile = &player.profile;
        let open = profile.open.iter().map(|open| (open.id, open.opened_at));
        let racing = profile.results.iter().filter(|result| result.awaits_finish);
        // A game with a result was certainly made, so it is given no time to turn up.
        let games: Vec<_> = open.chain(racing.map(|result| (result.game, Moment::EPOCH))).collect();
        let games = games.into_iter().map(|(id, opened_at)| self.survey_game(id, opened_at));
        let rooms = profile.hosting.iter().copied().map(|hosted| self.survey_room(hosted));
        let (games, rooms, leagues) = tokio::try_join!(
            try_join_all(games),
            try_join_all(rooms),
            self.survey_leagues(player)
        )?;
        Ok(Survey {
            games: games.into_iter().flatten().collect(),
            rooms: rooms.into_iter().flatten().collect(),
            leagues,
        })
    }

    async fn survey_game(
        self: &Arc<Self>,
        id: GameId,
        opened_at: Moment,
    ) -> Result<Option<(GameId, Progress)>> {
        let is_overdue =
            self.clock.now().since(opened_at) >= TIME_TO_MAKE_A_GAME.min(self.store.ttl());
        let progress = match self.progress_of(id).await {
            Ok(None) => is_overdue.then_some(Progress::Void),
            // One unreadable record must not lock a player out of their profile.
            Err(Error::Store(error)) if error.is_unreadable() => None,
            progress => progress?,
        };
        Ok(progress.map(|progress| (id, progress)))
    }

    async fn progress_of(self: &Arc<Self>, id: GameId) -> Result<Option<Progress>> {
        let Some(code) = id.room() else { return self.progress_of_game(id).await };
        let Some(room) = self.room_if_stored(code).await? else { return Ok(None) };
        let has_this_game = |player: &&Seat| player.owner.is_some_and(|owner| owner.game == id);
        Ok(room.seats.iter().find(has_this_game).map(|seat| Progress::of_seat(id, &room, seat)))
    }

    async fn survey_room(
        self: &Arc<Self>,
        hosted: HostedRoom,
    ) -> Result<Option<(RoomCode, Option<RoomCode>)>> {
        let (mut latest_round, mut next) = (None, Some(hosted.code));
        while let Some(code) = next {
            match self.room_if_stored(code).await {
                Ok(Some(room)) if room.host_key == hosted.host_key => {
                    (latest_round, next) = (Some(code), room.next_room());
                }
                Ok(_) => break,
                Err(Error::Store(error)) if error.is_unreadable() => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        Ok(Some((hosted.code, latest_round)))
    }
}
