//! A member's rounds, as they and the host read them.

use std::collections::{BTreeMap, HashSet};

use futures_util::future::try_join_all;

use super::Leagues;
use crate::api::{Problem, RoundView, RoundsView};
use crate::http::paging::{Page, bad_cursor};
use crate::ids::{Key, LeagueCode, PlayerId};
use crate::rules::{
    Code, EntryList, GameKind, GameResult, LeagueRefusal, PlayedRound, Scorecard, Scoresheet,
    SkillPoints, Status,
};
use crate::store::{StoreError, if_readable};

/// Release 1.2 kept 100 results and 50 open games of a player. They are the first of their history.
const RESULTS_FROM_1_2: usize = 150;

impl Leagues {
    pub(super) async fn played_rounds(
        &self,
        code: LeagueCode,
        member: u32,
        (key, caller): (Option<Key>, Option<PlayerId>),
        Page { limit, before }: Page,
    ) -> Result<RoundsView, Problem> {
        let league = self.read(code).await?;
        let player = league.row_for(member, key, caller)?.player;
        league.kind.series().ok_or(LeagueRefusal::NotASeries)?;
        let scorecard = self.scorecard(code, player).await?;
        let newest = match before {
            Some(cursor) if cursor > scorecard.rounds_played().into() => return Err(bad_cursor()),
            Some(cursor) => cursor as u16 - 1,
            None => scorecard.rounds_played(),
        };
        let numbers: Vec<u16> = (1..=newest).rev().take(limit).collect();
        let (on_sheets, from_1_2) = tokio::try_join!(
            self.rounds_on_sheets(code, &scorecard, &numbers),
            self.results_from_1_2(code, player, &scorecard),
        )?;

        let view = |&number: &u16| {
            let attempts = scorecard.rounds[usize::from(number) - 1];
            let marked = marked_view(number, attempts, league.kind.points_for(attempts));
            let view = match (on_sheets.get(&number), from_1_2.get(&number)) {
                (Some(round), _) => with_round(marked, round),
                (None, Some(result)) => with_result(marked, result),
                (None, None) => marked,
            };
            let is_shown =
                caller == Some(player) || league.shows_host(&scorecard, number, self.store.now());
            if is_shown { view } else { RoundView { guesses: None, secret: None, ..view } }
        };
        let next = numbers.last().filter(|&&oldest| oldest > 1).map(u16::to_string);
        Ok(RoundsView { rounds: numbers.iter().map(view).collect(), next })
    }

    /// A sheet that cannot be read is left out, and its rounds show only their results.
    async fn rounds_on_sheets(
        &self,
        code: LeagueCode,
        scorecard: &Scorecard,
        numbers: &[u16],
    ) -> Result<BTreeMap<u16, PlayedRound>, StoreError> {
        let keys: HashSet<_> =
            numbers.iter().filter_map(|&number| scorecard.sheet_of(code, number)).collect();
        let read = async |key| if_readable(self.store.get::<Scoresheet>(key).await);
        let sheets = try_join_all(keys.into_iter().map(read)).await?;
        Ok(sheets.into_iter().flatten().flatten().flat_map(|sheet| sheet.rounds).collect())
    }

    /// A round that ended under 1.2 is on no scoresheet, but its player's history may still have it.
    async fn results_from_1_2(
        &self,
        code: LeagueCode,
        player: PlayerId,
        scorecard: &Scorecard,
    ) -> Result<BTreeMap<u16, GameResult>, StoreError> {
        if scorecard.totals.private_rounds == 0 {
            return Ok(BTreeMap::new());
        }
        let before = RESULTS_FROM_1_2 as u64 + 1;
        let entries =
            self.store.latest_entries(player, EntryList::Results, before, RESULTS_FROM_1_2).await?;
        let numbered = |result: GameResult| match result.kind {
            GameKind::League(round) if round.league == code => Some((round.number, result)),
            _ => None,
        };
        Ok(entries.into_iter().filter_map(|entry| numbered(entry.result?)).collect())
    }
}

/// All that a scorecard tells of a round.
fn marked_view(round: u16, attempts: u8, points: u32) -> RoundView {
    let status = (attempts > 0).then_some(Status::Solved);
    RoundView { round, status, points, ..RoundView::default() }
}

fn with_round(marked: RoundView, round: &PlayedRound) -> RoundView {
    RoundView {
        status: Some(round.board.status()),
        began_at: Some(round.began_at.to_string()),
        ended_at: Some(round.ended_at.to_string()),
        guesses: Some(round.board.guesses().iter().map(Code::to_string).collect()),
        skill_points: round.skill_points.map(SkillPoints::exactly),
        secret: Some(round.board.secret().to_string()),
        ..marked
    }
}

fn with_result(marked: RoundView, result: &GameResult) -> RoundView {
    RoundView {
        status: Some(result.status),
        ended_at: Some(result.finished_at.to_string()),
        guesses: Some(result.guesses.iter().map(Code::to_string).collect()),
        secret: result.secret.map(|secret| secret.to_string()),
        ..marked
    }
}
