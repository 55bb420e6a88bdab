//! Moves a row, with its results and its running round, to the player who brings the host's token.
//!
//! One write to the league gives the row away and notes a [`Transfer`]. The steps after it are safe
//! to repeat, and the league stays due until they are done.

use super::Leagues;
use crate::api::{LeagueView, Problem, TokenView};
use crate::http::{Caller, current_host_key};
use crate::ids::{GameId, Key, LeagueCode, Token};
use crate::rules::{League, LeagueRefusal, Scorecard, Transfer};
use crate::store::{StoreError, if_readable};

impl Leagues {
    /// The token is stored under the host key, so it ends when that is replaced.
    pub(super) async fn offer_row(
        &self,
        code: LeagueCode,
        number: u32,
        key: Option<Key>,
    ) -> Result<TokenView, Problem> {
        let host_key = current_host_key(&self.store, &self.read(code).await?).await?;
        if !key.is_some_and(|key| key.hosts(host_key)) {
            return Err(LeagueRefusal::HostOnly.into());
        }
        let token = Token::random(&mut rand::rng());
        let offer =
            move |league: &mut League, now| league.offer_row(number, token.under(host_key), now);
        let (_, expires_at) = self.update(code, offer).await?;
        Ok(TokenView { token: token.expose(), expires_at: expires_at.to_string() })
    }

    pub(super) async fn take_row(
        &self,
        code: LeagueCode,
        token: Token,
        caller: &Caller,
    ) -> Result<LeagueView, Problem> {
        let (id, league) = (caller.id, self.read(code).await?);
        let token = token.under(current_host_key(&self.store, &league).await?);
        let offered = league.row_offered_by(token, self.store.now())?.number;
        let has_other_row = league.roster.row_of(id).is_some_and(|own| own.number != offered);
        self.complete_transfers(&league).await?;
        if has_other_row && self.scorecard(code, id).await?.has_results() {
            return Err(LeagueRefusal::HasResults.into());
        }
        self.link(caller, &league, None).await?;
        let (league, number) =
            self.update(code, move |league, now| league.take_row(token, id, now)).await?;
        self.complete_join(&league, caller, number).await
    }

    pub(super) async fn complete_transfers(&self, league: &League) -> Result<(), StoreError> {
        for &transfer in &league.roster.transfers {
            self.move_scorecard(league, transfer).await?;
            let note = move |league: &mut League, _| {
                league.roster.transfers.retain(|&other| other != transfer)
            };
            self.store.amend(league.code, note).await?;
        }
        Ok(())
    }

    async fn move_scorecard(&self, league: &League, transfer: Transfer) -> Result<(), StoreError> {
        let code = league.code;
        let old = self.scorecard_or_blank(code, transfer.from).await?;
        let running_round = old.next_game;
        let take_over = move |new: &mut Scorecard| new.take_over(&old, transfer.token_hash);
        let displaced =
            if_readable(self.results.update_scorecard(code, transfer.to, take_over).await)?;
        if let Some(displaced) = displaced.flatten() {
            self.discard_rounds(code, &displaced).await?;
        }
        if let Some(id) = running_round {
            if_readable(self.move_round(league, id, transfer).await)?;
        }
        // The old scorecard's sheets are the new one's now, so it goes alone.
        let deletion = self.store.delete_if((code, transfer.from), |_: &Scorecard| true);
        if_readable(deletion.await).map(drop)
    }

    async fn move_round(
        &self,
        league: &League,
        id: GameId,
        Transfer { from, to, .. }: Transfer,
    ) -> Result<(), StoreError> {
        let passed_on = self.results.pass_on(id, from, to).await?;
        let Some(stored) = passed_on.filter(|it| !it.game.is_running()) else { return Ok(()) };
        // The round has ended. If it counts, its result may have gone to the old scorecard since
        // that was read.
        self.results.settle_game(id, &stored).await?;
        let old = self.scorecard(league.code, from).await?;
        if stored.game.round().is_some_and(|round| round.number <= old.rounds_played()) {
            self.results.enter_round(league, to, id, &stored).await?;
        }
        Ok(())
    }
}
