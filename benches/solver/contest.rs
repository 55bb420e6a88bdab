//! How long a series has to be before its table shows who plays better.

use std::collections::BTreeMap;

use number_baseball::internal::{Rules, Solver};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{NEVER, play};

const ATTEMPTS: u16 = 12;
const RANDOM_GAMES_A_SECRET: usize = 1_000;

/// The chance of each lead in points.
type Leads = BTreeMap<i32, f64>;

/// The hints against a bot that takes any code that could be the secret, under the default rules.
pub fn rounds_to_tell_apart() {
    let (rules, solver, mut rng) = (Rules::default(), Solver::default(), StdRng::seed_from_u64(5));
    let points = |attempts: usize| i32::from(ATTEMPTS) + 1 - attempts as i32;
    let (mut perfect, mut random, mut on_one_secret) = (Vec::new(), Vec::new(), Vec::new());
    for secret in rules.codes() {
        let best = play(rules, ATTEMPTS, secret, |position, _| solver.hint(position, &NEVER).guess);
        perfect.push(points(best.len()));
        for _ in 0..RANDOM_GAMES_A_SECRET {
            let game =
                play(rules, ATTEMPTS, secret, |at, _| *at.secrets().choose(&mut rng).unwrap());
            assert!(game.last().unwrap().wins());
            random.push(-points(game.len()));
            on_one_secret.push(points(best.len()) - points(game.len()));
        }
    }
    let on_own_secrets = sum_of(&chances_of(&perfect), &chances_of(&random));
    for (name, round) in [("true", chances_of(&on_one_secret)), ("false", on_own_secrets)] {
        let lead: f64 = round.iter().map(|(&lead, chance)| f64::from(lead) * chance).sum();
        let (mut series, mut rounds) = (round.clone(), 1);
        while series.range(1..).map(|(_, chance)| chance).sum::<f64>() < 0.95 {
            (series, rounds) = (sum_of(&series, &round), rounds + 1);
        }
        println!(
            "  same_secrets {name}: {lead:.3} points a round, ahead 19 times in 20 after {rounds} rounds"
        );
    }
}

fn chances_of(leads: &[i32]) -> Leads {
    let mut chances = Leads::new();
    for &lead in leads {
        *chances.entry(lead).or_default() += 1.0 / leads.len() as f64;
    }
    chances
}

fn sum_of(one: &Leads, other: &Leads) -> Leads {
    let mut sum = Leads::new();
    for (lead, chance) in one {
        for (more, its_chance) in other {
            *sum.entry(lead + more).or_default() += chance * its_chance;
        }
    }
    sum
}
