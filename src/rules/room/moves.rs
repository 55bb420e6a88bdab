//! Starting, guessing, giving up and finishing, and when a player may know the secret.

use std::time::Duration;

use super::{CallOff, Phase, Player, Room};
use crate::clock::Moment;
use crate::ids::{GameId, Key};
use crate::rules::{Board, Code, Draft, Refusal, Status, Verdict};

/// A race that has not changed for this long is waiting for somebody who has gone.
const ABANDONED_AFTER: Duration = Duration::from_mins(2);

impl Room {
    /// Starting a room that no longer waits succeeds and changes nothing.
    ///
    /// # Errors
    /// If `key` may not start this room, or too few have joined.
    pub fn start(&mut self, key: Option<Key>, now: Moment) -> Result<(), Refusal> {
        self.require_starter(key)?;
        if self.phase != Phase::Waiting {
            return Ok(());
        }
        let needed = self.kind.players_needed_to_start(self.is_host(key));
        if self.players.len() < needed {
            return Err(Refusal::TooFewPlayers { needed });
        }
        self.begin(now);
        self.note_change(now);
        Ok(())
    }

    /// Finishing a finished room succeeds and changes nothing. A player who finishes a rematch
    /// before it has begun declines it.
    ///
    /// # Errors
    /// If `key` may not finish this room, or not yet, or the room is a duel that has begun.
    pub fn finish(&mut self, key: Option<Key>, now: Moment) -> Result<(), Refusal> {
        let declines = self.may_decline(key);
        let stands_in_for_host = self.is_player(key) && self.may_outlast_its_host();
        if !declines && !stands_in_for_host {
            self.require_host(key)?;
        }
        if self.is_finished() {
            return Ok(());
        }
        if stands_in_for_host && now.since(self.changed_at) < ABANDONED_AFTER {
            return Err(Refusal::StillActive { quiet_for: ABANDONED_AFTER });
        }
        self.refuse_once_duel_has_begun()?;
        self.phase = if declines {
            Phase::CalledOff(CallOff::Declined)
        } else {
            Phase::Finished { at_deadline: false }
        };
        self.note_change(now);
        Ok(())
    }

    /// # Errors
    /// If `key` is not the host's, or a duel between people is running.
    pub fn check_deletion(&self, key: Option<Key>) -> Result<(), Refusal> {
        self.require_host(key)?;
        if self.is_out_of_hosts_hands() { Err(Refusal::DuelHasBegun) } else { Ok(()) }
    }

    /// # Errors
    /// If the player's game is not running, as [`Board::guess`], or if the player has to wait for
    /// an opponent.
    pub fn guess(
        &mut self,
        id: GameId,
        draft: &Draft,
        attempt: Option<u64>,
        now: Moment,
    ) -> Result<Verdict, Refusal> {
        let index = self.index_of(id)?;
        let player = &self.players[index];
        if let Some(board) = &player.board
            && let Some(verdict) = board.replay(draft, attempt)
        {
            return Ok(self.with_secret_if_due(board, verdict));
        }
        let board = self.running_board(player)?;
        let guess = board.check_guess(draft, attempt)?;
        if self.is_ahead(player) {
            return Err(Refusal::WaitingForOpponent);
        }
        let verdict = self.with_secret_if_due(board, board.verdict(board.attempts() + 1, guess));
        self.count_guess(index, guess, now);
        self.after_guess(now);
        self.note_change(now);
        Ok(verdict)
    }

    /// Giving up a second time succeeds and changes nothing.
    ///
    /// # Errors
    /// If the player's game has not begun, or has ended in another way.
    pub fn give_up(&mut self, id: GameId, now: Moment) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        let has_given_up = self.status_of(&self.players[index]) == Status::GaveUp;
        if has_given_up || self.called_off() == Some(CallOff::Left) {
            return Ok(());
        }
        self.walk_away(index)?;
        self.note_change(now);
        Ok(())
    }

    pub fn can_guess(&self, player: &Player) -> bool {
        self.running_board(player).is_ok() && !self.is_ahead(player)
    }

    /// The player's board, with its secret.
    ///
    /// # Errors
    /// If the player may not know the secret yet, or never had one to look for.
    pub fn revealed_board<'a>(&self, player: &'a Player) -> Result<&'a Board, Refusal> {
        let status = self.status_of(player);
        if self.kind.tells_losers_at_once() {
            if status == Status::Playing {
                return Err(Refusal::GameInProgress);
            }
        } else if status != Status::Solved && !self.is_finished() {
            return Err(Refusal::RoomInProgress);
        }
        player.board.as_ref().ok_or(Refusal::NotStarted)
    }

    /// Calls off a duel that is in its grace, and otherwise gives up a game, which must be running.
    pub(super) fn walk_away(&mut self, index: usize) -> Result<(), Refusal> {
        if self.is_in_grace() {
            self.phase = Phase::CalledOff(CallOff::Left);
            return Ok(());
        }
        self.running_board(&self.players[index])?;
        self.players[index].board.iter_mut().try_for_each(Board::give_up)
    }

    pub(super) fn count_guess(&mut self, index: usize, guess: Code, now: Moment) {
        let player = &mut self.players[index];
        if let (Some(board), Phase::Playing { started_at, .. }) = (&mut player.board, self.phase) {
            board.count_guess(guess);
            if board.status() == Status::Solved {
                player.solved_after = Some(now.since(started_at.max(player.joined_at)));
            }
        }
    }

    fn running_board<'a>(&self, player: &'a Player) -> Result<&'a Board, Refusal> {
        match (self.status_of(player), &player.board) {
            (Status::Playing, Some(board)) => Ok(board),
            (Status::Waiting, _) => Err(Refusal::NotStarted),
            (ended, _) => Err(Refusal::GameOver(ended)),
        }
    }

    fn with_secret_if_due(&self, board: &Board, verdict: Verdict) -> Verdict {
        if self.kind.tells_losers_at_once() { board.with_secret_if_lost(verdict) } else { verdict }
    }
}
