//! Joining a room, which against the computer includes its whole game.

use std::sync::Arc;

use super::moves::Moved;
use super::views::seat_view;
use super::workers::Asker;
use super::{ClientAddress, Result, Service};
use crate::api::GameView;
use crate::ids::{GameId, RoomCode};
use crate::rules::{Applicant, Code, Room, RoomOptions, Score, SeatDraw};
use crate::solver::{Computer, Effort};

pub struct Joined {
    pub game: GameView,
    /// The join was a repeat, and made no new seat.
    pub replayed: bool,
}

impl Service {
    /// The join is judged twice. The first time is on a copy of the room, so that a repeat or a
    /// refusal costs neither the client's allowance nor the computer's thinking.
    pub async fn join_room(
        self: &Arc<Self>,
        code: RoomCode,
        applicant: Applicant,
        client: ClientAddress,
    ) -> Result<Joined> {
        let stored = self.current_room(code).await?;
        let chosen_secret = stored.room.chosen_by(&applicant)?;
        if let Some(id) = stored.room.check_join(&applicant)? {
            return Ok(Joined { game: seat_view(id, &stored)?, replayed: true });
        }
        let charge = self.allowances.charge(client)?;
        let joined = self.take_seat(&stored.room, applicant, chosen_secret, client).await;
        // Another join may have come between the two judgements, even one with the same key.
        if matches!(joined, Err(_) | Ok(Joined { replayed: true, .. })) {
            charge.refund();
        }
        joined
    }

    async fn take_seat(
        self: &Arc<Self>,
        room: &Room,
        applicant: Applicant,
        chosen_secret: Option<Code>,
        client: ClientAddress,
    ) -> Result<Joined> {
        let (code, draw) = (room.code, self.draw_seat(room, chosen_secret, client).await?);
        let drawn_id = draw.game_id;
        let moved = self.update_room(code, move |room, now| room.join(&applicant, &draw, now));
        let Moved { stored, outcome: id } = moved.await?;
        Ok(Joined { game: seat_view(id, &stored)?, replayed: id != drawn_id })
    }

    async fn draw_seat(
        &self,
        room: &Room,
        chosen_secret: Option<Code>,
        client: ClientAddress,
    ) -> Result<SeatDraw> {
        let RoomOptions { mode, rules, max_attempts, .. } = room.options;
        let own_secret =
            mode.is_duel().then(|| chosen_secret.unwrap_or_else(|| self.randomness.secret(rules)));
        let mut computer_guesses = Vec::new();
        if let (Some(level), Some(secret)) = (mode.computer(), own_secret) {
            let computer = Computer { level, rules, max_attempts };
            let score_of = move |guess| Score::of(guess, secret);
            let mut rng = self.randomness.generator();
            let (asker, effort) = (
                Asker { client, length: rules.length },
                Effort::of_whole_game(rules, Some(max_attempts), 0),
            );
            let game = self.workers.run(asker, effort, move |solver, cancelled| {
                Ok(computer.play(solver, &mut rng, score_of, cancelled))
            });
            computer_guesses = game.await?;
        }
        let game_id = GameId::random_in(room.code, &mut rand::rng());
        Ok(SeatDraw { game_id, own_secret, computer_guesses })
    }
}
