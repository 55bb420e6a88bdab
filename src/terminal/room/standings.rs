//! Shows a room's standings, its winner and the running score across rematches.

use super::countdown::clock_face;
use crate::api::{PublicTurnView, RoomView, SeatView};
use crate::terminal::console::{Closed, Colour};
use crate::terminal::session::Session;
use crate::terminal::words::{GameLine, Phrase, RoomLine};

/// With more seats than this, a line for each guess would bury the user's own game.
const MAX_PLAYERS_IN_DETAIL: usize = 8;

pub fn is_crowded(room: &RoomView) -> bool {
    room.players.len() > MAX_PLAYERS_IN_DETAIL
}

impl Session<'_> {
    /// Shows a finished room's result. `own_seat` is `None` for a spectator.
    pub(super) fn show_outcome(
        &self,
        room: &RoomView,
        own_seat: Option<u32>,
    ) -> Result<(), Closed> {
        let winners: Vec<_> = room.players.iter().filter(|player| player.rank == Some(1)).collect();
        let names = self.names_of(winners.iter().copied());
        let headline = self.words.room_line(match winners[..] {
            _ if room.called_off => RoomLine::CalledOff(room.call_off_reason),
            [] => RoomLine::NobodyWins,
            [winner] if Some(winner.seat) == own_seat => RoomLine::YouWin,
            [_] => RoomLine::Winner(&names),
            _ if room.is_duel() => RoomLine::Draw,
            _ => RoomLine::SharedWin(&names),
        });
        self.console.say(&self.console.paint(Colour::Yellow, &headline))?;
        self.show_standings(room, own_seat)?;
        let race_secret = room.players.first().and_then(|player| player.secret.as_ref()?.as_ref());
        match race_secret.filter(|_| own_seat.is_none() && !room.is_duel()) {
            Some(secret) => self.show(GameLine::SecretWas(secret)),
            None => Ok(()),
        }
    }

    pub(super) fn show_standings(
        &self,
        room: &RoomView,
        own_seat: Option<u32>,
    ) -> Result<(), Closed> {
        let mut players: Vec<_> = room.players.iter().collect();
        players.sort_by_key(|player| player.rank.unwrap_or(usize::MAX));
        for player in players {
            let (mut name, progress) = (player.name.clone(), self.progress_of(player));
            if room.is_duel() {
                self.console.say(&format!("{name}: {progress}"))?;
                continue;
            }
            if Some(player.seat) == own_seat {
                name = format!("{name} {}", self.words.phrase(Phrase::YouMark));
            }
            let place = player.rank.map_or(" -".into(), |rank| format!("{rank}."));
            self.console.say(&format!("{place} {name}: {progress}"))?;
            // A race keeps its guesses hidden until the finish.
            if room.is_finished() && !is_crowded(room) && !player.history.is_empty() {
                let turns: Vec<_> =
                    player.history.iter().map(|turn| self.turn_text(turn)).collect();
                self.console.say(&format!("   {}", turns.join(", ")))?;
            }
        }
        Ok(())
    }

    pub(super) fn show_running_score(&self, room: &RoomView) -> Result<(), Closed> {
        let score = match &room.players[..] {
            [one, other] if room.is_duel() => {
                format!("{} {} : {} {}", one.name, one.wins, other.wins, other.name)
            }
            players if room.round > 1 && players.iter().any(|player| player.wins > 0) => {
                let winners = players.iter().filter(|player| player.wins > 0);
                let scores = winners.map(|player| format!("{} {}", player.name, player.wins));
                Vec::from_iter(scores).join(", ")
            }
            _ => return Ok(()),
        };
        self.tell(RoomLine::RunningScore(&score))
    }

    pub(super) fn progress_of(&self, player: &SeatView) -> String {
        let progress = self.words.room_line(RoomLine::Progress(player.status, player.attempts));
        match player.elapsed_ms.filter(|_| !player.computer) {
            Some(elapsed) => format!("{progress} ({})", clock_face(elapsed)),
            None => progress,
        }
    }

    pub(super) fn turn_text(&self, turn: &PublicTurnView) -> String {
        let score = self.score(turn.ball, turn.strike);
        turn.guess.as_ref().map(|guess| format!("{guess} {score}")).unwrap_or(score)
    }

    pub(super) fn names_of<'p>(&self, players: impl IntoIterator<Item = &'p SeatView>) -> String {
        players.into_iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(", ")
    }
}
