//! Plays rooms at random, and holds what must be true after every step. These tests are here, and
//! not with the rules, because they look at rooms through the views that clients get.

use std::num::NonZeroU16;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::views::{game_view, room_view};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, JoinKey, Key, RoomCode};
use crate::rules::*;
use crate::store::records::{Record, StoredRoom};

/// With so few codes in play, many games are won. The first is a race's secret, and the computer's.
const CODES: [&str; 4] = ["280", "741", "123", "905"];
const NAMES: [&str; 4] = ["Mina", "Jun", "Sora", "Haru"];
const TTL: Duration = Duration::from_secs(1_000);

/// A number stands for one of the names above, or for one of the codes.
#[derive(Clone, Copy, Debug)]
enum Step {
    Join { who: usize, secret: usize, with_key: bool },
    Guess { who: usize, code: usize, attempt: Option<u64> },
    GiveUp { who: usize },
    Leave { who: usize },
    Start { who: Option<usize> },
    Finish,
    Lock { locked: bool },
    Remove { seat: u32 },
    Wait { seconds: u64 },
}

#[derive(Clone)]
struct World {
    stored: StoredRoom,
    now: Moment,
    /// The id that each name last got. It is kept after leaving, to be tried again.
    ids: [GameId; 4],
    seed: u64,
}

fn code(index: usize) -> Code {
    Rules::default().read(&CODES[index].into()).unwrap()
}

fn join_key(who: usize) -> String {
    format!("the-join-key-of-number-{who}")
}

impl World {
    fn new(mode: Mode, max_attempts: u16) -> Self {
        let (mut rng, now) = (StdRng::seed_from_u64(0), Moment::EPOCH);
        let max_attempts = NonZeroU16::new(max_attempts).unwrap();
        let options = RoomOptions { rules: Rules::default(), max_attempts, time_limit: 60 };
        let (room_code, host_key) = (RoomCode::random(&mut rng), HostKey::random(&mut rng));
        let chain = RematchChain::first(RoomCode::random(&mut rng));
        let secret = RoomSecret { code: code(0), chosen: false };
        let room = Room::new(room_code, host_key, Kind::new(mode, secret), options, chain, now);
        let ids = [(); 4].map(|()| GameId::random_in(room_code, &mut rng));
        Self { stored: StoredRoom::new(room, None, TTL), now, ids, seed: 0 }
    }

    /// A duel in which the names have joined in this order. Each has the secret of its own number.
    fn duel(order: [usize; 2], max_attempts: u16) -> Self {
        let mut world = Self::new(Mode::Duel { grace: 0 }, max_attempts);
        for who in order {
            world.take(Step::Join { who, secret: who, with_key: false }).unwrap();
        }
        world
    }

    /// Returns the verdict, if the step was a guess.
    fn take(&mut self, step: Step) -> Result<Option<Verdict>, RoomRefusal> {
        let (room, now) = (&mut self.stored.room, self.now);
        let host = Some(Key::Host(room.host_key));
        let mut verdict = None;
        match step {
            Step::Join { who, secret, with_key } => self.join(who, secret, with_key)?,
            Step::Guess { who, code, attempt } => {
                let draft = CODES.get(code).copied().unwrap_or("11").into();
                verdict = Some(room.guess(self.ids[who], &draft, attempt, now)?);
            }
            Step::GiveUp { who } => room.give_up(self.ids[who], now)?,
            Step::Leave { who } => room.leave(self.ids[who], now)?,
            Step::Start { who } => {
                room.start(who.map(|who| Key::Seat(self.ids[who])).or(host), now)?
            }
            Step::Finish => room.finish(host, now)?,
            Step::Lock { locked } => room.set_locked(host, locked, now)?,
            Step::Remove { seat } => room.remove(host, seat, now)?,
            Step::Wait { seconds } => {
                self.now = now.plus(Duration::from_secs(seconds));
                room.catch_up(self.now, Moment::EPOCH);
            }
        }
        self.stored.renew(self.now, TTL);
        Ok(verdict)
    }

    fn join(&mut self, who: usize, secret: usize, with_key: bool) -> Result<(), RoomRefusal> {
        let room = &mut self.stored.room;
        let join_key = JoinKey::parse(&join_key(who)).filter(|_| with_key);
        let name = Name::read_up_to(NAMES[who], MAX_NAME_LENGTH).ok();
        let applicant = Applicant { name, join_key, ..Applicant::default() };
        // The computer misses once and then finds the secret, if it has the attempts for that.
        let mut computer_guesses = vec![code((secret + 1) % CODES.len()), code(secret)];
        computer_guesses.truncate(room.options.max_attempts.get().into());
        let draw = match room.kind.mode() {
            Mode::Race { .. } | Mode::OpenRace => SeatDraw::Race,
            Mode::Duel { .. } | Mode::Match => SeatDraw::Duel { secret: code(secret) },
            Mode::ComputerDuel { .. } => {
                SeatDraw::ComputerDuel { secret: code(secret), computer_guesses }
            }
        };
        self.seed += 1;
        let new_id = GameId::random_in(room.code, &mut StdRng::seed_from_u64(self.seed));
        self.ids[who] = room.join(&applicant, new_id, &draw, self.now)?.game_id();
        Ok(())
    }

    fn spectator_sees(&self) -> Value {
        json!(room_view(&self.stored, self.now))
    }

    fn own_game_of(&self, who: usize) -> Value {
        json!(game_view(self.ids[who], &self.stored).ok())
    }

    /// Each player's line of the standings without their seat, in the order of their names.
    fn standings(&self) -> Vec<Value> {
        let mut seats = self.spectator_sees()["players"].as_array().unwrap().clone();
        seats.iter_mut().for_each(|seat| seat["seat"] = Value::Null);
        seats.sort_by_key(|seat| seat["name"].to_string());
        seats
    }

    fn has_ids_or_keys_in(&self, view: &Value, except_of: Option<usize>) -> bool {
        let others = (0..NAMES.len()).filter(|&who| Some(who) != except_of);
        let mut hidden: Vec<_> = others.map(|who| self.ids[who].expose().to_string()).collect();
        hidden.extend((0..NAMES.len()).map(join_key));
        hidden.push(self.stored.room.host_key.expose());
        hidden.push(self.stored.room.chain.next_code.expose());
        hidden.iter().any(|text| view.to_string().contains(text))
    }
}

/// Every code anywhere in some JSON, whatever its field is called, in order.
fn codes_in(json: &Value) -> Vec<String> {
    let mut codes = match json {
        Value::String(text) if CODES.contains(&text.as_str()) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(codes_in).collect(),
        Value::Object(fields) => fields.values().flat_map(codes_in).collect(),
        _ => Vec::new(),
    };
    codes.sort();
    codes
}

fn sorted(codes: impl IntoIterator<Item = Code>) -> Vec<String> {
    codes_in(&codes.into_iter().map(|code| code.to_string()).collect())
}

fn guesses_of(seat: &Seat) -> &[Code] {
    seat.board.as_ref().map_or(&[], Board::guesses)
}

fn check_that_nothing_leaks(world: &World) {
    let room = &world.stored.room;
    let public = world.spectator_sees();
    assert!(!world.has_ids_or_keys_in(&public, None));
    if !room.is_finished() {
        let innings = room.seats.iter().map(Seat::attempts).min().unwrap_or(0);
        let shown = if room.kind.duel().is_some() { innings.into() } else { 0 };
        let allowed = room.seats.iter().flat_map(|seat| &guesses_of(seat)[..shown]);
        assert_eq!(codes_in(&public), sorted(allowed.copied()));
    }
    for who in 0..NAMES.len() {
        let Ok(seat) = room.seat_with(world.ids[who]) else { continue };
        let game = world.own_game_of(who);
        let may_know = room.is_finished()
            || game["status"] == "solved"
            || room.kind.mode() == Mode::OpenRace && game["status"] != "playing";
        let secret = seat.board.as_ref().map(Board::secret).filter(|_| may_know);
        let own_secret = room.kind.duel().map(|duel| duel.side_of(seat).unwrap().secret);
        let allowed = guesses_of(seat).iter().copied().chain(own_secret).chain(secret);
        assert_eq!(codes_in(&game), sorted(allowed));
        assert_eq!(room.revealed_board(seat).is_ok(), secret.is_some());
        assert!(!world.has_ids_or_keys_in(&game, Some(who)));
    }
}

fn any_mode() -> impl Strategy<Value = Mode> {
    prop::sample::select(vec![
        Mode::Race { starter: Starter::HostOrPlayer },
        Mode::Race { starter: Starter::Host },
        Mode::OpenRace,
        Mode::Duel { grace: 0 },
        Mode::Duel { grace: 90 },
        Mode::ComputerDuel { level: Level::Easy },
    ])
}

fn any_step() -> impl Strategy<Value = Step> {
    let who = || prop_oneof![3 => 0..2_usize, 1 => 2..NAMES.len()];
    // The number after the last code stands for a bad guess.
    let guess = (who(), 0..=CODES.len(), prop::option::weighted(0.3, 1..4_u64));
    prop_oneof![
        12 => (who(), 0..CODES.len(), any::<bool>())
            .prop_map(|(who, secret, with_key)| Step::Join { who, secret, with_key }),
        30 => guess.prop_map(|(who, code, attempt)| Step::Guess { who, code, attempt }),
        2 => who().prop_map(|who| Step::GiveUp { who }),
        2 => who().prop_map(|who| Step::Leave { who }),
        6 => prop::option::of(who()).prop_map(|who| Step::Start { who }),
        1 => Just(Step::Finish),
        1 => any::<bool>().prop_map(|locked| Step::Lock { locked }),
        2 => (1..5_u32).prop_map(|seat| Step::Remove { seat }),
        6 => (0..45_u64).prop_map(|seconds| Step::Wait { seconds }),
    ]
}

/// The two guesses of an inning, the seconds before them, and whether the second name moves first.
/// A missing guess is a player who lets the time run out.
fn any_innings() -> impl Strategy<Value = Vec<([Option<usize>; 2], u64, bool)>> {
    let guess = || prop::option::weighted(0.9, 0..CODES.len());
    prop::collection::vec(([guess(), guess()], 0..60_u64, any::<bool>()), 0..5)
}

fn play_inning(world: &mut World, guesses: [Option<usize>; 2], seconds: u64, reversed: bool) {
    let _ = world.take(Step::Wait { seconds });
    for who in if reversed { [1, 0] } else { [0, 1] } {
        if let Some(code) = guesses[who] {
            let _ = world.take(Step::Guess { who, code, attempt: None });
        }
    }
    if guesses.contains(&None) {
        let _ = world.take(Step::Wait { seconds: 60 });
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 500, rng_seed: RngSeed::Fixed(280), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn nobody_sees_what_they_may_not_have(
        mode in any_mode(), limit in 1..5_u16, steps in prop::collection::vec(any_step(), 0..50),
    ) {
        let mut world = World::new(mode, limit);
        for step in steps {
            if let Ok(Some(verdict)) = world.take(step) {
                let lost = !verdict.solved && verdict.attempts_left == Some(0);
                prop_assert_eq!(verdict.secret.is_some(), lost && mode == Mode::OpenRace);
            }
            check_that_nothing_leaks(&world);
        }
    }

    #[test]
    fn a_refusal_or_a_retry_changes_nothing_and_a_result_stands(
        mode in any_mode(), limit in 1..5_u16, steps in prop::collection::vec(any_step(), 0..50),
    ) {
        let mut world = World::new(mode, limit);
        for step in steps {
            let before = world.clone();
            if let Err(_) | Ok(Some(Verdict { replayed: true, .. })) = world.take(step) {
                prop_assert_eq!(&world.stored, &before.stored);
            }
            let (old, new) = (&before.stored.room, &world.stored.room);
            prop_assert_eq!(new.revision, old.revision + u64::from(new != old));
            if old.is_finished() {
                prop_assert!(new.is_finished());
                prop_assert_eq!(world.standings(), before.standings());
            }
        }
    }

    #[test]
    fn every_room_is_stored_whole(
        mode in any_mode(), limit in 1..5_u16, steps in prop::collection::vec(any_step(), 0..50),
    ) {
        let mut world = World::new(mode, limit);
        for step in steps {
            let _ = world.take(step);
            prop_assert_eq!(&StoredRoom::decode(world.stored.encode().as_bytes()).unwrap(), &world.stored);
        }
    }

    #[test]
    fn a_duels_outcome_depends_on_neither_the_seats_nor_the_order_of_moves(
        limit in 1..5_u16, innings in any_innings(),
    ) {
        let (mut plain, mut shuffled) = (World::duel([0, 1], limit), World::duel([1, 0], limit));
        for (guesses, seconds, reversed) in innings {
            play_inning(&mut plain, guesses, seconds, false);
            play_inning(&mut shuffled, guesses, seconds, reversed);
            prop_assert_eq!(plain.standings(), shuffled.standings());
            prop_assert_eq!(plain.stored.room.phase, shuffled.stored.room.phase);
        }
    }

    #[test]
    fn nothing_that_a_player_sees_depends_on_a_guess_in_an_unfinished_inning(
        limit in 1..5_u16, innings_before in 0..4_u16, mover in 0..2_usize,
        codes in [0..CODES.len(), 0..CODES.len()],
        later_steps in prop::collection::vec(any_step(), 0..10),
    ) {
        let mut world = World::duel([0, 1], limit);
        for _ in 0..innings_before.min(limit - 1) {
            play_inning(&mut world, [Some(2), Some(3)], 1, false);
        }
        let [mut one, mut other] = codes.map(|code| {
            let mut world = world.clone();
            world.take(Step::Guess { who: mover, code, attempt: None }).unwrap();
            world
        });
        let waiting = 1 - mover;
        // What the mover goes on to do is their own choice, and may well depend on their score.
        let is_movers = |step: &Step| matches!(
            *step, Step::Guess { who, .. } | Step::GiveUp { who } | Step::Leave { who } if who == mover
        );
        for step in later_steps.into_iter().filter(|step| !is_movers(step)) {
            let room = &one.stored.room;
            if room.is_finished() || !room.is_ahead(&room.seats[mover]) {
                break;
            }
            prop_assert_eq!(one.spectator_sees(), other.spectator_sees());
            prop_assert_eq!(one.own_game_of(waiting), other.own_game_of(waiting));
            prop_assert_eq!(one.take(step), other.take(step));
        }
    }
}
