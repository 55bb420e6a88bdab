//! Each function here returns `None` for something that no play could have led to.

use std::time::Duration;

use super::StoredRoom;
use super::format::*;
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, JoinKey, RoomCode};
use crate::records::board::{restore_board, restore_code, restore_optional};
use crate::rules::{
    Level, Mode, Name, Phase, Player, Room, RoomOptions, RoomSecret, Series, Start, Status,
};

impl RoomFormat {
    pub fn restore(self) -> Option<StoredRoom> {
        let rules = self.rules.restore()?;
        let options = RoomOptions {
            mode: self.mode.restore(),
            rules,
            max_attempts: self.max_attempts,
            time_limit: self.time_limit,
        };
        let (race_secret, computer_guesses) = match &self.mode {
            ModeFormat::Race { secret, chosen_secret, .. } => {
                let code = restore_code(rules, secret)?;
                (Some(RoomSecret { code, chosen: *chosen_secret }), &[][..])
            }
            ModeFormat::Duel { computer_guesses, .. } => (None, &computer_guesses[..]),
        };
        let players = self.players.iter().map(|p| p.restore(options, self.secret_sought_by(p)));
        let room = Room {
            code: RoomCode::parse(&self.code)?,
            host_key: HostKey::parse(&self.host_key)?,
            options,
            series: self.series.restore()?,
            phase: self.phase.restore()?,
            race_secret,
            computer_guesses: (computer_guesses.iter())
                .map(|guess| restore_code(rules, guess))
                .collect::<Option<_>>()?,
            players: players.collect::<Option<_>>()?,
            last_seat: self.last_seat,
            revision: self.revision,
            changed_at: Moment::from_millis(self.changed_at_ms)?,
        };
        let expires_at = Moment::from_millis(self.expires_at_ms)?;
        (self.version == VERSION && is_possible(&room)).then_some(StoredRoom { room, expires_at })
    }

    fn secret_sought_by(&self, player: &PlayerFormat) -> Option<&str> {
        match &self.mode {
            ModeFormat::Race { secret, .. } => Some(secret),
            ModeFormat::Duel { .. } => {
                self.players.iter().find(|other| other.seat != player.seat)?.own_secret.as_deref()
            }
        }
    }
}

/// Checks what the room's parts must agree on, which each part cannot check alone.
fn is_possible(room: &Room) -> bool {
    let RoomOptions { mode, max_attempts, time_limit, .. } = room.options;
    let seats: Vec<_> = room.players.iter().map(|player| player.seat).collect();
    let is_possible_duel = match (&room.players[..], room.phase) {
        ([one, other], Phase::Playing { .. } | Phase::Finished { .. }) => {
            one.attempts().abs_diff(other.attempts()) <= 1
                && mode.computer().is_some() != room.computer_guesses.is_empty()
        }
        ([] | [_], Phase::Waiting | Phase::Finished { .. }) => room.computer_guesses.is_empty(),
        _ => false,
    };
    max_attempts.get() <= RoomOptions::MAX_ATTEMPTS
        && time_limit <= RoomOptions::MAX_TIME_LIMIT
        && seats.len() <= mode.seats()
        && seats.is_sorted_by(|earlier, later| earlier < later)
        && seats.iter().all(|seat| (1..=room.last_seat).contains(seat))
        && (!mode.is_duel() || is_possible_duel)
}

impl ModeFormat {
    fn restore(&self) -> Mode {
        match self {
            Self::Race { start, .. } => Mode::Race {
                start: match start {
                    StartFormat::Player => Start::Player,
                    StartFormat::Host => Start::Host,
                    StartFormat::Now => Start::Now,
                },
            },
            Self::Duel { computer, .. } => Mode::Duel {
                computer: computer.as_ref().map(|level| match level {
                    LevelFormat::Easy => Level::Easy,
                    LevelFormat::Normal => Level::Normal,
                    LevelFormat::Perfect => Level::Perfect,
                }),
            },
        }
    }
}

impl SeriesFormat {
    fn restore(&self) -> Option<Series> {
        let parse_ids = |ids: &Vec<String>| ids.iter().map(|id| GameId::parse(id)).collect();
        Some(Series {
            round: self.round,
            wins: self.wins.iter().map(|(name, wins)| (Name::trusted(name), *wins)).collect(),
            invited: restore_optional(self.invited.as_ref(), parse_ids)?,
            next_code: RoomCode::parse(&self.next_code)?,
            next_is_made: self.next_is_made,
        })
    }
}

impl PhaseFormat {
    fn restore(&self) -> Option<Phase> {
        Some(match *self {
            Self::Waiting => Phase::Waiting,
            Self::Playing { started_at_ms, deadline_ms } => Phase::Playing {
                started_at: Moment::from_millis(started_at_ms)?,
                deadline: restore_optional(deadline_ms, Moment::from_millis)?,
            },
            Self::Finished { at_deadline } => Phase::Finished { at_deadline },
        })
    }
}

impl PlayerFormat {
    fn restore(&self, options: RoomOptions, secret_sought: Option<&str>) -> Option<Player> {
        let (rules, limit) = (options.rules, Some(options.max_attempts));
        let board = restore_optional(secret_sought, |secret| {
            restore_board(rules, limit, secret, &self.guesses, self.gave_up)
        })?;
        let has_solved = board.as_ref().is_some_and(|board| board.status() == Status::Solved);
        let has_moved = self.gave_up || !self.guesses.is_empty();
        let is_possible = has_solved == self.solved_after_ms.is_some()
            && options.mode.is_duel() == self.own_secret.is_some()
            && (board.is_some() || !has_moved);
        is_possible.then_some(Player {
            seat: self.seat,
            name: Name::trusted(&self.name),
            game_id: restore_optional(self.game_id.as_deref(), GameId::parse)?,
            join_key: restore_optional(self.join_key.as_deref(), JoinKey::parse)?,
            invitation: restore_optional(self.invitation.as_deref(), GameId::parse)?,
            wins_before: self.wins_before,
            joined_at: Moment::from_millis(self.joined_at_ms)?,
            own_secret: restore_optional(self.own_secret.as_deref(), |t| restore_code(rules, t))?,
            board,
            solved_after: self.solved_after_ms.map(Duration::from_millis),
        })
    }
}
