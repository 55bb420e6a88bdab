//! Tests the grades and the summary of a review.

use rand::seq::IndexedRandom;

use super::brute_force::BruteForce;
use super::*;
use crate::rules::Grade;
use crate::solver::grade::Judgement;

fn review(rules: Rules, max_attempts: u16, secret: &str, guesses: &[&str]) -> Review {
    let history = turns(rules, secret, guesses);
    Solver::default().review(start(rules, max_attempts), &history, &NEVER).unwrap()
}

/// Each turn's grade, and whether it is proven.
fn grades(review: &Review) -> Vec<(Grade, bool)> {
    let judgements = review.turns.iter().map(|turn| turn.judgement.unwrap());
    judgements.map(|judgement| (judgement.grade, judgement.proven)).collect()
}

/// The cost of `guess`, with the best play after it.
fn cost_of(guess: Code, position: &Position, solver: &Solver) -> Cost {
    let outcomes = position.outcomes(guess).into_iter();
    let rest: Cost = outcomes.map(|next| solver.hint(&next, &NEVER).cost.unwrap()).sum();
    Cost::GUESS * position.secrets().len() + rest
}

#[test]
fn what_a_guess_gave_away_agrees_with_brute_force() {
    let (rules, mut rng) = (Rules::default(), StdRng::seed_from_u64(7));
    let mut brute = BruteForce::new(rules);
    for attempts_left in [0, 1, 2, 3].repeat(12) {
        let position = random_position(rules, 14, attempts_left, &mut rng);
        let (secrets, attempts) = (position.secrets().to_vec(), position.attempts().limit());
        let turn = Turn::played(rules.draw(&mut rng), *secrets.choose(&mut rng).unwrap());
        let played = brute.after(turn.guess, &secrets, attempts);
        let best = brute.least(&secrets, attempts);
        let each = |more: u32| f64::from(more) / secrets.len() as f64;

        let review = Solver::default().review(position, &[turn], &NEVER).unwrap();
        let judgement = review.turns[0].judgement.unwrap();
        assert!(judgement.proven);
        assert_eq!(judgement.extra_guesses, each(played.1.saturating_sub(best.1)));
        assert_eq!(judgement.chance_lost, each(played.0 - best.0));
        assert_eq!(judgement.grade == Grade::Best, played == best);
    }
}

#[test]
fn a_grade_is_the_worse_of_what_the_guesses_and_the_chance_deserve() {
    let best = Cost::GUESS * 3_000 + Cost::LOSS * 900;
    for (more_guesses, more_losses, grade) in [
        (0, 0, Grade::Best),
        (99, 4, Grade::Good),
        (100, 0, Grade::Inaccuracy),
        (0, 5, Grade::Inaccuracy),
        (249, 19, Grade::Inaccuracy),
        (250, 0, Grade::Mistake),
        (1, 20, Grade::Mistake),
    ] {
        let played = best + Cost::GUESS * more_guesses + Cost::LOSS * more_losses;
        assert_eq!(Judgement::comparing(played, best, 1_000, true).grade, grade);
    }
    assert_eq!(Judgement::comparing(best, best, 1_000, false).grade, Grade::Good);
}

#[test]
fn on_a_last_attempt_any_possible_secret_is_best_and_anything_else_a_mistake() {
    let last = |limit, guesses: &[&str]| {
        *grades(&review(Rules::default(), limit, "280", guesses)).last().unwrap()
    };
    assert_eq!(last(5, &["134", "238", "820", "028", "280"]), (Grade::Best, true));
    assert_eq!(last(2, &["134", "976"]), (Grade::Best, true));
    assert_eq!(last(2, &["134", "134"]), (Grade::Mistake, true));
    assert_eq!(last(2, &["134", "156"]), (Grade::Mistake, true));
}

#[test]
fn every_second_guess_of_four_different_digits_is_proven_within_the_daily_limit() {
    for zero in [Zero::Anywhere, Zero::NotFirst, Zero::Never] {
        let (solver, start) = (Solver::default(), start(rules(4, zero, false), 9));
        let openings = symmetry::one_guess_of_each_kind(&start);
        for position in openings.into_iter().flat_map(|opening| start.outcomes(opening)) {
            for guess in symmetry::one_guess_of_each_kind(&position) {
                if zero != Zero::NotFirst || position.could_be(guess) {
                    // The game ends here with the rarest score, so that little is left to review.
                    let outcomes = position.outcomes(guess).into_iter();
                    let rarest = outcomes.min_by_key(|next| next.secrets().len()).unwrap();
                    let turn = Turn::played(guess, rarest.secrets()[0]);
                    let review = solver.review(position.clone(), &[turn], &NEVER).unwrap();
                    assert!(grades(&review)[0].1, "{} and then {guess}", describe(&position));
                }
            }
        }
    }
}

#[test]
fn third_turns_in_the_book_are_found_from_any_mirror_image_and_can_be_played_out() {
    let mut rng = StdRng::seed_from_u64(11);
    for zero in [Zero::Anywhere, Zero::NotFirst, Zero::Never] {
        let (rules, solver, mut checked) = (rules(4, zero, false), Solver::default(), 0);
        while checked < 8 {
            let (secret, mut position) = (rules.draw(&mut rng), start(rules, 0));
            for _ in 0..2 {
                let guess = *position.secrets().choose(&mut rng).unwrap();
                position = position.after(&[Turn::played(guess, secret)]).unwrap();
            }
            if position.secrets().len() >= 120 {
                let plan = book::best(&position).unwrap();
                assert_eq!(plan.cost, cost_of(plan.guess, &position, &solver));
                checked += 1;
            }
        }
    }
}

#[test]
fn the_books_second_guesses_cost_what_a_search_of_their_outcomes_finds() {
    let mut rng = StdRng::seed_from_u64(10);
    for zero in [Zero::Anywhere, Zero::NotFirst, Zero::Never] {
        let (rules, solver, mut checked) = (rules(4, zero, false), Solver::default(), 0);
        while checked < 6 {
            let first = Turn::played(rules.draw(&mut rng), rules.draw(&mut rng));
            let position = start(rules, 0).after(&[first]).unwrap();
            if (40..300).contains(&position.secrets().len()) {
                let guess = *position.secrets().choose(&mut rng).unwrap();
                let cost = cost_of(guess, &position, &solver);
                assert_eq!(book::starting_with(guess, &position).unwrap().cost, cost);
                checked += 1;
            }
        }
    }
}

#[test]
fn the_coachs_guess_and_its_mirror_images_are_best_even_where_nothing_is_proven() {
    let (rules, solver) = (rules(5, Zero::Anywhere, false), Solver::default());
    let position = start(rules, 0).after(&turns(rules, "96417", &["12345"])).unwrap();
    let hint = solver.hint(&position, &NEVER).guess.to_string();
    // Neither of these digits is in the first guess, so one is as good as the other.
    let mirrored = hint.replace('0', "x").replace('9', "0").replace('x', "9");
    assert_ne!(mirrored, hint);
    for second in [hint, mirrored] {
        let review = review(rules, 0, "96417", &["12345", &second]);
        assert_eq!(grades(&review), [(Grade::Best, true), (Grade::Best, false)]);
    }
    let review = review(rules, 0, "96417", &["12345", "12354"]);
    assert_eq!(grades(&review)[1], (Grade::Mistake, false));
}

#[test]
fn the_first_twelve_turns_are_graded_whatever_they_cost() {
    let guesses: Vec<_> = (0..14).map(|number| format!("{number:05b}")).collect();
    let guesses: Vec<_> = guesses.iter().map(String::as_str).collect();
    let review = review(rules(5, Zero::Anywhere, true), 0, "76519", &guesses);
    assert!(review.turns[..12].iter().all(|turn| turn.judgement.is_some()));
}

#[test]
fn a_review_is_the_same_whatever_was_asked_before() {
    let rules = rules(5, Zero::Anywhere, true);
    let history = turns(rules, "70419", &["11223", "34556", "78890", "00112", "97431", "70419"]);
    let solver = Solver::default();
    let review = |limit| solver.review(start(rules, limit), &history, &NEVER).unwrap();
    let cold = review(7);
    assert!(!grades(&cold)[0].1, "this opening is not proven");
    review(0);
    assert_eq!(review(7), cold);
}

#[test]
fn luck_evens_out_over_all_secrets() {
    let (rules, solver) = (Rules::default(), Solver::default());
    for limit in [0, 5] {
        let summary_against = |secret| {
            // This strategy always guesses the lowest possible secret, and stops after three turns.
            let (mut position, mut history) = (start(rules, limit), Vec::new());
            while history.len() < 3 && history.last() != Some(&Turn::played(secret, secret)) {
                history.push(Turn::played(position.secrets()[0], secret));
                position = position.after(&history[history.len() - 1..]).unwrap();
            }
            let review = solver.review(start(rules, limit), &history, &NEVER).unwrap();
            review.summary.unwrap()
        };
        let summaries: Vec<_> = rules.codes().map(summary_against).collect();
        let average = |luck: fn(&Summary) -> f64| summaries.iter().map(luck).sum::<f64>() / 720.0;
        assert!(average(|summary| summary.chance_from_luck).abs() < 1e-9);
        // Under a limit, saving guesses by losing earns no credit, so luck is slightly biased.
        assert!(average(|summary| summary.luck).abs() < if limit == 0 { 1e-9 } else { 0.02 });
    }
}

#[test]
fn a_win_against_the_odds_is_luck_even_if_it_takes_every_attempt() {
    let summary = review(Rules::default(), 2, "280", &["134", "280"]).summary.unwrap();
    assert_eq!((summary.chance_lost, summary.chance_from_luck), (0.0, 1.0 - 9.0 / 720.0));
}
