//! Guessing and giving up, and when a player may know the secret.

use super::{CallOff, Phase, Room, Seat};
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Board, Code, Draft, Refusal, RoomRefusal, Status, Verdict};

impl Room {
    pub fn guess(
        &mut self,
        id: GameId,
        draft: &Draft,
        attempt: Option<u64>,
        now: Moment,
    ) -> Result<Verdict, RoomRefusal> {
        let index = self.index_of(id)?;
        let seat = &self.seats[index];
        if let Some(board) = &seat.board
            && let Some(verdict) = board.replay(draft, attempt)
        {
            return Ok(self.with_secret_if_due(board, verdict));
        }
        let board = self.running_board(seat)?;
        let guess = board.check_guess(draft, attempt)?;
        if self.is_ahead(seat) {
            return Err(RoomRefusal::WaitingForOpponent);
        }
        board.check_hard_mode(guess)?;
        let verdict = self.with_secret_if_due(board, board.verdict(board.attempts() + 1, guess));
        self.count_guess(index, guess, now);
        self.move_computer(now);
        if self.kind.is_duel() {
            self.restart_clock_after_inning(now);
        }
        self.note_change(now);
        Ok(verdict)
    }

    /// Giving up a second time succeeds and changes nothing.
    pub fn give_up(&mut self, id: GameId, now: Moment) -> Result<(), RoomRefusal> {
        let index = self.index_of(id)?;
        let has_given_up = self.status_of(&self.seats[index]) == Status::GaveUp;
        if has_given_up || self.called_off() == Some(CallOff::Left) {
            return Ok(());
        }
        self.walk_away(index)?;
        self.note_change(now);
        Ok(())
    }

    pub fn can_guess(&self, seat: &Seat) -> bool {
        self.running_board(seat).is_ok() && !self.is_ahead(seat)
    }

    /// The seat's board with its secret, if its player may know that by now.
    pub fn revealed_board<'a>(&self, seat: &'a Seat) -> Result<&'a Board, RoomRefusal> {
        let status = self.status_of(seat);
        if self.kind.tells_losers_at_once() {
            if status == Status::Playing {
                return Err(Refusal::GameInProgress.into());
            }
        } else if status != Status::Solved && !self.is_finished() {
            return Err(RoomRefusal::RoomInProgress);
        }
        seat.board.as_ref().ok_or(RoomRefusal::NotStarted)
    }

    /// Calls off a duel that has hardly begun, and otherwise gives up a game, which must be running.
    pub(super) fn walk_away(&mut self, index: usize) -> Result<(), RoomRefusal> {
        if self.may_walk_away_freely() {
            self.phase = Phase::CalledOff(CallOff::Left);
            return Ok(());
        }
        self.running_board(&self.seats[index])?;
        Ok(self.seats[index].board.iter_mut().try_for_each(Board::give_up)?)
    }

    pub(super) fn count_guess(&mut self, index: usize, guess: Code, now: Moment) {
        let seat = &mut self.seats[index];
        if let (Some(board), Phase::Playing { started_at, .. }) = (&mut seat.board, self.phase) {
            board.count_guess(guess);
            if board.status() == Status::Solved {
                seat.solved_after = Some(now.since(started_at.max(seat.joined_at)));
            }
        }
    }

    fn running_board<'a>(&self, seat: &'a Seat) -> Result<&'a Board, RoomRefusal> {
        match (self.status_of(seat), &seat.board) {
            (Status::Playing, Some(board)) => Ok(board),
            (Status::Waiting, _) => Err(RoomRefusal::NotStarted),
            (ended, _) => Err(Refusal::GameOver(ended).into()),
        }
    }

    fn with_secret_if_due(&self, board: &Board, verdict: Verdict) -> Verdict {
        if self.kind.tells_losers_at_once() { board.with_secret_if_lost(verdict) } else { verdict }
    }
}
