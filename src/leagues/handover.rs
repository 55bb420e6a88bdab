//! Moves a row, with its results and its running round, to the player who brings the host's token.
//!
//! One write to the league gives the row away and notes a [`Transfer`]. The steps after it are safe
//! to repeat, and the league stays due until they are done.

use super::Leagues;
use crate::api::{LeagueView, Problem};
use crate::http::Caller;
use crate::ids::{GameId, LeagueCode, Token};
use crate::rules::{League, LeagueRefusal, Scorecard, Transfer};
use crate::store::records::StoredGame;
use crate::store::{StoreError, if_readable};

impl Leagues {
    pub(super) async fn take_row(
        &self,
        code: LeagueCode,
        token: Token,
        caller: &Caller,
    ) -> Result<LeagueView, Problem> {
        let (id, league) = (caller.id, self.read(code).await?);
        let is_own_row = league.row_offered_by(token, self.store.now())?.player == id;
        self.complete_transfers(&league).await?;
        if !is_own_row && self.scorecard(code, id).await?.has_results() {
            return Err(LeagueRefusal::HasResults.into());
        }
        self.link(caller, &league, None).await?;
        let (league, number) =
            self.update(code, move |league, now| league.take_row(token, id, now)).await?;
        self.complete_join(&league, caller, number).await
    }

    pub(super) async fn complete_transfers(&self, league: &League) -> Result<(), StoreError> {
        for &transfer in &league.roster.transfers {
            self.move_scorecard(league.code, transfer).await?;
            let note = move |league: &mut League, _| {
                league.roster.transfers.retain(|&other| other != transfer)
            };
            self.store.amend(league.code, note).await?;
        }
        Ok(())
    }

    async fn move_scorecard(&self, code: LeagueCode, transfer: Transfer) -> Result<(), StoreError> {
        let old = self.scorecard_or_blank(code, transfer.from).await?;
        let running_round = old.next_game;
        let take_over = move |new: &mut Scorecard| new.take_over(&old, transfer.token_hash);
        let displaced =
            if_readable(self.results.update_scorecard(code, transfer.to, take_over).await)?;
        if let Some(id) = displaced.flatten() {
            if_readable(self.store.delete_if(id, |_: &StoredGame| true).await)?;
        }
        if let Some(id) = running_round {
            if_readable(self.move_round(code, id, transfer).await)?;
        }
        self.delete_scorecard(code, transfer.from).await
    }

    async fn move_round(
        &self,
        code: LeagueCode,
        id: GameId,
        Transfer { from, to, .. }: Transfer,
    ) -> Result<(), StoreError> {
        match self.results.pass_on(id, from, to).await? {
            // Its result may have gone to the old scorecard since that was read.
            Some(game) if !game.is_running() => self.enter_ended_round(code, to, id, &game).await,
            _ => Ok(()),
        }
    }
}
