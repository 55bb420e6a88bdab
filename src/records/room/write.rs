use super::StoredRoom;
use super::format::*;
use crate::clock::Moment;
use crate::ids::GameId;
use crate::records::board::{RulesFormat, texts_of};
use crate::rules::{Level, Phase, Player, Room, Series, Start, Status};

impl RoomFormat {
    pub fn of(StoredRoom { room, expires_at }: &StoredRoom) -> Self {
        Self {
            version: VERSION,
            code: room.code.expose(),
            host_key: room.host_key.expose(),
            mode: mode_of(room),
            rules: RulesFormat::of(room.options.rules),
            max_attempts: room.options.max_attempts,
            time_limit: room.options.time_limit,
            series: series_of(&room.series),
            phase: phase_of(room.phase),
            players: room.players.iter().map(player_of).collect(),
            last_seat: room.last_seat,
            revision: room.revision,
            changed_at_ms: room.changed_at.millis(),
            expires_at_ms: expires_at.millis(),
        }
    }
}

fn mode_of(room: &Room) -> ModeFormat {
    match room.options.mode.start().zip(room.race_secret) {
        Some((start, secret)) => ModeFormat::Race {
            start: match start {
                Start::Player => StartFormat::Player,
                Start::Host => StartFormat::Host,
                Start::Now => StartFormat::Now,
            },
            secret: secret.code.to_string(),
            chosen_secret: secret.chosen,
        },
        None => ModeFormat::Duel {
            computer: room.options.mode.computer().map(|level| match level {
                Level::Easy => LevelFormat::Easy,
                Level::Normal => LevelFormat::Normal,
                Level::Perfect => LevelFormat::Perfect,
            }),
            computer_guesses: texts_of(&room.computer_guesses),
        },
    }
}

fn series_of(series: &Series) -> SeriesFormat {
    SeriesFormat {
        round: series.round,
        wins: series.wins.iter().map(|(name, wins)| (name.as_str().to_owned(), *wins)).collect(),
        invited: series.invited.as_ref().map(|ids| ids.iter().copied().map(text_of).collect()),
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
    }
}

fn player_of(player: &Player) -> PlayerFormat {
    let board = player.board.as_ref();
    PlayerFormat {
        seat: player.seat,
        name: player.name.as_str().to_owned(),
        game_id: player.game_id.map(text_of),
        join_key: player.join_key.as_ref().map(|key| key.expose().to_owned()),
        invitation: player.invitation.map(text_of),
        wins_before: player.wins_before,
        joined_at_ms: player.joined_at.millis(),
        own_secret: player.own_secret.map(|secret| secret.to_string()),
        guesses: board.map_or_else(Vec::new, |board| texts_of(board.guesses())),
        gave_up: board.is_some_and(|board| board.status() == Status::GaveUp),
        solved_after_ms: player.solved_after.map(|time| time.as_millis() as u64),
    }
}

fn text_of(id: GameId) -> String {
    id.expose().to_string()
}
