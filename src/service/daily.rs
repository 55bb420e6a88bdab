//! The daily puzzle. Its games are played like any other, in `games`.

use std::sync::Arc;

use super::moves::Moved;
use super::views::game_view;
use super::{ClientAddress, Error, Identity, Obtained, Result, Service};
use crate::api::{GameView, PuzzleView};
use crate::ids::GameId;
use crate::rules::{Date, Game, Puzzle, PuzzleResults, Refusal, Rules};
use crate::store::Usage;
use crate::store::records::Quota;

impl Service {
    /// Reading a puzzle that nobody has played yet draws and stores nothing.
    ///
    /// # Errors
    /// If `date` is no date, or its puzzle cannot be seen now.
    pub async fn puzzle(&self, date: &str) -> Result<PuzzleView> {
        let date = self.visible_date(date)?;
        let puzzle = self.store.get::<Puzzle>(date, self.clock.now()).await?;
        let results = puzzle.map(|puzzle| puzzle.results).unwrap_or_default();
        let Rules { length, zero, repeats, .. } = Puzzle::RULES;
        Ok(PuzzleView {
            date: date.to_string(),
            length,
            zero,
            repeats,
            max_attempts: Puzzle::MAX_ATTEMPTS,
            opens_at: Puzzle::opens_at(date).to_string(),
            closes_at: Puzzle::closes_at(date).to_string(),
            finished: results.finished,
            histogram: results.histogram.into(),
        })
    }

    /// # Errors
    /// As [`Service::puzzle`], if the puzzle has closed, if the client's allowance is used up, or
    /// if the player has finished it in a game that is gone.
    pub async fn create_daily_game(
        self: &Arc<Self>,
        date: &str,
        player: Option<&Identity>,
        client: ClientAddress,
    ) -> Result<Obtained<GameView>> {
        let date = self.visible_date(date)?;
        let closes_at = Puzzle::closes_at(date);
        if closes_at <= self.clock.now() {
            return Err(Error::PuzzleClosed { at: closes_at });
        }
        let puzzle = self.get_or_draw_puzzle(date).await?;
        if let Some(player) = player {
            return self.players_daily_game(&puzzle, player, client).await;
        }
        let (id, charge) =
            (GameId::random(&mut rand::rng()), self.allowances.charge(client, Quota::OtherGames)?);
        Ok(Obtained::New(self.insert_game(id, puzzle.new_game(), charge).await?))
    }

    /// The profile reserves one id for the date. Whichever request finds no game under that id
    /// makes it, so a request that fails in between is completed by the next.
    async fn players_daily_game(
        self: &Arc<Self>,
        puzzle: &Puzzle,
        player: &Identity,
        client: ClientAddress,
    ) -> Result<Obtained<GameView>> {
        let (date, new_id) = (puzzle.date, GameId::random(&mut rand::rng()));
        let survey = self.survey(player).await?;
        let moved = self.update_profile(player, move |profile, now| {
            survey.settle_games(profile);
            profile.open_daily(date, new_id, now)
        });
        let Moved { stored: profile, outcome: id } = moved.await?;

        if id != new_id
            && let Some(stored) = self.store.get(id, self.clock.now()).await?
        {
            return Ok(Obtained::Existing(game_view(id, &stored)));
        }
        if profile.calendar.has_result(date) {
            return Err(Refusal::AlreadyPlayed.into());
        }
        self.list_in_daily_leagues(player.id, &profile, date, id).await?;
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        let game = self.insert_game(id, puzzle.new_game().owned_by(player.id), charge).await?;
        Ok(if id == new_id { Obtained::New(game) } else { Obtained::Existing(game) })
    }

    /// Adds a daily game's result to its puzzle. Other games are left alone.
    ///
    /// The game's own write has happened, so a failure here must not fail the request. It is not
    /// tried again either: a write that timed out may have counted, and would then count twice.
    pub(super) async fn count_for_puzzle(&self, game: &Game) {
        let Some(date) = game.puzzle_date() else { return };
        let board = game.board().clone();
        let add_result = move |puzzle: &mut Puzzle| puzzle.results.add(&board);
        // Boxing keeps this rare step from making every solo guess's future larger.
        let _ = Box::pin(self.store.update(date, self.clock.now(), add_result)).await;
    }

    /// Several first players may each draw a secret. All of them get the one that is stored first.
    async fn get_or_draw_puzzle(&self, date: Date) -> Result<Puzzle> {
        let now = self.clock.now();
        if let Some(puzzle) = self.store.get(date, now).await? {
            return Ok(puzzle);
        }
        let secret = self.randomness.secret(Puzzle::RULES);
        let puzzle = Puzzle { date, secret, results: PuzzleResults::default() };
        // A puzzle is everyone's, whoever happens to ask first.
        self.store.insert(date, puzzle, Usage::Light, now).await?;
        self.store.get(date, now).await?.ok_or(Error::NoSuchPuzzle)
    }

    /// Reads a date or `today`, and fails unless that puzzle can be seen now.
    fn visible_date(&self, text: &str) -> Result<Date> {
        let now = self.clock.now();
        let is_today = text.eq_ignore_ascii_case("today");
        let date = if is_today { Date::in_utc_at(now) } else { Date::parse(text) };
        let is_visible =
            |&date: &Date| (Puzzle::opens_at(date)..Puzzle::forgotten_at(date)).contains(&now);
        date.filter(is_visible).ok_or(Error::NoSuchPuzzle)
    }
}
