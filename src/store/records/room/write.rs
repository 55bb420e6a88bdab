use std::num::NonZeroU32;

use super::StoredRoom;
use super::format::*;
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{CallOff, Duel, Kind, Phase, RematchChain, RoomSecret, Seat, Starter, Status};
use crate::store::records::board::{RulesFormat, texts_of};
use crate::store::records::level::LevelFormat;

impl RoomFormat {
    pub fn of(StoredRoom { room, expires_at }: &StoredRoom) -> Self {
        let duel = room.kind.duel();
        Self {
            version: VERSION,
            code: room.code.expose(),
            host_key: room.host_key.expose(),
            mode: mode_of(&room.kind),
            rules: RulesFormat::of(room.options.rules),
            max_attempts: room.options.max_attempts,
            time_limit: room.options.time_limit,
            series: series_of(&room.chain, duel),
            phase: phase_of(room.phase),
            locked: room.locked,
            players: room.seats.iter().map(|seat| seat_of(seat, duel)).collect(),
            last_seat: room.last_seat,
            revision: room.revision,
            changed_at_ms: room.changed_at.millis(),
            expires_at_ms: expires_at.millis(),
        }
    }
}

fn mode_of(kind: &Kind) -> ModeFormat {
    let race = |start, secret: &RoomSecret| ModeFormat::Race {
        start,
        secret: secret.code.to_string(),
        chosen_secret: secret.chosen,
    };
    match kind {
        Kind::Race { secret, starter: Starter::HostOrPlayer } => race(StartFormat::Player, secret),
        Kind::Race { secret, starter: Starter::Host } => race(StartFormat::Host, secret),
        Kind::OpenRace { secret } => race(StartFormat::Now, secret),
        Kind::Duel { grace, .. } => ModeFormat::Duel {
            computer: None,
            computer_guesses: Vec::new(),
            grace: NonZeroU32::new(*grace),
        },
        Kind::Match { quick_match, .. } => ModeFormat::Match {
            home: quick_match.home.map(text_of),
            spare_keys: quick_match.spare_keys.iter().map(|key| key.expose().to_owned()).collect(),
        },
        Kind::ComputerDuel { level, guesses, .. } => ModeFormat::Duel {
            computer: Some(LevelFormat::of(*level)),
            computer_guesses: texts_of(guesses),
            grace: None,
        },
    }
}

fn series_of(series: &RematchChain, duel: Option<&Duel>) -> SeriesFormat {
    let invited = duel.and_then(|duel| duel.invited.as_ref());
    SeriesFormat {
        round: series.round,
        wins: series.wins.iter().map(|(name, wins)| (name.as_str().to_owned(), *wins)).collect(),
        kept_names: (series.kept_names.iter())
            .map(|(name, id)| (name.as_str().to_owned(), id.expose()))
            .collect(),
        invited: invited.map(|ids| ids.iter().copied().map(text_of).collect()),
        next_code: series.next_code.expose(),
        next_is_made: series.next_is_made,
    }
}

fn phase_of(phase: Phase) -> PhaseFormat {
    match phase {
        Phase::Waiting => PhaseFormat::Waiting,
        Phase::Playing { started_at, deadline } => PhaseFormat::Playing {
            started_at_ms: started_at.millis(),
            deadline_ms: deadline.map(Moment::millis),
        },
        Phase::Finished { at_deadline } => PhaseFormat::Finished { at_deadline },
        Phase::CalledOff(reason) => PhaseFormat::CalledOff(match reason {
            CallOff::NoShow => CallOffFormat::NoShow,
            CallOff::Left => CallOffFormat::Left,
            CallOff::Declined => CallOffFormat::Declined,
            CallOff::Unmatched => CallOffFormat::Unmatched,
        }),
    }
}

fn seat_of(seat: &Seat, duel: Option<&Duel>) -> SeatFormat {
    let board = seat.board.as_ref();
    let side = duel.and_then(|duel| duel.side_of(seat));
    SeatFormat {
        seat: seat.number,
        name: seat.name.as_str().to_owned(),
        game_id: seat.game_id.map(text_of),
        join_key: seat.join_key.as_ref().map(|key| key.expose().to_owned()),
        owner: seat
            .owner
            .map(|owner| OwnerFormat { player: owner.player.expose(), game: text_of(owner.game) }),
        invitation: side.and_then(|side| side.invitation).map(text_of),
        wins_before: seat.wins_before,
        joined_at_ms: seat.joined_at.millis(),
        own_secret: side.map(|side| side.secret.to_string()),
        guesses: board.map_or_else(Vec::new, |board| texts_of(board.guesses())),
        gave_up: board.is_some_and(|board| board.status() == Status::GaveUp),
        solved_after_ms: seat.solved_after.map(|time| time.as_millis() as u64),
    }
}

fn text_of(id: GameId) -> String {
    id.expose().to_string()
}
