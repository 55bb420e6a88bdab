//! Turns a room into its stored format.

use std::num::NonZeroU32;

use super::StoredRoom;
use super::format::*;
use crate::rules::{Duel, Ending, Kind, RematchChain, Report, RoomSecret, Seat, Starter, Status};
use crate::store::records::board::texts_of;
use crate::store::records::result::ResultFormat;

impl RoomFormat {
    pub fn of(StoredRoom { room, maker, owed, is_gone, expires_at }: &StoredRoom) -> Self {
        let duel = room.kind.duel();
        Self {
            version: VERSION,
            code: room.code,
            host_key: room.host_key,
            mode: mode_of(&room.kind),
            rules: room.options.rules,
            max_attempts: room.options.max_attempts,
            time_limit: room.options.time_limit,
            series: chain_of(room.chain.clone(), duel),
            phase: room.phase,
            locked: room.locked,
            began_slowly: duel.is_some_and(|duel| duel.began_slowly),
            players: room.seats.iter().map(|seat| seat_of(seat, duel)).collect(),
            barred: room.barred.clone(),
            last_seat: room.last_seat,
            revision: room.revision,
            changed_at_ms: room.changed_at,
            expires_at_ms: *expires_at,
            maker: *maker,
            owed: owed.iter().map(report_of).collect(),
            gone: *is_gone,
        }
    }
}

fn report_of(report: &Report) -> ReportFormat {
    let ending = match &report.ending {
        Ending::Played(result) => EndingFormat::Played(ResultFormat::of(result)),
        Ending::RaceFinished(result) => EndingFormat::RaceFinished(ResultFormat::of(result)),
        // Only a daily game can be forfeited.
        Ending::Void | Ending::Forfeited(_) => EndingFormat::Void,
    };
    ReportFormat { player: report.player, game: report.game, at_ms: report.at, ending }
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
        Kind::Match { quick_match, .. } => {
            ModeFormat::Match { home: quick_match.home, spare_keys: quick_match.spare_keys.clone() }
        }
        Kind::ComputerDuel { level, guesses, .. } => ModeFormat::Duel {
            computer: Some(*level),
            computer_guesses: texts_of(guesses),
            grace: None,
        },
    }
}

fn chain_of(chain: RematchChain, duel: Option<&Duel>) -> ChainFormat {
    let RematchChain { round, wins, kept_names, next_code, next_is_made } = chain;
    let invited = duel.and_then(|duel| duel.invited.clone());
    ChainFormat { round, wins, kept_names, invited, next_code, next_is_made }
}

fn seat_of(seat: &Seat, duel: Option<&Duel>) -> SeatFormat {
    let board = seat.board.as_ref();
    let side = duel.and_then(|duel| duel.side_of(seat));
    SeatFormat {
        seat: seat.number,
        name: seat.name.clone(),
        game_id: seat.game_id,
        join_key: seat.join_key.clone(),
        owner: seat.owner,
        invitation: side.and_then(|side| side.invitation),
        wins_before: seat.wins_before,
        joined_at_ms: seat.joined_at,
        own_secret: side.map(|side| side.secret.to_string()),
        guesses: board.map_or_else(Vec::new, |board| texts_of(board.guesses())),
        gave_up: board.is_some_and(|board| board.status() == Status::GaveUp),
        solved_after_ms: seat.solved_after.map(|time| time.as_millis() as u64),
    }
}
