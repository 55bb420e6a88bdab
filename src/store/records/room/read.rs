//! Restores a room from its stored format. `None` means that no play could have led to it.

use std::num::NonZeroU32;
use std::time::Duration;

use super::StoredRoom;
use super::format::*;
use crate::rules::{
    CallOff, Duel, Ending, Kind, Phase, QuickMatch, RematchChain, Report, Room, RoomOptions,
    RoomSecret, Rules, Seat, Side, Starter, Status,
};
use crate::store::records::board::{restore_board, restore_code, restore_codes, restore_optional};

impl RoomFormat {
    pub fn restore(self) -> Option<StoredRoom> {
        let rules = self.rules;
        let options =
            RoomOptions { rules, max_attempts: self.max_attempts, time_limit: self.time_limit };
        let seats = self.players.iter().map(|p| p.restore(options, self.secret_sought_by(p)));
        let room = Room {
            code: self.code,
            host_key: self.host_key,
            kind: self.restore_kind(rules)?,
            options,
            chain: self.series.restore(),
            phase: self.phase,
            locked: self.locked,
            seats: seats.collect::<Option<_>>()?,
            barred: self.barred.clone(),
            last_seat: self.last_seat,
            revision: self.revision,
            changed_at: self.changed_at_ms,
        };
        let is_sound = (1..=VERSION).contains(&self.version) && is_possible(&room);
        is_sound.then_some(StoredRoom {
            room,
            maker: self.maker,
            owed: self.owed.iter().map(ReportFormat::restore).collect::<Option<_>>()?,
            is_gone: self.gone,
            expires_at: self.expires_at_ms,
        })
    }

    fn restore_kind(&self, rules: Rules) -> Option<Kind> {
        match &self.mode {
            ModeFormat::Race { .. } if self.has_fields_of_a_duel() => None,
            ModeFormat::Race { start, secret, chosen_secret } => {
                let secret =
                    RoomSecret { code: restore_code(rules, secret)?, chosen: *chosen_secret };
                Some(match start {
                    StartFormat::Player => Kind::Race { secret, starter: Starter::HostOrPlayer },
                    StartFormat::Host => Kind::Race { secret, starter: Starter::Host },
                    StartFormat::Now => Kind::OpenRace { secret },
                })
            }
            ModeFormat::Duel { computer: None, computer_guesses, grace } => {
                let (duel, grace) = (self.restore_duel(rules)?, grace.map_or(0, NonZeroU32::get));
                computer_guesses.is_empty().then_some(Kind::Duel { duel, grace })
            }
            ModeFormat::Match { home, spare_keys } => {
                let quick_match = QuickMatch { home: *home, spare_keys: spare_keys.clone() };
                Some(Kind::Match { duel: self.restore_duel(rules)?, quick_match })
            }
            ModeFormat::Duel { computer: Some(_), grace: Some(_), .. } => None,
            ModeFormat::Duel { computer: Some(level), computer_guesses, grace: None } => {
                let guesses = restore_codes(rules, computer_guesses)?;
                Some(Kind::ComputerDuel { duel: self.restore_duel(rules)?, level: *level, guesses })
            }
        }
    }

    fn restore_duel(&self, rules: Rules) -> Option<Duel> {
        let sides = self.players.iter().map(|seat| seat.side(rules)).collect::<Option<_>>()?;
        Some(Duel { sides, invited: self.series.invited.clone(), began_slowly: self.began_slowly })
    }

    fn has_fields_of_a_duel(&self) -> bool {
        let has_side = |seat: &SeatFormat| seat.own_secret.is_some() || seat.invitation.is_some();
        self.began_slowly || self.series.invited.is_some() || self.players.iter().any(has_side)
    }

    fn secret_sought_by(&self, seat: &SeatFormat) -> Option<&str> {
        match &self.mode {
            ModeFormat::Race { secret, .. } => Some(secret),
            ModeFormat::Duel { .. } | ModeFormat::Match { .. } => {
                self.players.iter().find(|other| other.seat != seat.seat)?.own_secret.as_deref()
            }
        }
    }
}

/// Checks what the room's parts must agree on, which each part cannot check alone.
fn is_possible(room: &Room) -> bool {
    let seats: Vec<_> = room.seats.iter().map(|seat| seat.number).collect();
    let suits_its_kind = match &room.kind {
        Kind::Race { .. } | Kind::OpenRace { .. } => room.called_off().is_none(),
        Kind::Duel { grace, .. } => is_possible_duel(room) && *grace <= RoomOptions::MAX_TIME_LIMIT,
        Kind::Match { quick_match, .. } => {
            is_possible_duel(room) && quick_match.spare_keys.len() <= QuickMatch::MAX_SPARE_KEYS
        }
        // The computer's game is worked out when its opponent joins.
        Kind::ComputerDuel { guesses, .. } => {
            is_possible_duel(room) && guesses.is_empty() == (seats.len() < 2)
        }
    };
    suits_its_kind
        && room.options.max_attempts.get() <= RoomOptions::MAX_ATTEMPTS
        && room.options.time_limit <= RoomOptions::MAX_TIME_LIMIT
        && seats.len() <= room.kind.mode().seats()
        && seats.is_sorted_by(|earlier, later| earlier < later)
        && seats.iter().all(|number| (1..=room.last_seat).contains(number))
}

fn is_possible_duel(room: &Room) -> bool {
    match (&room.seats[..], room.phase) {
        ([one, other], Phase::Playing { .. } | Phase::Finished { .. }) => {
            one.attempts().abs_diff(other.attempts()) <= 1
        }
        ([one, other], Phase::CalledOff(CallOff::NoShow | CallOff::Left)) => {
            room.is_in_grace() && one.attempts().abs_diff(other.attempts()) <= 1
        }
        (
            [] | [_],
            Phase::Waiting | Phase::Finished { .. } | Phase::CalledOff(CallOff::Declined),
        ) => true,
        ([] | [_], Phase::CalledOff(CallOff::Left | CallOff::Unmatched)) => room.is_offer(),
        _ => false,
    }
}

impl ReportFormat {
    fn restore(&self) -> Option<Report> {
        let ending = match &self.ending {
            EndingFormat::Played(result) => Ending::Played(result.restore()?),
            EndingFormat::RaceFinished(result) => Ending::RaceFinished(result.restore()?),
            EndingFormat::Void => Ending::Void,
        };
        Some(Report { player: self.player, game: self.game, at: self.at_ms, ending })
    }
}

impl ChainFormat {
    fn restore(&self) -> RematchChain {
        let Self { round, next_code, next_is_made, .. } = *self;
        let (wins, kept_names) = (self.wins.clone(), self.kept_names.clone());
        RematchChain { round, wins, kept_names, next_code, next_is_made }
    }
}

impl SeatFormat {
    fn restore(&self, options: RoomOptions, secret_sought: Option<&str>) -> Option<Seat> {
        let (rules, limit) = (options.rules, Some(options.max_attempts));
        let board = restore_optional(secret_sought, |secret| {
            restore_board(rules, limit, secret, &self.guesses, self.gave_up)
        })?;
        let has_solved = board.as_ref().is_some_and(|board| board.status() == Status::Solved);
        let has_moved = self.gave_up || !self.guesses.is_empty();
        let is_possible =
            has_solved == self.solved_after_ms.is_some() && (board.is_some() || !has_moved);
        is_possible.then_some(Seat {
            number: self.seat,
            name: self.name.clone(),
            game_id: self.game_id,
            join_key: self.join_key.clone(),
            owner: self.owner,
            wins_before: self.wins_before,
            joined_at: self.joined_at_ms,
            board,
            solved_after: self.solved_after_ms.map(Duration::from_millis),
        })
    }

    fn side(&self, rules: Rules) -> Option<Side> {
        let secret = restore_code(rules, self.own_secret.as_ref()?)?;
        Some(Side { seat: self.seat, secret, invitation: self.invitation })
    }
}
