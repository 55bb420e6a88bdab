//! Starting a round of a series, letting it wait, and granting a retake. A round's game is played
//! like any other.

use std::sync::Arc;

use super::Leagues;
use crate::allowance::ClientAddress;
use crate::api::{GameView, Problem};
use crate::http::{Caller, Obtained};
use crate::ids::{GameId, Key, LeagueCode};
use crate::rules::{Board, Game, League, LeagueRound, Ownership, Scorecard, SeriesOptions};
use crate::store::records::{Record, StoredGame};
use crate::store::{StoreError, if_readable};
use crate::task::to_completion;

impl Leagues {
    /// The scorecard reserves one id for the round. Whichever request finds no game under that
    /// id makes it, so a request that fails in between is completed by the next, and costs no round.
    pub(super) async fn start_round(
        &self,
        code: LeagueCode,
        caller: &Caller,
        client: ClientAddress,
    ) -> Result<Obtained<GameView>, Problem> {
        let league = self.read(code).await?;
        let series = league.series_for(caller.id, self.store.now())?;
        self.complete_transfers(&league).await?;
        self.results.note_play(&league).await?;

        let new_id = GameId::random(&mut rand::rng());
        let reserve = move |scorecard: &mut Scorecard| {
            let is_retake = scorecard.totals.retakes > 0;
            scorecard
                .reserve_round(new_id, series.rounds)
                .map(|(number, id)| (number, id, is_retake))
        };
        // This reads the scorecard again after entering the round before, and after finding a
        // reserved game missing, since that game may have ended and gone in between.
        let mut missing = None;
        loop {
            let (number, id, is_retake) =
                self.results.update_scorecard(code, caller.id, reserve).await??;
            let game = match self.store.get_kept::<StoredGame>(id).await? {
                Some(stored) if stored.game.is_running() => self.games.resume(id, &stored).await?,
                Some(stored) => {
                    // The game's own delivery may not have come yet, and need not be waited for.
                    self.results.enter_round(&league, caller.id, id, &stored).await?;
                    continue;
                }
                None if id != new_id && missing != Some(id) => {
                    missing = Some(id);
                    continue;
                }
                None => {
                    let round = LeagueRound { league: code, number };
                    // A member who starts again knows the shared secrets, and so gets others.
                    let series =
                        SeriesOptions { seed: series.seed.filter(|_| !is_retake), ..series };
                    self.make_round(id, series, round, caller, client).await?
                }
            };
            return Ok(Obtained::new_if(id == new_id, game));
        }
    }

    /// The rounds stay in their player's own history. One that is running is deleted.
    pub(super) async fn grant_retake(
        self: Arc<Self>,
        code: LeagueCode,
        member: u32,
        key: Option<Key>,
    ) -> Result<(), Problem> {
        to_completion(async move {
            let league = self.read(code).await?;
            let player = league.retaker(member, key, self.store.now())?;
            self.complete_transfers(&league).await?;
            let retake = |scorecard: &mut Scorecard, _| scorecard.retake();
            let updated = self.store.update((code, player), retake).await?;
            if let Some(old) = updated.and_then(|updated| updated.outcome) {
                self.discard_rounds(code, &old).await?;
            }
            Ok(())
        })
        .await
    }

    /// Lets a round wait for one more `--ttl` if it could still be entered, and says whether it does.
    pub async fn keep_waiting(&self, id: GameId, game: &Game) -> Result<bool, StoreError> {
        let (Some(round), Some(player)) = (game.round(), game.owner()) else { return Ok(false) };
        let waits = match if_readable(self.store.get::<League>(round.league).await)? {
            Some(league) => league.is_some_and(|it| it.counts_round_of(player, self.store.now())),
            // A league that cannot be read may yet be restored.
            None => true,
        };
        if waits {
            let ttl = self.store.ttl();
            self.store
                .amend(id, move |stored: &mut StoredGame, now| stored.renew(now, ttl))
                .await?;
        }
        Ok(waits)
    }

    async fn make_round(
        &self,
        id: GameId,
        series: SeriesOptions,
        round: LeagueRound,
        caller: &Caller,
        client: ClientAddress,
    ) -> Result<GameView, Problem> {
        let secret = self.randomness.secret_or(series.rules, series.shared_secret(round.number));
        let board = Board::new(series.rules, Some(series.max_attempts), secret);
        let ownership = Ownership { round: Some(round), ..Ownership::of(caller.id) };
        self.games.insert(id, Game::new(board).owned(ownership), client).await
    }
}
