//! Times hints and reviews, each from an empty cache.

use std::time::Instant;

use number_baseball::internal::{Solver, Turn};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{NEVER, name, play, rule_sets, start, summary};

/// Half of the games have no limit, and the others one that is tight for some length.
const LIMITS: [u16; 8] = [0, 4, 0, 5, 0, 6, 0, 7];

/// The work of sifting the secrets is included.
pub fn hints() {
    let mut rng = StdRng::seed_from_u64(1);
    for rules in rule_sets() {
        let mut times = Vec::new();
        let mut timed_hint = |limit, history: &[Turn]| {
            let started = Instant::now();
            let hint = Solver::default().hint(&start(rules, limit).after(history).unwrap(), &NEVER);
            times.push(started.elapsed());
            hint.guess
        };
        // Half of the games follow the hints; the rest open with two random guesses.
        for game in 0..if rules.length.get() == 3 { 96 } else { 16 } {
            let (limit, strays) = (LIMITS[game % 8], game / 8 % 2 == 1);
            play(rules, limit, rules.draw(&mut rng), |_, history| {
                let hint = timed_hint(limit, history);
                if strays && history.len() < 2 { rules.draw(&mut rng) } else { hint }
            });
        }
        // The largest positions there are: every score of every pattern of first guess.
        if rules.length.get() == 3 {
            let openings = ["111", "112", "121", "211", "123", "100", "101", "110", "102", "120"];
            for guess in openings.iter().filter_map(|&text| rules.read(&text.into()).ok()) {
                for outcome in start(rules, 0).outcomes(guess) {
                    for limit in [0, 5, 6] {
                        timed_hint(limit, &[Turn::played(guess, outcome.secrets()[0])]);
                    }
                }
            }
        }
        println!("{} {}", name(rules), summary(times));
    }
}

/// Games of guesses that fit the scores, random games of 12 and of 10,000 guesses, and long ones
/// that keep to a few digits. Half of them have a limit, which ends them.
pub fn reviews() {
    let mut rng = StdRng::seed_from_u64(2);
    for rules in rule_sets() {
        let all: Vec<_> = rules.codes().collect();
        let time = |game: usize| {
            let (secret, limit) = (rules.draw(&mut rng), [6, 12, 10_000, 10_000, 12][game % 5]);
            let history = play(rules, limit, secret, |position, history| match game % 5 {
                0 => *position.secrets().choose(&mut rng).unwrap(),
                // The lowest secret that fits makes for the longest games that hard mode allows.
                _ if rules.hard => position.secrets()[0],
                1 | 2 => rules.draw(&mut rng),
                3 => all[history.len() / 500],
                _ => all[history.len()],
            });
            let started = Instant::now();
            let start = start(rules, if game.is_multiple_of(2) { 0 } else { limit });
            Solver::default().review(start, &history, &NEVER).unwrap();
            started.elapsed()
        };
        println!("{} {}", name(rules), summary((0..10).map(time).collect()));
    }
}
