use super::{Board, Code, Draft, Refusal, Status, Verdict};

/// A game for one player, who may ask for hints and sees the secret once it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    hints_used: u16,
    /// This is 0 before the first hint.
    last_hinted_turn: u16,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self { board, hints_used: 0, last_hinted_turn: 0 }
    }

    /// Puts back the hints of a stored game, unless no play could have led to these counts.
    pub fn with_hints(self, hints_used: u16, last_hinted_turn: u16) -> Option<Self> {
        let possible = last_hinted_turn <= self.board.attempts() + 1
            && (last_hinted_turn.min(1)..=last_hinted_turn).contains(&hints_used);
        possible.then_some(Self { hints_used, last_hinted_turn, ..self })
    }

    pub fn guess(&mut self, draft: &Draft, attempt: Option<u64>) -> Result<Verdict, Refusal> {
        let verdict = self.board.guess(draft, attempt)?;
        Ok(self.board.tell_loser(verdict))
    }

    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.board.give_up()
    }

    /// Notes that `turn` got a hint. Each turn counts once, and one that has passed is refused.
    pub fn count_hint(&mut self, turn: u16) -> Result<(), Refusal> {
        let next = self.board.next_attempt()?;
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

    pub fn hints_used(&self) -> u16 {
        self.hints_used
    }

    pub fn last_hinted_turn(&self) -> u16 {
        self.last_hinted_turn
    }
}
