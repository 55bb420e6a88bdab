//! How much of a review is proven, and how good the estimates are for the rest.

use number_baseball::internal::{Position, Rules, Solver, Turn};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{NEVER, name, play, rule_sets, start};

const GAMES: usize = 200;

/// A game of random guesses that fit the scores.
fn fitting_game(rules: Rules, limit: u16, rng: &mut StdRng) -> Vec<Turn> {
    let secret = rules.draw(rng);
    play(rules, limit, secret, |position, _| *position.secrets().choose(rng).unwrap())
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}% of {whole}", 100.0 * part as f64 / whole as f64)
}

/// With the daily puzzle's nine attempts.
pub fn proofs() {
    let mut rng = StdRng::seed_from_u64(5);
    let is_listed = |rules: &Rules| match rules.length.get() {
        4 => !rules.repeats,
        length => length == 5 && !rules.repeats && has_zero_anywhere(rules),
    };
    for rules in rule_sets().filter(is_listed) {
        let (solver, mut turns) = (Solver::default(), Vec::new());
        for _ in 0..if rules.length.get() == 4 { GAMES } else { GAMES / 5 } {
            let history = fitting_game(rules, 9, &mut rng);
            let review = solver.review(start(rules, 9), &history, &NEVER).unwrap();
            turns.extend((1..).zip(review.turns.iter().map(|turn| turn.judgement.unwrap().proven)));
        }
        let proven = |wanted: Option<u16>| {
            let turns =
                turns.iter().filter(|(turn, _)| wanted.is_none_or(|wanted| wanted == *turn));
            percent(turns.clone().filter(|(_, proven)| *proven).count(), turns.count())
        };
        let (all, second, third) = (proven(None), proven(Some(2)), proven(Some(3)));
        println!("{} proven: {all} turns, {second} second, {third} third", name(rules));
    }
}

/// Estimates turns that can be proven too. Half of the guesses fit the scores, and half are random.
pub fn estimates() {
    let mut rng = StdRng::seed_from_u64(6);
    let listed = |rules: &Rules| has_zero_anywhere(rules) && rules.length.get() > 3;
    for (rules, limit) in
        rule_sets().filter(listed).map(|rules| (rules, 0)).chain([(four_digits(), 6)])
    {
        let (solver, mut errors) = (Solver::default(), Vec::new());
        // These are the largest positions that can usually be proven, and so the most like those
        // that cannot.
        let sizes = match (rules.length.get(), rules.repeats) {
            (4, false) => 50..1_500,
            (4, true) => 30..150,
            _ => 20..50,
        };
        while errors.len() < GAMES {
            let secret = rules.draw(&mut rng);
            play(rules, limit, secret, |position, history| {
                let fitting = *position.secrets().choose(&mut rng).unwrap();
                let guess = if rules.hard || errors.len() % 2 == 0 {
                    fitting
                } else {
                    rules.draw(&mut rng)
                };
                if !history.is_empty() && sizes.contains(&position.secrets().len()) {
                    errors.extend(grades_apart(&solver, position, Turn::played(guess, secret)));
                }
                fitting
            });
        }
        let within =
            |most| percent(errors.iter().filter(|&&apart| apart <= most).count(), errors.len());
        println!(
            "{} limit {limit}: exact {}, at most one off {}",
            name(rules),
            within(0),
            within(1)
        );
    }
}

fn four_digits() -> Rules {
    rule_sets().find(|rules| rules.length.get() == 4).unwrap()
}

/// How far the estimated grade is from the proven one, if there is one.
fn grades_apart(solver: &Solver, position: &Position, turn: Turn) -> Option<u8> {
    solver.hint(position, &NEVER).cost?;
    let review = solver.review(position.clone(), &[turn], &NEVER).unwrap();
    let exact = review.turns[0].judgement.filter(|judgement| judgement.proven)?.grade;
    Some((exact as u8).abs_diff(solver.estimated_grade(position, turn)? as u8))
}

fn has_zero_anywhere(rules: &Rules) -> bool {
    rules.zero == Rules::default().zero
}
