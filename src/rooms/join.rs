//! Joining a room. Against the computer, a join also works out the computer's whole game.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};

use super::Rooms;
use super::views::game_view;
use crate::allowance::ClientAddress;
use crate::api::{GameView, Problem};
use crate::http::{Created, Json, Repeatable};
use crate::ids::{GameId, PlayerId, RoomCode};
use crate::rules::{Admission, Applicant, Code, Mode, Refusal, Room, RoomOptions, Score, SeatDraw};
use crate::solver::Computer;
use crate::store::Quota;
use crate::store::records::StoredRoom;
use crate::task::to_completion;
use crate::workers::{Asker, Busy};

/// The reply to a join.
pub struct Joined {
    game: GameView,
    pub admission: Admission,
}

impl IntoResponse for Joined {
    fn into_response(self) -> Response {
        let replayed = match self.admission {
            Admission::New(_) => false,
            Admission::Replayed(_) => true,
            Admission::Returning(_) => return Json(self.game).into_response(),
        };
        Repeatable { reply: Created(self.game), replayed }.into_response()
    }
}

impl Rooms {
    /// The computer may think for longer than a client waits. So a join with an `Idempotency-Key`
    /// goes on when its client has gone, and the repeat waits for it.
    pub(super) async fn join(
        self: Arc<Self>,
        code: RoomCode,
        applicant: Applicant,
        client: ClientAddress,
    ) -> Result<Joined, Problem> {
        let Some(key) = applicant.join_key.clone() else {
            return self.judge_and_join(code, applicant, client).await;
        };
        let lock = self.joins.wait_for((code, key)).await;
        to_completion(async move {
            let _lock = lock;
            self.judge_and_join(code, applicant, client).await
        })
        .await
    }

    /// The join is judged twice. The first time is on a copy of the room, so that a repeat or a
    /// refusal costs neither the client's allowance nor the computer's thinking.
    async fn judge_and_join(
        self: &Arc<Self>,
        code: RoomCode,
        applicant: Applicant,
        client: ClientAddress,
    ) -> Result<Joined, Problem> {
        let room = self.read(code).await?.room;
        let chosen_secret = room.chosen_by(&applicant)?;
        if let Some(admission) = room.check_join(&applicant)? {
            // The first try may not have reached Redis's replicas, which only an update makes sure of.
            let (stored, ()) = self.make_move(code, |_, _| Ok(())).await?;
            return self.seated(&stored, admission).await;
        }
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        let take_seat = async {
            let draw = self.draw_seat(&room, chosen_secret, client).await?;
            let new_id = GameId::random_in(code, &mut rand::rng());
            let join = move |room: &mut Room, now| room.join(&applicant, new_id, &draw, now);
            self.make_move(code, join).await
        };
        let joined = take_seat.await;
        // Another join may have come between the two judgements, even one with the same key.
        if !matches!(joined, Ok((_, Admission::New(_)))) {
            charge.refund();
        }
        let (stored, admission) = joined?;
        self.seated(&stored, admission).await
    }

    pub async fn claim(self: &Arc<Self>, id: GameId, player: PlayerId) -> Result<(), Problem> {
        let code = id.room().ok_or(Refusal::NoSuchGame)?;
        self.find(code).await?.ok_or(Refusal::NoSuchGame)?;
        let (stored, ()) = self.make_move(code, move |room, _| room.claim(id, player)).await?;
        self.seated(&stored, Admission::Returning(id)).await.map(drop)
    }

    /// Lists the seat's game with its player, and gives the reply. A repeat lists it too, since the
    /// first try may have failed before that.
    pub async fn seated(
        &self,
        stored: &StoredRoom,
        admission: Admission,
    ) -> Result<Joined, Problem> {
        let seat = stored.room.seat_with(admission.game_id())?;
        if let Some(owner) = seat.owner.filter(|_| !stored.room.has_counted(seat)) {
            // The seat is taken and its clock may run, so the player must get the reply in any case.
            let _ = self.results.list_as_open(owner).await;
        }
        Ok(Joined { game: game_view(admission.game_id(), stored)?, admission })
    }

    async fn draw_seat(
        &self,
        room: &Room,
        chosen_secret: Option<Code>,
        client: ClientAddress,
    ) -> Result<SeatDraw, Busy> {
        let RoomOptions { rules, max_attempts, .. } = room.options;
        let own_secret = || chosen_secret.unwrap_or_else(|| self.randomness.secret(rules));
        Ok(match room.kind.mode() {
            Mode::Race { .. } | Mode::OpenRace => SeatDraw::Race,
            Mode::Duel { .. } | Mode::Match => SeatDraw::Duel { secret: own_secret() },
            Mode::ComputerDuel { level } => {
                let (secret, mut rng) = (own_secret(), self.randomness.generator());
                let computer = Computer { level, rules, max_attempts };
                let asker = Asker { client, length: rules.length };
                let game = self.workers.run(asker, computer.effort(), move |solver, cancelled| {
                    computer.play(solver, &mut rng, |guess| Score::of(guess, secret), cancelled)
                });
                SeatDraw::ComputerDuel { secret, computer_guesses: game.await? }
            }
        })
    }
}
