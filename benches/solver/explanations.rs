//! Times explanations and riddles.

use std::time::{Duration, Instant};

use number_baseball::internal::{RiddleLevel, Rules, Turn, explain, make_riddles};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{NEVER, name, play, rule_sets};

/// Games of 1 to 12 turns, and then of 100.
pub fn explanations() {
    let mut rng = StdRng::seed_from_u64(3);
    for rules in rule_sets() {
        let mut time = |style, turns| {
            let history = game(rules, style, turns, &mut rng);
            timed(|| explain(rules, &history, &NEVER).unwrap())
        };
        let short = (0..1_200).map(|index| time(index / 12, index % 12 + 1)).collect();
        let long = (0..30).map(|style| time(style, 100)).max().unwrap();
        println!("{} {}; 100 turns, worst {long:>9.2?}", name(rules), percentiles(short));
    }
}

/// The guesses fit the scores, or are random, or get balls and strikes, which proves the least.
fn game(rules: Rules, style: usize, turns: usize, rng: &mut StdRng) -> Vec<Turn> {
    let secret = rules.draw(rng);
    play(rules, turns as u16, secret, |position, _| match style % 3 {
        0 => *position.secrets().choose(rng).unwrap(),
        1 => rules.draw(rng),
        _ => {
            let turns = (0..100).map(|_| Turn::played(rules.draw(rng), secret));
            let is_vague = |turn: &Turn| turn.score.ball > 0 && turn.score.strike > 0;
            turns.max_by_key(is_vague).unwrap().guess
        }
    })
}

/// Replies of 12 riddles, and then the largest that can be asked for.
pub fn riddles() {
    let mut rng = StdRng::seed_from_u64(4);
    for rules in rule_sets() {
        for level in [RiddleLevel::Easy, RiddleLevel::Normal, RiddleLevel::Hard] {
            let mut time =
                |count| timed(|| make_riddles(rules, level, count, &mut rng, &NEVER).unwrap());
            let dozens = percentiles((0..100).map(|_| time(12)).collect());
            let (level, most) = (format!("{level:?}"), time(40));
            println!("{} {level:<6} {dozens}; 40 riddles {most:>9.2?}", name(rules));
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    format!("{:4} timed, median {:>9.2?}, 99th percentile {:>9.2?}", times.len(), at(50), at(99))
}
