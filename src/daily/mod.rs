//! The daily puzzle. Once a game on it has been made, it is played like any other.

mod routes;

use std::sync::Arc;

pub use routes::routes;

use crate::allowance::ClientAddress;
use crate::api::{ErrorCode, GameView, Problem, PuzzleView};
use crate::games::Games;
use crate::http::{Caller, Obtained};
use crate::ids::GameId;
use crate::randomness::Randomness;
use crate::rules::{Date, Ownership, Player, Puzzle, PuzzleResults, Rules};
use crate::store::records::StoredGame;
use crate::store::{Store, Usage};

pub struct Daily {
    pub store: Arc<Store>,
    pub randomness: Arc<Randomness>,
    pub games: Arc<Games>,
}

impl Daily {
    /// Reading a puzzle that nobody has played yet draws and stores nothing.
    async fn view(&self, date: &str) -> Result<PuzzleView, Problem> {
        let date = self.begun_date(date)?;
        let first_date = self.first_date_up_to(date).await?;
        let puzzle = self.store.get::<Puzzle>(date).await?;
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
            first_date: first_date.to_string(),
        })
    }

    async fn create_game(
        &self,
        date: &str,
        caller: Option<Caller>,
        client: ClientAddress,
    ) -> Result<Obtained<GameView>, Problem> {
        let date = self.begun_date(date)?;
        if self.has_closed(date) {
            self.first_date_up_to(date).await?;
            let detail = format!(
                r#"This puzzle closed at {}. Play /daily/today, or send {{"practice":true}}."#,
                Puzzle::closes_at(date)
            );
            return Err(Problem::new(ErrorCode::PuzzleClosed, detail));
        }
        let puzzle = self.get_or_draw(date).await?;
        if let Some(caller) = caller {
            return self.game_of_player(&puzzle, &caller, client).await;
        }
        let id = GameId::random(&mut rand::rng());
        Ok(Obtained::New(self.games.insert(id, puzzle.new_game(), client).await?))
    }

    /// A closed puzzle can be practised any number of times.
    async fn create_practice_game(
        &self,
        date: &str,
        caller: Option<Caller>,
        client: ClientAddress,
    ) -> Result<GameView, Problem> {
        let date = self.begun_date(date)?;
        if !self.has_closed(date) {
            let closes_at = Puzzle::closes_at(date);
            let fault =
                format!("is only for a closed puzzle, and this one is open until {closes_at}");
            return Err(Problem::invalid("practice", &fault));
        }
        self.first_date_up_to(date).await?;
        let game = self.get_or_draw(date).await?.new_practice_game();
        let game = match caller {
            Some(caller) => game.owned(Ownership::of(caller.id)),
            None => game,
        };
        let id = GameId::random(&mut rand::rng());
        self.games.insert(id, game, client).await
    }

    /// One id is reserved for the player and the date. Whichever request finds no game under that
    /// id makes it, so a request that fails in between is completed by the next.
    async fn game_of_player(
        &self,
        puzzle: &Puzzle,
        caller: &Caller,
        client: ClientAddress,
    ) -> Result<Obtained<GameView>, Problem> {
        let (date, new_id) = (puzzle.date, GameId::random(&mut rand::rng()));
        let reserve = move |player: &mut Player, _| {
            player.calendar.reserve(date, new_id).ok_or_else(Problem::already_played)
        };
        // A game may have ended and gone since the player was read. So this reads them again after
        // delivering a deleted game's end, and after finding a reserved game missing.
        let mut missing = None;
        let id = loop {
            let (player, id) = caller.update(&self.store, reserve).await?;
            match self.store.get_kept::<StoredGame>(id).await? {
                Some(stored) if stored.game.is_gone() => self.games.settle(id).await?,
                Some(stored) => {
                    return Ok(Obtained::new_if(
                        id == new_id,
                        self.games.resume(id, &stored).await?,
                    ));
                }
                None if player.calendar.has_result(date) => return Err(Problem::already_played()),
                None if id == new_id || missing == Some(id) => break id,
                None => missing = Some(id),
            }
        };
        let game = puzzle.new_game().owned(Ownership::of(caller.id));
        Ok(Obtained::new_if(id == new_id, self.games.insert(id, game, client).await?))
    }

    /// Several first players may each draw a secret. All of them get the one that is stored first.
    async fn get_or_draw(&self, date: Date) -> Result<Puzzle, Problem> {
        if let Some(puzzle) = self.store.get(date).await? {
            return Ok(puzzle);
        }
        let secret = self.randomness.secret(Puzzle::RULES);
        let puzzle = Puzzle { date, secret, results: PuzzleResults::default() };
        self.store.note_puzzle(date).await?;
        // A puzzle is everyone's, whoever happens to ask first.
        self.store.insert(date, puzzle, Usage::Light).await?;
        self.store.get(date).await?.ok_or_else(not_found)
    }

    /// Reads a date or `today`, and fails unless that puzzle has opened.
    fn begun_date(&self, text: &str) -> Result<Date, Problem> {
        let now = self.store.now();
        let is_today = text.eq_ignore_ascii_case("today");
        let date = if is_today { Date::in_utc_at(now) } else { Date::parse(text) };
        date.filter(|&date| Puzzle::opens_at(date) <= now).ok_or_else(not_found)
    }

    /// Returns the earliest date that can be read, and fails if `date` is before it.
    async fn first_date_up_to(&self, date: Date) -> Result<Date, Problem> {
        let first = Puzzle::first_date(self.store.get(()).await?, self.store.now());
        first.filter(|&first| first <= date).ok_or_else(not_found)
    }

    fn has_closed(&self, date: Date) -> bool {
        Puzzle::closes_at(date) <= self.store.now()
    }
}

fn not_found() -> Problem {
    let detail = "There is no such puzzle. Use \"today\", or a date such as 2026-12-25 that has \
                  begun somewhere and is not before the first_date of GET /daily/today.";
    Problem::new(ErrorCode::PuzzleNotFound, detail)
}
