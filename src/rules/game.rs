//! A game outside a room, with its hints and its owner.

use super::{
    Board, Code, Date, Draft, Ending, LeagueRound, Refusal, Report, Status, Ticket, Verdict,
};
use crate::clock::Moment;
use crate::ids::{GameId, PlayerId};

/// A game for one player, who sees the secret once it is over: a solo game, a try at a puzzle, or a
/// round of a league.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    hints_used: u16,
    /// This is 0 before the first hint.
    last_hinted_turn: u16,
    puzzle_try: Option<PuzzleTry>,
    /// Most games have no owner and no debt. Behind a pointer, each costs them only eight bytes.
    ownership: Option<Box<Ownership>>,
    debt: Option<Box<Debt>>,
    /// It was deleted or has expired, and is kept only for its debt.
    is_gone: bool,
}

/// The puzzle that a game is a try at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTry {
    /// It was begun while the puzzle was open, and counts.
    Daily(Date),
    Practice(Date),
}

/// Where a player's game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ownership {
    pub owner: PlayerId,
    pub round: Option<LeagueRound>,
    /// Such a game is listed while it is open, and has no result.
    pub has_chosen_secret: bool,
}

/// A game's end, which has not been delivered to its player or its puzzle yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Debt {
    pub since: Moment,
    /// The first ticket that a daily game has got from its puzzle.
    pub ticket: Option<Ticket>,
}

impl Ownership {
    pub fn of(owner: PlayerId) -> Self {
        Self { owner, round: None, has_chosen_secret: false }
    }
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            hints_used: 0,
            last_hinted_turn: 0,
            puzzle_try: None,
            ownership: None,
            debt: None,
            is_gone: false,
        }
    }

    pub fn for_puzzle(self, puzzle_try: PuzzleTry) -> Self {
        Self { puzzle_try: Some(puzzle_try), ..self }
    }

    pub fn owned(self, ownership: Ownership) -> Self {
        Self { ownership: Some(Box::new(ownership)), ..self }
    }

    /// Puts back the hints of a stored game, unless no play could have led to these counts.
    pub fn with_hints(self, hints_used: u16, last_hinted_turn: u16) -> Option<Self> {
        let possible = last_hinted_turn <= self.board.attempts() + 1
            && (last_hinted_turn.min(1)..=last_hinted_turn).contains(&hints_used);
        possible.then_some(Self { hints_used, last_hinted_turn, ..self })
    }

    /// Puts back how a stored game has ended, unless no play could have led to that.
    pub fn with_end(self, debt: Option<Debt>, is_gone: bool) -> Option<Self> {
        let game = Self { debt: debt.map(Box::new), is_gone, ..self };
        let may_owe = game.counts_somewhere() && !game.is_running();
        (may_owe || (debt.is_none() && !is_gone)).then_some(game)
    }

    pub fn guess(&mut self, draft: &Draft, attempt: Option<u64>) -> Result<Verdict, Refusal> {
        let verdict = self.board.guess(draft, attempt)?;
        Ok(self.board.with_secret_if_lost(verdict))
    }

    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.board.give_up()
    }

    /// Makes any move. If that ends a game that counts somewhere, it owes its result from `now` on.
    pub fn play<T>(&mut self, now: Moment, make_move: impl FnOnce(&mut Self) -> T) -> T {
        let was_running = self.is_running();
        let outcome = make_move(self);
        if was_running && !self.is_running() && self.counts_somewhere() {
            self.debt = Some(Box::new(Debt { since: now, ticket: None }));
        }
        outcome
    }

    /// Ends a game that is deleted or has expired.
    pub fn discard(&mut self, now: Moment) {
        self.play(now, |game| game.is_gone = true);
    }

    /// What the game with this `id` still owes to its player.
    pub fn report_for_player(&self, id: GameId) -> Option<Report> {
        let (player, at) = (self.owner()?, self.debt()?.since);
        Some(Report { player, game: id, at, ending: Ending::of_game(self, at) })
    }

    /// The first ticket stands. A game that owes nothing takes none.
    pub fn take_ticket(&mut self, ticket: Ticket) {
        if let Some(debt) = &mut self.debt {
            debt.ticket.get_or_insert(ticket);
        }
    }

    pub fn note_delivered(&mut self) {
        self.debt = None;
    }

    /// This does nothing to an anonymous game.
    pub fn change_ownership(&mut self, change: impl FnOnce(&mut Ownership)) {
        if let Some(ownership) = &mut self.ownership {
            change(ownership);
        }
    }

    /// The turn that a hint would be for.
    pub fn turn_to_hint(&self) -> Result<u16, Refusal> {
        if self.puzzle_date().is_some() || self.round().is_some() {
            return Err(Refusal::HintsOff);
        }
        self.board.next_attempt()
    }

    /// Notes that `turn` got a hint. Each turn counts once.
    pub fn count_hint(&mut self, turn: u16) -> Result<(), Refusal> {
        let next = self.turn_to_hint()?;
        if turn != next {
            return Err(Refusal::AttemptMismatch { next });
        }
        self.hints_used += u16::from(self.last_hinted_turn != turn);
        self.last_hinted_turn = turn;
        Ok(())
    }

    /// The secret, once the game is over.
    pub fn revealed_secret(&self) -> Option<Code> {
        (self.board.status() != Status::Playing).then_some(self.board.secret())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn puzzle_try(&self) -> Option<PuzzleTry> {
        self.puzzle_try
    }

    /// The date of the puzzle on which this game counts. A practice game has none.
    pub fn puzzle_date(&self) -> Option<Date> {
        if let Some(PuzzleTry::Daily(date)) = self.puzzle_try { Some(date) } else { None }
    }

    pub fn practice_date(&self) -> Option<Date> {
        if let Some(PuzzleTry::Practice(date)) = self.puzzle_try { Some(date) } else { None }
    }

    pub fn is_running(&self) -> bool {
        !self.board.status().has_ended() && !self.is_gone()
    }

    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Whether a player or a puzzle has to learn of its end.
    pub fn counts_somewhere(&self) -> bool {
        self.owner().is_some() || self.puzzle_date().is_some()
    }

    pub fn debt(&self) -> Option<Debt> {
        self.debt.as_deref().copied()
    }

    pub fn has_chosen_secret(&self) -> bool {
        self.ownership.as_ref().is_some_and(|ownership| ownership.has_chosen_secret)
    }

    /// The player for whom this game counts.
    pub fn owner(&self) -> Option<PlayerId> {
        self.ownership.as_ref().map(|ownership| ownership.owner)
    }

    pub fn round(&self) -> Option<LeagueRound> {
        self.ownership.as_ref()?.round
    }

    pub fn hints_used(&self) -> u16 {
        self.hints_used
    }

    pub fn last_hinted_turn(&self) -> u16 {
        self.last_hinted_turn
    }
}
