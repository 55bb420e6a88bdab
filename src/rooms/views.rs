//! What clients see of a room and of a game in it, without what they may not know yet.

use crate::api::{
    GameView, PublicTurnView, RoomMode, RoomStatus, RoomView, SeatView, Start, TurnView,
};
use crate::clock::Moment;
use crate::ids::{GameId, RoomCode};
use crate::rules::{Board, Kind, Phase, Refusal, Room, Seat, Starter, Status, Turn};
use crate::store::records::StoredRoom;

/// A player's game in a room, for whoever has its id.
pub fn game_view(id: GameId, stored: &StoredRoom) -> Result<GameView, Refusal> {
    let (room, seat) = (&stored.room, stored.room.seat_with(id)?);
    let side = room.kind.duel().and_then(|duel| duel.side_of(seat));
    Ok(GameView {
        id: id.expose().to_string(),
        status: room.status_of(seat),
        rules: room.options.rules.into(),
        max_attempts: Some(room.options.max_attempts),
        attempts: seat.attempts(),
        hints_used: 0,
        history: seat.board.as_ref().map(TurnView::history_of).unwrap_or_default(),
        created_at: seat.joined_at.to_string(),
        expires_at: stored.expires_at.to_string(),
        secret: room.revealed_board(seat).ok().map(|board| board.secret().to_string()),
        daily: None,
        practice: false,
        league: None,
        round: None,
        room: Some(room.code.expose()),
        seat: Some(seat.number),
        can_guess: Some(room.can_guess(seat)),
        own_secret: side.map(|side| side.secret.to_string()),
    })
}

/// All that a spectator sees, in a reply or in an event.
pub fn room_view(StoredRoom { room, expires_at, .. }: &StoredRoom, now: Moment) -> RoomView {
    let options = room.options;
    let (mode, start, computer, chosen_secret) = match room.kind {
        Kind::Race { secret, starter: Starter::HostOrPlayer } => {
            (RoomMode::Race, Some(Start::Player), None, secret.chosen)
        }
        Kind::Race { secret, starter: Starter::Host } => {
            (RoomMode::Race, Some(Start::Host), None, secret.chosen)
        }
        Kind::OpenRace { secret } => (RoomMode::Race, Some(Start::Now), None, secret.chosen),
        Kind::Duel { .. } | Kind::Match { .. } => (RoomMode::Duel, None, None, false),
        Kind::ComputerDuel { level, .. } => (RoomMode::Duel, None, Some(level), false),
    };
    RoomView {
        code: room.code.expose(),
        mode,
        status: match room.phase {
            Phase::Waiting => RoomStatus::Waiting,
            Phase::Playing { .. } => RoomStatus::Playing,
            Phase::Finished { .. } | Phase::CalledOff(_) => RoomStatus::Finished,
        },
        revision: room.revision,
        round: room.chain.round,
        rules: options.rules.into(),
        max_attempts: options.max_attempts,
        time_limit: options.time_limit,
        grace: room.kind.grace(),
        start,
        computer,
        quick_match: room.kind.quick_match().is_some(),
        chosen_secret,
        locked: room.locked,
        called_off: room.called_off().is_some(),
        call_off_reason: room.called_off(),
        ms_left: room.deadline().map(|deadline| deadline.since(now).as_millis() as u64),
        next_room: room.next_room().map(RoomCode::expose),
        expires_at: expires_at.to_string(),
        players: room.seats.iter().map(|seat| seat_view(room, seat)).collect(),
        seats: None,
        link: None,
    }
}

fn seat_view(room: &Room, seat: &Seat) -> SeatView {
    // Until the opponent has moved too, nothing here may depend on what a duel's player guessed.
    let hides_last_move = room.is_ahead(seat) && !room.is_finished();
    let shown_turns = seat.attempts() - u16::from(hides_last_move);
    // In a race a rival's guess, with its score, would be a free attempt at the same secret.
    let shows_guesses = room.kind.is_duel() || room.is_finished();
    let turn_view = |(attempt, Turn { guess, score }): (u16, Turn)| PublicTurnView {
        attempt,
        guess: shows_guesses.then(|| guess.to_string()),
        ball: score.ball,
        strike: score.strike,
    };
    let history = seat.board.iter().flat_map(Board::history);
    let status = if hides_last_move { Status::Playing } else { room.status_of(seat) };
    let solved_after = seat.solved_after.filter(|_| status == Status::Solved);
    SeatView {
        seat: seat.number,
        name: seat.name.as_str().to_owned(),
        computer: room.is_computer(seat),
        status,
        attempts: seat.attempts(),
        elapsed_ms: solved_after.map(|time| time.as_millis() as u64),
        rank: room.rank_of(seat),
        wins: room.wins_of(seat),
        history: (1..=shown_turns).zip(history).map(turn_view).collect(),
        secret: (room.is_finished())
            .then(|| seat.board.as_ref().map(|board| board.secret().to_string())),
    }
}
