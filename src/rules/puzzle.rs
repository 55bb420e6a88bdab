//! The daily puzzle: its rules, its hours and its results.

use std::collections::HashMap;
use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Code, Date, Game, Length, PuzzleTry, Rules, Status, Zero};
use crate::clock::Moment;
use crate::ids::GameId;

const ATTEMPTS: usize = 9;

/// One date's secret, and how everyone has done at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub date: Date,
    pub secret: Code,
    pub results: PuzzleResults,
}

/// The earliest puzzle that a store has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstPuzzle {
    pub date: Date,
}

/// A puzzle's promise to count a game once. It cannot remember every game that it has counted, so
/// it remembers those that it is about to count. The number is its `finished` when it gave the ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(u64);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleResults {
    /// The games that ended or were deleted after at least one guess.
    pub finished: u64,
    /// Those of them that were solved in one attempt, in two, and so on.
    pub histogram: [u64; ATTEMPTS],
    /// A repeated delivery that is cut short may leave one behind, which counts nothing.
    pub tickets: HashMap<GameId, Ticket>,
}

impl Puzzle {
    pub const RULES: Rules =
        Rules { length: Length::FOUR, zero: Zero::Anywhere, repeats: false, hard: false };
    pub const MAX_ATTEMPTS: u16 = ATTEMPTS as u16;

    /// A date begins first in the time zone that is 14 hours ahead of UTC.
    pub fn opens_at(date: Date) -> Moment {
        date.midnight().minus(Duration::from_hours(14))
    }

    /// A date ends last in the time zone that is 12 hours behind UTC.
    pub fn closes_at(date: Date) -> Moment {
        date.midnight().plus(Duration::from_hours(24 + 12))
    }

    /// The earliest date that can be read at `now`. That is the store's first puzzle, but at least
    /// every date that has closed within the last week.
    pub fn first_date(first: Option<FirstPuzzle>, now: Moment) -> Option<Date> {
        let recent = Date::in_utc_at(now.minus(Duration::from_hours(7 * 24 + 12)));
        recent.into_iter().chain(first.map(|first| first.date)).min()
    }

    pub fn new_game(&self) -> Game {
        Game::new(self.new_board()).for_puzzle(PuzzleTry::Daily(self.date))
    }

    pub fn new_practice_game(&self) -> Game {
        Game::new(self.new_board()).for_puzzle(PuzzleTry::Practice(self.date))
    }

    fn new_board(&self) -> Board {
        Board::new(Self::RULES, NonZeroU16::new(Self::MAX_ATTEMPTS), self.secret)
    }
}

impl PuzzleResults {
    /// Asking again gives the same ticket, or a higher one once the game has been counted.
    pub fn give_ticket(&mut self, id: GameId) -> Ticket {
        *self.tickets.entry(id).or_insert(Ticket(self.finished))
    }

    /// Takes back the game's ticket, and counts the game if that is the ticket which it holds.
    pub fn redeem_ticket(&mut self, id: GameId, held: Option<Ticket>, board: &Board) {
        if self.tickets.remove(&id).is_some_and(|given| Some(given) == held) {
            self.add(board);
        }
    }

    fn add(&mut self, board: &Board) {
        self.finished = self.finished.saturating_add(1);
        let last_attempt = usize::from(board.attempts()).saturating_sub(1);
        if let (Status::Solved, Some(count)) =
            (board.status(), self.histogram.get_mut(last_attempt))
        {
            *count = count.saturating_add(1);
        }
    }
}
