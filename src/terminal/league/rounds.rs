//! Plays the rounds of a series, and says when one will not count.

use std::thread::sleep;
use std::time::Duration;

use super::standings::{show_table, show_times};
use crate::api::{ErrorCode, GameView, LeagueView, RowView};
use crate::terminal::client::Failure;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::{LeagueLine, Phrase};

/// After a round the table is read this many times, until it has the round's skill points.
const LOOKS_FOR_A_REVIEW: usize = 12;
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(250);

impl Session<'_> {
    /// Plays a round that exists already, and then the next ones for as long as the player likes.
    pub fn resume_round(&self, game: &GameView, code: &str) -> Result<(), Interruption> {
        let league = self.league_unless_deleted(code)?;
        match (self.why_it_does_not_count(game, league.as_ref()), &league) {
            (Some(reason), _) => self.complain(&self.words.league_line(reason))?,
            (None, Some(league)) => show_times(league, &self.console, self.words)?,
            (None, None) => {}
        }
        let goes_on = self.play_round(game, code)?;
        league.filter(|_| goes_on).map_or(Ok(()), |league| self.play_next_rounds(&league))
    }

    pub(super) fn play_next_rounds(&self, league: &LeagueView) -> Result<(), Interruption> {
        let reason = loop {
            match self.client.start_round(&league.code) {
                Ok(game) if self.play_round(&game, &league.code)? => {}
                Ok(_) => return Ok(()),
                Err(Failure::Refused(ErrorCode::AlreadyPlayed)) => break LeagueLine::NoRoundLeft,
                Err(Failure::Refused(ErrorCode::NotStarted)) => break LeagueLine::NotOpenYet,
                Err(failure) => return Err(failure.into()),
            }
        };
        self.tell_of_league(reason)?;
        self.show_latest_table(league)
    }

    /// Returns whether the player wants the next round.
    fn play_round(&self, game: &GameView, code: &str) -> Result<bool, Interruption> {
        self.tell_of_league(LeagueLine::Round(game.round.unwrap_or_default()))?;
        self.show_goal(game.rules(), game.max_attempts)?;
        self.play_to_end(game).map_err(|cause| match cause {
            Interruption::Failed(Failure::Refused(ErrorCode::GameNotFound)) => {
                Interruption::Stopped(self.words.league_line(LeagueLine::RoundIsGone))
            }
            other => other,
        })?;
        self.show_review(game)?;
        let league = self.league_with_own_skill(code)?;
        if let Some(reason) = self.why_it_does_not_count(game, league.as_ref()) {
            self.tell_of_league(reason)?;
        }
        let Some(league) = league else { return Ok(false) };
        show_table(&league, &self.console, self.words)?;
        let has_round_left = |played| league.rounds.is_some_and(|rounds| played < rounds.into());
        let may_go_on = !league.closed
            && league.member.is_some()
            && league.own_row().is_some_and(|row| has_round_left(row.played));
        Ok(may_go_on && self.console.is_interactive() && self.agrees_to(Phrase::PlayNextRound)?)
    }

    fn why_it_does_not_count(
        &self,
        game: &GameView,
        league: Option<&LeagueView>,
    ) -> Option<LeagueLine<'static>> {
        let Some(league) = league else { return Some(LeagueLine::DeletedMeanwhile) };
        // Without a key the table marks no row, and the round counts for its player all the same.
        if league.member.is_none() && self.client.player_key.is_some() {
            return Some(LeagueLine::RemovedMeanwhile);
        }
        let is_entered =
            league.own_row().is_some_and(|row| Some(row.played) >= game.round.map(u32::from));
        (league.closed && !is_entered).then_some(LeagueLine::ClosedMeanwhile)
    }

    fn league_with_own_skill(&self, code: &str) -> Result<Option<LeagueView>, Failure> {
        for _ in 1..LOOKS_FOR_A_REVIEW {
            match self.league_unless_deleted(code)? {
                Some(league) if league.own_row().is_some_and(RowView::awaits_review) => {
                    sleep(PAUSE_BETWEEN_LOOKS)
                }
                league => return Ok(league),
            }
        }
        self.league_unless_deleted(code)
    }

    fn league_unless_deleted(&self, code: &str) -> Result<Option<LeagueView>, Failure> {
        match self.client.league(code, None) {
            Err(Failure::Refused(ErrorCode::LeagueNotFound)) => Ok(None),
            league => league.map(Some),
        }
    }
}
