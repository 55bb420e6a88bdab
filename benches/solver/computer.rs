use std::num::NonZeroU16;
use std::time::Instant;

use number_baseball::internal::{Computer, Level, Rules, Solver, Turn};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::{NEVER, name, rule_sets, summary};

/// Whole games, which is the work of one join. The averages have no limit on attempts to speak of.
pub fn computer() {
    let mut rng = StdRng::seed_from_u64(3);
    let mut play = |solver: &Solver, level, rules: Rules, attempts, secret| {
        let computer = Computer { level, rules, max_attempts: NonZeroU16::new(attempts).unwrap() };
        let started = Instant::now();
        let guesses =
            computer.play(solver, &mut rng, |guess| Turn::played(guess, secret).score, &NEVER);
        (guesses.len(), started.elapsed())
    };
    for level in [Level::Easy, Level::Normal, Level::Perfect] {
        let (rules, solver) = (rule_sets().next().unwrap(), Solver::default());
        let secrets = (0..50).flat_map(|_| rules.codes());
        let (lengths, times): (Vec<_>, Vec<_>) =
            secrets.map(|secret| play(&solver, level, rules, 720, secret)).unzip();
        let average = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
        println!("  {level:?}: {average:.3} guesses a game, {}", summary(times));
    }
    println!("  Every level, with 30 attempts and an empty cache:");
    let mut secrets = StdRng::seed_from_u64(4);
    for rules in rule_sets() {
        let levels = [Level::Easy, Level::Normal].into_iter().chain([Level::Perfect; 18]);
        let time = |level| play(&Solver::default(), level, rules, 30, rules.draw(&mut secrets)).1;
        println!("{} {}", name(rules), summary(levels.map(time).collect()));
    }
}
