//! What a game adds to its player's results, and to their scorecards in leagues.

use std::num::NonZeroU16;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Board, Code, Date, Game, LeagueRound, Level, Mode, Room, Rules, Seat, Status};

/// How a listed game stands. A player and a scorecard count the game from this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Running {
        kind: GameKind,
        attempts: u16,
    },
    Ended(GameResult),
    /// The game is gone, or has ended with nothing to count.
    Void,
    /// A daily game was deleted after a guess. Its date is used up, or deleting would be a retry.
    Forfeited(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Solo,
    Daily(Date),
    Race,
    Duel,
    Computer(Level),
    League(LeagueRound),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameId,
    pub kind: GameKind,
    pub finished_at: Moment,
    pub status: Status,
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub hints_used: u16,
    pub attempts: u16,
    /// The first [`GameResult::MAX_GUESSES`] of them.
    pub guesses: Arc<[Code]>,
    /// This is there only once the game itself shows it.
    pub secret: Option<Code>,
    /// Only a room that has finished gives one.
    pub outcome: Option<Outcome>,
    /// The game's race still runs.
    pub awaits_finish: bool,
}

impl Progress {
    pub fn of_game(id: GameId, game: &Game, changed_at: Moment) -> Self {
        let board = game.board();
        let kind = match (game.puzzle_date(), game.round()) {
            (Some(date), _) => GameKind::Daily(date),
            (None, Some(round)) => GameKind::League(round),
            (None, None) => GameKind::Solo,
        };
        if !board.status().has_ended() {
            return Self::Running { kind, attempts: board.attempts() };
        }
        Self::Ended(GameResult {
            hints_used: game.hints_used(),
            secret: game.revealed_secret(),
            ..GameResult::of_board(id, kind, board, changed_at)
        })
    }

    pub fn of_deleted_game(id: GameId, game: &Game, changed_at: Moment) -> Self {
        match Self::of_game(id, game, changed_at) {
            Self::Running { kind: GameKind::Daily(date), attempts: 1.. } => Self::Forfeited(date),
            Self::Running { .. } => Self::Void,
            ended => ended,
        }
    }

    pub fn of_seat(id: GameId, room: &Room, seat: &Seat) -> Self {
        let status = room.status_of(seat);
        let (kind, has_ended) = match room.kind.mode() {
            // A racer's game counts when it ends, because the race itself may never finish.
            Mode::Race { .. } | Mode::OpenRace => (GameKind::Race, status.has_ended()),
            Mode::Duel { .. } | Mode::Match => (GameKind::Duel, room.is_finished()),
            Mode::ComputerDuel { level } => (GameKind::Computer(level), room.is_finished()),
        };
        if !has_ended {
            return Self::Running { kind, attempts: seat.attempts() };
        }
        let never_raced =
            kind == GameKind::Race && status == Status::Stopped && seat.attempts() == 0;
        match &seat.board {
            Some(board) if room.called_off().is_none() && !never_raced => Self::Ended(GameResult {
                status,
                secret: room.revealed_board(seat).ok().map(Board::secret),
                outcome: room.is_finished().then(|| outcome_of(seat, room, kind)),
                awaits_finish: !room.is_finished(),
                ..GameResult::of_board(id, kind, board, room.changed_at)
            }),
            _ => Self::Void,
        }
    }
}

fn outcome_of(seat: &Seat, room: &Room, kind: GameKind) -> Outcome {
    let is_level_duel = kind != GameKind::Race && room.winners().len() != 1;
    match room.rank_of(seat) {
        _ if is_level_duel => Outcome::Drawn,
        Some(1) => Outcome::Won,
        _ => Outcome::Lost,
    }
}

impl GameResult {
    /// Only a solo game can have more.
    pub const MAX_GUESSES: usize = 100;

    pub fn solved_in(&self) -> Option<u16> {
        (self.status == Status::Solved).then_some(self.attempts)
    }

    fn of_board(game: GameId, kind: GameKind, board: &Board, finished_at: Moment) -> Self {
        Self {
            game,
            kind,
            finished_at,
            status: board.status(),
            rules: board.rules(),
            max_attempts: board.max_attempts(),
            hints_used: 0,
            attempts: board.attempts(),
            guesses: board.guesses().iter().copied().take(Self::MAX_GUESSES).collect(),
            secret: None,
            outcome: None,
            awaits_finish: false,
        }
    }
}
