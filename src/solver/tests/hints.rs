//! Tests that hints reach the known optimal totals, and the costs that they promise.

use super::*;

/// Plays the hints against every secret, and checks each hint's promised cost against the result.
/// Returns the games won and the guesses made.
pub fn follow_hints(solver: &Solver, position: &Position) -> (usize, u32) {
    if !position.attempts().allow(1) {
        return (0, 0);
    }
    let (hint, secrets) = (solver.hint(position, &NEVER), position.secrets().len());
    assert!(hint.could_win || !position.rules().hard, "{}", describe(position));
    let (wins, guesses) = follow_hints_after(hint.guess, solver, position);
    let promised = hint.cost.map(|cost| (secrets - cost.losses() as usize, cost.guesses()));
    assert_eq!(promised, Some((wins, guesses)), "{}", describe(position));
    (wins, guesses)
}

pub fn follow_hints_after(guess: Code, solver: &Solver, position: &Position) -> (usize, u32) {
    let at_once = (usize::from(position.could_be(guess)), position.secrets().len() as u32);
    let later = position.outcomes(guess).into_iter().map(|next| follow_hints(solver, &next));
    later.fold(at_once, |sum, part| (sum.0 + part.0, sum.1 + part.1))
}

#[test]
fn three_digit_hints_reach_the_least_totals() {
    let total = |rules| follow_hints(&Solver::default(), &start(rules, 0)).1;
    let totals: Vec<u32> = Rules::all().take(6).map(total).collect();
    assert_eq!(totals, [3575, 5242, 3151, 4623, 2337, 3596]);
}

#[test]
fn three_digit_hints_win_the_most_games_under_each_limit() {
    let solver = Solver::default();
    let wins = |rules| [2, 3, 4, 5, 6].map(|limit| follow_hints(&solver, &start(rules, limit)).0);
    let expected = [
        [9, 52, 208, 563, 720],
        [9, 53, 218, 634, 996],
        [9, 52, 208, 548, 648],
        [9, 53, 218, 631, 900],
        [9, 52, 203, 470, 504],
        [9, 53, 217, 599, 729],
    ];
    assert_eq!(Rules::all().take(6).map(wins).collect::<Vec<_>>(), expected);
    assert_eq!(follow_hints(&solver, &start(Rules::default(), 6)), (720, 3576));
}

#[test]
fn the_book_reaches_the_least_totals_after_any_first_guess() {
    for (zero, first, least) in [
        (Zero::Anywhere, "7305", 26274),
        (Zero::Never, "9162", 14914),
        (Zero::NotFirst, "9162", 23283),
    ] {
        let (rules, solver) = (rules(4, zero, false), Solver::default());
        assert_eq!(follow_hints(&solver, &start(rules, 0)).1, least);
        let first = rules.read(&first.into()).unwrap();
        assert_eq!(follow_hints_after(first, &solver, &start(rules, 0)).1, least);
    }
}

#[test]
fn the_book_holds_wherever_a_first_guess_has_its_zero() {
    let (rules, solver) = (rules(4, Zero::NotFirst, false), Solver::default());
    let start = start(rules, 0);
    for first in ["7035", "7305", "7350"].map(|first| rules.read(&first.into()).unwrap()) {
        let promised = book::starting_with(first, &start).unwrap().cost.guesses();
        assert_eq!(follow_hints_after(first, &solver, &start).1, promised);
    }
}

#[test]
fn four_digit_hints_win_the_most_games_in_six_attempts_and_all_in_seven() {
    let (solver, with_zero) = (Solver::default(), rules(4, Zero::Anywhere, false));
    assert_eq!(follow_hints(&solver, &start(with_zero, 6)).0, 4990);
    assert_eq!(follow_hints(&solver, &start(with_zero, 7)), (5040, 26274));
    assert_eq!(follow_hints(&solver, &start(rules(4, Zero::Never, false), 6)).0, 3024);
}

#[test]
fn a_hint_that_is_not_proven_still_plays_for_the_limit() {
    let (rules, solver) = (rules(4, Zero::Anywhere, false), Solver::default());
    let position = |limit| start(rules, limit).after(&turns(rules, "4506", &["0123"])).unwrap();
    let (plan, _) = heuristic::good_plan(&position(5));
    assert!(!plan.proven && plan.longest == 4 && plan.cost.losses() > 0);
    let hint = solver.hint(&position(5), &NEVER);
    assert_eq!((hint.guess, hint.cost), (plan.guess, None));
}

#[test]
fn an_estimate_is_close_to_the_least_cost_and_never_under_it() {
    let mut rng = StdRng::seed_from_u64(9);
    for attempts_left in [0, 2, 3, 4] {
        let position = random_position(Rules::default(), 100, attempts_left, &mut rng);
        let least = Solver::default().hint(&position, &NEVER).cost.unwrap();
        let estimate = heuristic::good_plan(&position).0.cost;
        assert!(estimate >= least, "no strategy beats the best one");
        let secrets = position.secrets().len();
        assert!(
            estimate.win_chance(secrets) > least.win_chance(secrets) - 0.05,
            "{estimate:?} {least:?} {secrets}"
        );
        assert!(
            estimate.guesses_a_game(secrets) < least.guesses_a_game(secrets) + 0.1,
            "{estimate:?} {least:?} {secrets}"
        );
    }
}

#[test]
fn a_guess_that_rules_nothing_out_leaves_the_hint_as_it_was() {
    let rules = rules(4, Zero::Anywhere, false);
    let hint = |guesses: &[&str]| {
        let position = Position::start(rules, None).after(&turns(rules, "5678", guesses)).unwrap();
        Solver::default().hint(&position, &NEVER)
    };
    assert_eq!(hint(&["0123", "3210", "0123"]), hint(&["0123"]));
}

#[test]
fn a_cancelled_search_leaves_nothing_in_the_cache() {
    let rules = Rules::default();
    let position =
        Position::start(rules, None).after(&turns(rules, "280", &["134", "256"])).unwrap();
    let solver = Solver::default();
    assert_eq!(solver.hint(&position, &AtomicBool::new(true)).cost, None);
    assert_eq!(solver.hint(&position, &NEVER), Solver::default().hint(&position, &NEVER));
}

#[test]
fn the_last_attempt_gets_the_lowest_possible_secret() {
    let rules = Rules::default();
    let start = Position::start(rules, NonZeroU16::new(2));
    let hint =
        Solver::default().hint(&start.after(&turns(rules, "980", &["123"])).unwrap(), &NEVER);
    assert_eq!((hint.guess.to_string(), hint.could_win), ("045".into(), true));
    assert_eq!(hint.cost.unwrap().win_chance(hint.secrets_left), 1.0 / 210.0);
}

#[test]
fn a_quick_hint_is_the_same_hint_or_none() {
    let five = rules(5, Zero::Anywhere, false);
    let position = |rules, secret, guesses: &[&str]| {
        Position::start(rules, None).after(&turns(rules, secret, guesses)).unwrap()
    };
    for (position, is_quick) in [
        (position(Rules::default(), "280", &["134", "567"]), true),
        (position(five, "96417", &[]), false),
        (position(five, "96417", &["01234", "12567"]), false),
        (position(five, "96417", &["01234", "12567", "67148", "46719"]), true),
    ] {
        let solver = Solver::default();
        let (quick, full) =
            (solver.quick_hint(&position, &NEVER), Solver::default().hint(&position, &NEVER));
        assert_eq!(quick, is_quick.then_some(full));
        assert_eq!(solver.hint(&position, &NEVER), full, "a try that failed leaves no trace");
        assert_eq!(solver.quick_hint(&position, &NEVER), Some(full), "what is known is quick");
    }
}
