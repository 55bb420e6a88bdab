//! Checks the exact search, its scorer and its use of symmetry against brute force.

use super::brute_force::BruteForce;
use super::*;
use crate::solver::budget::Budget;
use crate::solver::symmetry::Symmetry;

#[test]
fn the_search_agrees_with_brute_force_on_small_positions() {
    let mut rng = StdRng::seed_from_u64(5);
    for rules in Rules::all().filter(|rules| rules.length.get() < 5) {
        let mut brute = BruteForce::new(rules);
        // The attempts left, with 0 for no limit, and the most secrets.
        let sizes: &[_] = match rules.length.get() {
            _ if rules.hard => &[(0, 40), (0, 40), (2, 40), (3, 40), (4, 30), (5, 30)],
            3 => &[(0, 16), (0, 16), (0, 16), (1, 30), (2, 12), (2, 40), (3, 18), (4, 10)],
            _ => &[(0, 8), (2, 16), (3, 6)],
        };
        for &(attempts_left, most) in sizes {
            let position = random_position(rules, most, attempts_left, &mut rng);
            let (secrets, attempts) = (position.secrets(), position.attempts().limit());
            let hint = Solver::default().hint(&position, &NEVER);
            let promised = hint.cost.map(|cost| (cost.losses(), cost.guesses()));
            assert_eq!(promised, Some(brute.least(secrets, attempts)), "{rules:?}");
            assert_eq!(promised, Some(brute.after(hint.guess, secrets, attempts)), "{rules:?}");
        }
    }
}

#[test]
fn the_solvers_scorer_makes_the_same_parts_as_the_rules() {
    let mut rng = StdRng::seed_from_u64(4);
    for rules in Rules::all() {
        let start = Position::start(rules, None);
        let guesses: Vec<_> = (0..3).map(|_| rules.draw(&mut rng)).collect();
        let splits = split::Splits::new(&columns::Columns::new(guesses.clone()), start.secrets());
        for (index, &guess) in guesses.iter().enumerate() {
            let mut sizes: Vec<_> = splits.parts(index).filter(|&size| size > 0).collect();
            let mut expected: Vec<_> =
                start.outcomes(guess).iter().map(|part| part.secrets().len() as u16).collect();
            sizes.sort();
            expected.sort();
            assert_eq!(sizes, expected, "{rules:?}");
        }
    }
}

#[test]
fn symmetry_loses_no_way_to_split_the_secrets() {
    let shapes = |guesses: &[Code], secrets: &[Code]| {
        let splits = split::Splits::new(&columns::Columns::new(guesses.to_vec()), secrets);
        (0..guesses.len())
            .map(|index| splits.parts(index).collect::<Vec<_>>())
            .collect::<std::collections::BTreeSet<_>>()
    };
    let mut rng = StdRng::seed_from_u64(6);
    for rules in Rules::all() {
        for most in [1_500, 400, 100] {
            let position = random_position(rules, most, 0, &mut rng);
            let secrets = position.secrets();
            let kept = guesses::Guesses::new(rules)
                .worth_trying(secrets, &Symmetry::of(&position), &mut Budget::new(u64::MAX, &NEVER))
                .unwrap();
            let all = position.allowed_guesses();
            assert!(shapes(kept.codes(), secrets) == shapes(&all, secrets), "{rules:?}");
        }
    }
}

#[test]
fn every_guess_mirrors_one_that_is_tried_and_makes_the_same_parts() {
    let mut rng = StdRng::seed_from_u64(8);
    for rules in Rules::all().take(12) {
        let first = Turn::played(rules.draw(&mut rng), rules.draw(&mut rng));
        let position = start(rules, 0).after(&[first]).unwrap();
        let (symmetry, tried) =
            (Symmetry::of(&position), symmetry::one_guess_of_each_kind(&position));
        let sizes = |guess| -> Vec<_> {
            position.outcomes(guess).iter().map(|part| part.secrets().len()).collect()
        };
        for guess in (0..20).map(|_| rules.draw(&mut rng)) {
            let mirrors =
                |kind: &&Code| symmetry.are_mirror_images(**kind, guess, position.secrets());
            let kinds: Vec<_> = tried.iter().filter(mirrors).map(|&kind| sizes(kind)).collect();
            assert_eq!(kinds, [sizes(guess)], "{rules:?}");
        }
    }
}
