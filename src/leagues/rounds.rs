//! Starting a round of a series. Its game is then played like any other.

use super::Leagues;
use crate::allowance::ClientAddress;
use crate::api::{GameView, Problem};
use crate::games::game_view;
use crate::http::{Caller, Obtained};
use crate::ids::{GameId, LeagueCode};
use crate::rules::{Board, Game, LeagueRound, Progress, Scorecard, SeriesOptions};
use crate::store::Quota;
use crate::store::records::StoredGame;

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
        let series = league.series_for(caller.id)?;
        self.results.note_play(&league).await?;

        let new_id = GameId::random(&mut rand::rng());
        let open = move |scorecard: &mut Scorecard| scorecard.open_round(new_id, series.rounds);
        // This loops again only after entering a round whose end was missed.
        let (id, game) = loop {
            let (number, entry) = self.results.update_scorecard(code, caller.id, open).await??;
            let id = entry.game;
            let end = match self.store.get::<StoredGame>(id).await? {
                Some(stored) if stored.game.board().status().has_ended() => {
                    Progress::of_game(id, &stored.game, self.results.last_change_of(&stored))
                }
                Some(stored) => break (id, game_view(id, &stored)),
                None if entry.is_made => Progress::Void,
                None => {
                    let round = LeagueRound { league: code, number };
                    break (id, self.make_round(id, series, round, caller, client).await?);
                }
            };
            let settle = move |scorecard: &mut Scorecard| scorecard.settle(id, &end);
            self.results.update_scorecard(code, caller.id, settle).await?;
        };
        self.results.update_scorecard(code, caller.id, move |card| card.note_made(id)).await?;
        Ok(if id == new_id { Obtained::New(game) } else { Obtained::Existing(game) })
    }

    async fn make_round(
        &self,
        id: GameId,
        series: SeriesOptions,
        round: LeagueRound,
        caller: &Caller,
        client: ClientAddress,
    ) -> Result<GameView, Problem> {
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        self.results.list_as_open(caller, id, true).await.inspect_err(|_| charge.refund())?;
        let secret = self.randomness.secret_or(series.rules, series.shared_secret(round.number));
        let board = Board::new(series.rules, Some(series.max_attempts), secret);
        self.games.insert(id, Game::new(board).for_round(caller.id, round), charge).await
    }
}
