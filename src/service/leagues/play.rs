//! Starting a game that counts in a league.

use futures_util::future::try_join_all;

use crate::api::GameView;
use crate::ids::{GameId, LeagueCode, PlayerId};
use crate::rules::{
    Board, Date, Game, League, LeagueRound, Player, Progress, Scorecard, SeriesOptions,
};
use crate::service::views::game_view;
use crate::service::{ClientAddress, Identity, Obtained, Result, Service};
use crate::store::records::{Quota, StoredGame};

impl Service {
    /// The scorecard reserves one id for the round. Whichever request finds no game under that
    /// id makes it, so a request that fails in between is completed by the next, and costs no round.
    ///
    /// # Errors
    /// As [`League::series_for`] and [`Scorecard::open_round`], or if the client's allowance is
    /// used up.
    pub async fn start_round(
        &self,
        code: LeagueCode,
        player: &Identity,
        client: ClientAddress,
    ) -> Result<Obtained<GameView>> {
        let league = self.stored_league(code).await?;
        let series = league.series_for(player.id)?;
        self.note_play(&league).await?;

        let new_id = GameId::random(&mut rand::rng());
        let open = move |scorecard: &mut Scorecard| scorecard.open_round(new_id, series.rounds);
        // This goes round again only after entering a round whose end was missed.
        let (id, game) = loop {
            let (number, entry) = self.update_scorecard(&league, player.id, open).await??;
            let (id, now) = (entry.game, self.clock.now());
            let end = match self.store.get::<StoredGame>(id, now).await? {
                Some(stored) if stored.game.board().status().has_ended() => {
                    self.progress_in(id, &stored)
                }
                Some(stored) => break (id, game_view(id, &stored)),
                None if entry.is_made => Progress::Void,
                None => {
                    let round = LeagueRound { league: code, number };
                    break (id, self.make_round(id, series, round, player, client).await?);
                }
            };
            let settle = move |scorecard: &mut Scorecard| scorecard.settle(id, &end);
            self.update_scorecard(&league, player.id, settle).await?;
        };
        self.update_scorecard(&league, player.id, move |scorecard| scorecard.note_made(id)).await?;
        Ok(if id == new_id { Obtained::New(game) } else { Obtained::Existing(game) })
    }

    /// This comes before the game is made, so that no crash leaves a game that a table lacks.
    pub(in crate::service) async fn list_in_daily_leagues(
        &self,
        player: PlayerId,
        profile: &Player,
        date: Date,
        id: GameId,
    ) -> Result<()> {
        let list = async |code| match self.league_if_readable(code).await? {
            Some(league) if league.counts_daily_games_of(player) => {
                let open = move |scorecard: &mut Scorecard| scorecard.open_date(date, id);
                self.update_scorecard(&league, player, open).await?;
                self.note_play(&league).await
            }
            _ => Ok(()),
        };
        try_join_all(profile.leagues.iter().map(|link| list(link.code))).await.map(drop)
    }

    async fn make_round(
        &self,
        id: GameId,
        series: SeriesOptions,
        round: LeagueRound,
        player: &Identity,
        client: ClientAddress,
    ) -> Result<GameView> {
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        self.list_as_open(player, id, true).await.inspect_err(|_| charge.refund())?;
        let secret = self.randomness.secret_or(series.rules, series.shared_secret(round.number));
        let board = Board::new(series.rules, Some(series.max_attempts), secret);
        self.insert_game(id, Game::new(board).for_round(player.id, round), charge).await
    }

    async fn note_play(&self, league: &League) -> Result<()> {
        let now = self.clock.now();
        if league.is_due_to_note_play(now) {
            let note = move |league: &mut League| {
                league.note_play(now);
                Ok(())
            };
            self.update_league(league.code, note).await?;
        }
        Ok(())
    }
}
