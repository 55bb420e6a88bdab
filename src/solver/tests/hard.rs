//! Tests the solver in hard mode, where every guess must be a possible secret.

use rand::seq::IndexedRandom;

use super::brute_force::BruteForce;
use super::hints::{follow_hints, follow_hints_after};
use super::*;

fn hard(length: u8, zero: Zero, repeats: bool) -> Rules {
    Rules { hard: true, ..rules(length, zero, repeats) }
}

#[test]
fn hints_reach_the_least_totals_whatever_the_other_rule_has_left_in_the_cache() {
    let solver = Solver::default();
    let total = |rules| follow_hints(&solver, &start(rules, 0)).1;
    let three_digits = Rules::all().filter(|rules| rules.length.get() == 3);
    let totals: Vec<u32> = three_digits.map(total).collect();
    assert_eq!(totals[6..], [3701, 5529, 3249, 4866, 2398, 3749]);
    assert_eq!(total(Rules::default()), 3575);
}

#[test]
fn brute_force_finds_the_same_least_totals() {
    // Under these rules any first guess is as good as another.
    for (zero, least) in [(Zero::Anywhere, 3701), (Zero::Never, 2398)] {
        let (rules, start) = (hard(3, zero, false), start(hard(3, zero, false), 0));
        let secrets = start.secrets();
        assert_eq!(BruteForce::new(rules).after(secrets[0], secrets, None), (0, least));
    }
}

#[test]
fn the_book_reaches_the_least_totals_after_any_first_guess() {
    for (zero, least) in [(Zero::Anywhere, 26688), (Zero::NotFirst, 23620), (Zero::Never, 15094)] {
        let (rules, solver) = (hard(4, zero, false), Solver::default());
        assert_eq!(follow_hints(&solver, &start(rules, 0)).1, least);
        let first = rules.read(&"9162".into()).unwrap();
        assert_eq!(follow_hints_after(first, &solver, &start(rules, 0)).1, least);
    }
}

#[test]
fn hints_are_proven_and_keep_their_promises_under_every_limit() {
    let solver = Solver::default();
    let wins = |rules, limit| follow_hints(&solver, &start(rules, limit)).0;
    for rules in Rules::all().filter(|rules| rules.hard && rules.length.get() == 3) {
        let wins: Vec<_> = (1..=10).map(|limit| wins(rules, limit)).collect();
        assert!(wins.is_sorted() && wins[9] == rules.codes().count(), "{rules:?}: {wins:?}");
    }
    assert_eq!([5, 6].map(|limit| wins(hard(3, Zero::Anywhere, false), limit)), [455, 661]);
    assert_eq!(
        [5, 6, 7].map(|limit| wins(hard(4, Zero::Anywhere, false), limit)),
        [2905, 4831, 5040]
    );
}

#[test]
fn a_review_and_an_estimate_name_only_guesses_that_were_allowed() {
    let mut rng = StdRng::seed_from_u64(11);
    for (rules, limit) in Rules::all().filter(|rules| rules.hard).zip([0, 6].into_iter().cycle()) {
        let (secret, mut position) = (rules.draw(&mut rng), start(rules, limit));
        let (mut history, mut positions) = (Vec::<Turn>::new(), Vec::new());
        while position.attempts().allow(1) && !history.last().is_some_and(|turn| turn.wins()) {
            let turn = Turn::played(*position.secrets().choose(&mut rng).unwrap(), secret);
            history.push(turn);
            positions.push(position.clone());
            position = position.after(&[turn]).unwrap();
        }
        let review = Solver::default().review(start(rules, limit), &history, &NEVER).unwrap();
        for (turn, before) in review.turns.iter().zip(&positions) {
            assert!(before.could_be(turn.best.unwrap().guess), "{}", describe(before));
        }
    }
}

#[test]
fn an_estimate_never_beats_the_best_allowed_play() {
    let mut rng = StdRng::seed_from_u64(12);
    for attempts_left in [0, 0, 0, 2, 3, 4, 5] {
        let position = random_position(hard(3, Zero::Anywhere, true), 100, attempts_left, &mut rng);
        let least = Solver::default().hint(&position, &NEVER).cost.unwrap();
        assert!(heuristic::good_plan(&position).0.cost >= least, "{}", describe(&position));
    }
}
