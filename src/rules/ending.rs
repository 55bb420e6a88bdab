//! What a game adds to its player's results, and to their scorecards in leagues.

use std::num::NonZeroU16;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::ids::{GameId, PlayerId};
use crate::rules::{
    Board, Code, Date, Game, LeagueRound, Level, Mode, PuzzleTry, Room, Rules, Seat, Status,
};

/// What a game or a room owes to one player. Delivering it twice counts it once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub player: PlayerId,
    pub game: GameId,
    pub at: Moment,
    pub ending: Ending,
}

/// How a game has ended for its player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Played(GameResult),
    /// A racer's game counts as played when it ends. This follows when the race finishes, and
    /// adds the outcome and the secret.
    RaceFinished(GameResult),
    /// The game is gone, or has ended with nothing to count.
    Void,
    /// A daily game was deleted or expired after a guess. Its date is used up, or leaving it would
    /// be a way to try again.
    Forfeited(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Solo,
    Daily(Date),
    /// A game on a puzzle that has closed.
    Practice(Date),
    Race,
    Duel,
    Computer(Level),
    League(LeagueRound),
}

/// A [`GameKind`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KindName {
    Solo,
    Daily,
    Practice,
    Race,
    Duel,
    Computer,
    League,
    /// A client reads an unknown kind as this.
    #[serde(other)]
    Unknown,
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
    /// This comes with the outcome. Release 1.2 did not keep it.
    pub standing: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    /// As in the room's own standings, which give none to a player who has not solved it.
    pub rank: Option<u16>,
    pub players: u16,
}

impl Ending {
    /// A game outside a room that will not be played any further.
    pub fn of_game(game: &Game, ended_at: Moment) -> Self {
        let board = game.board();
        match game.puzzle_date() {
            _ if game.has_chosen_secret() => Self::Void,
            _ if board.status().has_ended() => Self::Played(GameResult {
                hints_used: game.hints_used(),
                secret: game.revealed_secret(),
                ..GameResult::of_board(GameKind::of_game(game), board, ended_at)
            }),
            Some(date) if board.attempts() > 0 => Self::Forfeited(date),
            _ => Self::Void,
        }
    }

    /// A seat whose game [has counted](Room::has_counted).
    pub fn of_seat(room: &Room, seat: &Seat) -> Self {
        let (kind, status) = (GameKind::of_room(room), room.status_of(seat));
        let never_raced =
            kind == GameKind::Race && status == Status::Stopped && seat.attempts() == 0;
        match &seat.board {
            Some(board) if room.called_off().is_none() && !never_raced => {
                Self::Played(GameResult {
                    status,
                    secret: room.revealed_board(seat).ok().map(Board::secret),
                    outcome: room.is_finished().then(|| outcome_of(seat, room, kind)),
                    standing: room.is_finished().then(|| Standing {
                        rank: room.rank_of(seat).map(|rank| rank as u16),
                        players: room.seats.len() as u16,
                    }),
                    ..GameResult::of_board(kind, board, room.changed_at)
                })
            }
            _ => Self::Void,
        }
    }

    /// What a calendar or a scorecard notes: the attempts that it was solved in, or else 0.
    pub fn mark(&self) -> Option<u16> {
        match self {
            Self::Played(result) | Self::RaceFinished(result) => {
                Some(result.solved_in().unwrap_or(0))
            }
            Self::Forfeited(_) => Some(0),
            Self::Void => None,
        }
    }
}

impl GameKind {
    pub fn of_game(game: &Game) -> Self {
        match (game.puzzle_try(), game.round()) {
            (Some(PuzzleTry::Daily(date)), _) => Self::Daily(date),
            (Some(PuzzleTry::Practice(date)), _) => Self::Practice(date),
            (None, Some(round)) => Self::League(round),
            (None, None) => Self::Solo,
        }
    }

    pub fn of_room(room: &Room) -> Self {
        match room.kind.mode() {
            Mode::Race { .. } | Mode::OpenRace => Self::Race,
            Mode::Duel { .. } | Mode::Match => Self::Duel,
            Mode::ComputerDuel { level } => Self::Computer(level),
        }
    }

    pub fn name(self) -> KindName {
        match self {
            Self::Solo => KindName::Solo,
            Self::Daily(_) => KindName::Daily,
            Self::Practice(_) => KindName::Practice,
            Self::Race => KindName::Race,
            Self::Duel => KindName::Duel,
            Self::Computer(_) => KindName::Computer,
            Self::League(_) => KindName::League,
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

    fn of_board(kind: GameKind, board: &Board, finished_at: Moment) -> Self {
        Self {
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
            standing: None,
        }
    }
}
