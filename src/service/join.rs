//! Joining a room, which against the computer includes its whole game.

use std::sync::Arc;

use super::moves::Moved;
use super::views::seat_view;
use super::workers::Asker;
use super::{ClientAddress, Identity, Result, Service};
use crate::api::GameView;
use crate::ids::{GameId, RoomCode};
use crate::rules::{Admission, Applicant, Code, Level, Mode, Room, RoomOptions, Score, SeatDraw};
use crate::solver::Computer;
use crate::store::records::Quota;

pub struct Joined {
    pub game: GameView,
    pub admission: Admission,
}

impl Service {
    /// The computer may think for longer than a client waits. So a join that can be repeated goes
    /// on when its client has gone, and the repeat waits for it.
    ///
    /// # Errors
    /// As [`Room::chosen_by`] and [`Room::check_join`], if the client's allowance is used up, or if
    /// the solver is too busy to play the computer.
    pub async fn join_room(
        self: &Arc<Self>,
        code: RoomCode,
        applicant: Applicant,
        player: Option<Identity>,
        client: ClientAddress,
    ) -> Result<Joined> {
        let Some(key) = applicant.join_key.clone() else {
            return self.judge_and_join(code, applicant, player.as_ref(), client).await;
        };
        let (service, turn) = (Arc::clone(self), self.joins.wait_for((code, key)).await);
        let join = async move {
            let _turn = turn;
            service.judge_and_join(code, applicant, player.as_ref(), client).await
        };
        tokio::spawn(join).await?
    }

    /// The join is judged twice. The first time is on a copy of the room, so that a repeat or a
    /// refusal costs neither the client's allowance nor the computer's thinking.
    async fn judge_and_join(
        self: &Arc<Self>,
        code: RoomCode,
        applicant: Applicant,
        player: Option<&Identity>,
        client: ClientAddress,
    ) -> Result<Joined> {
        let stored = self.current_room(code).await?;
        let chosen_secret = stored.room.chosen_by(&applicant)?;
        if let Some(admission) = stored.room.check_join(&applicant)? {
            // The first try may not have reached Redis's replicas, which only an update makes sure of.
            let stored = self.update_room(code, |_, _| Ok(())).await?.stored;
            return Ok(Joined { game: seat_view(admission.game_id(), &stored)?, admission });
        }
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        let joined = self.take_seat(&stored.room, applicant, player, chosen_secret, client).await;
        // Another join may have come between the two judgements, even one with the same key.
        if !matches!(joined, Ok(Joined { admission: Admission::New(_), .. })) {
            charge.refund();
        }
        joined
    }

    async fn take_seat(
        self: &Arc<Self>,
        room: &Room,
        applicant: Applicant,
        player: Option<&Identity>,
        chosen_secret: Option<Code>,
        client: ClientAddress,
    ) -> Result<Joined> {
        let draw = self.draw_seat(room, chosen_secret, client).await?;
        let new_id = GameId::random_in(room.code, &mut rand::rng());
        if let Some(player) = player {
            self.list_as_open(player, new_id, true).await?;
        }
        let moved =
            self.update_room(room.code, move |room, now| room.join(&applicant, new_id, &draw, now));
        let Moved { stored, outcome: admission } = moved.await?;
        Ok(Joined { game: seat_view(admission.game_id(), &stored)?, admission })
    }

    async fn draw_seat(
        &self,
        room: &Room,
        chosen_secret: Option<Code>,
        client: ClientAddress,
    ) -> Result<SeatDraw> {
        let own_secret =
            || chosen_secret.unwrap_or_else(|| self.randomness.secret(room.options.rules));
        Ok(match room.kind.mode() {
            Mode::Race { .. } | Mode::OpenRace => SeatDraw::Race,
            Mode::Duel { .. } | Mode::Match => SeatDraw::Duel { secret: own_secret() },
            Mode::ComputerDuel { level } => {
                let secret = own_secret();
                let game = self.play_as_computer(level, room.options, secret, client);
                SeatDraw::ComputerDuel { secret, computer_guesses: game.await? }
            }
        })
    }

    async fn play_as_computer(
        &self,
        level: Level,
        RoomOptions { rules, max_attempts, .. }: RoomOptions,
        secret: Code,
        client: ClientAddress,
    ) -> Result<Vec<Code>> {
        let computer = Computer { level, rules, max_attempts };
        let score_of = move |guess| Score::of(guess, secret);
        let mut rng = self.randomness.generator();
        let asker = Asker { client, length: rules.length };
        let game = self.workers.run(asker, computer.effort(), move |solver, cancelled| {
            Ok(computer.play(solver, &mut rng, score_of, cancelled))
        });
        game.await
    }
}
