//! Tests of codes, scores and boards.

use std::collections::HashMap;
use std::num::NonZeroU16;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;

/// Scores as a person does on paper: cross out the strikes, then pair off what is left.
fn naive_score(guess: &str, secret: &str) -> Score {
    let (missed, mut hidden): (Vec<char>, Vec<char>) =
        guess.chars().zip(secret.chars()).filter(|(a, b)| a != b).unzip();
    let strike = (guess.len() - missed.len()) as u8;
    let mut ball = 0;
    for digit in missed {
        if let Some(found) = hidden.iter().position(|&other| other == digit) {
            hidden.remove(found);
            ball += 1;
        }
    }
    Score { ball, strike }
}

#[test]
fn every_default_pair_scores_as_on_paper() {
    let codes: Vec<_> = Rules::default().codes().map(|code| (code, code.to_string())).collect();
    assert_eq!(codes.len(), 720);
    for (guess, guess_text) in &codes {
        for (secret, secret_text) in &codes {
            let expected = naive_score(guess_text, secret_text);
            assert_eq!(Score::of(*guess, *secret), expected, "{guess} at {secret}");
        }
    }
}

#[test]
fn a_repeated_digit_is_matched_once() {
    let rules = Rules { length: 4.try_into().unwrap(), repeats: true, ..Rules::default() };
    let code = |text: &str| rules.read(&text.into()).unwrap();
    assert_eq!(Score::of(code("0111"), code("1123")), Score { ball: 1, strike: 1 });
}

#[test]
fn each_rule_set_has_the_number_of_codes_that_counting_gives() {
    let counts: Vec<usize> = Rules::all().map(|rules| rules.codes().count()).collect();
    let expected = [
        [720, 1_000, 648, 900, 504, 729],
        [5_040, 10_000, 4_536, 9_000, 3_024, 6_561],
        [30_240, 100_000, 27_216, 90_000, 15_120, 59_049],
    ];
    assert_eq!(counts, expected.concat().repeat(2));
}

#[test]
fn every_allowed_secret_is_equally_likely() {
    let mut rng = StdRng::seed_from_u64(1);
    for rules in Rules::all().take(6) {
        let codes = rules.codes().count();
        let mut drawn = HashMap::new();
        for _ in 0..codes * 200 {
            *drawn.entry(rules.draw(&mut rng)).or_insert(0.0) += 1.0;
        }
        assert_eq!(drawn.len(), codes);
        let chi_squared: f64 = drawn.values().map(|n: &f64| (n - 200.0).powi(2) / 200.0).sum();
        let freedom = (codes - 1) as f64;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{rules:?}: {chi_squared}");
    }
}

#[test]
fn every_scripts_digits_count_from_zero_to_nine() {
    let read = |character: char| Draft::Text(character.into()).digits().ok()?.pop();
    let digits: Vec<(char, u8)> = (char::MIN..=char::MAX)
        .filter_map(|character| Some((character, read(character)?)))
        .collect();
    assert!(digits.len() >= 760, "Unicode 16 has 76 sets of digits");
    for set in digits.chunks(10) {
        assert_eq!(set, (set[0].0..).zip(0..10).collect::<Vec<_>>());
    }
    // The last of these stands in the fifth of five sets that adjoin each other.
    assert_eq!(['٧', '۷', '७', '৭', '๗', '７', '𝟽'].map(read), [Some(7); 7]);
    assert_eq!(['⁷', '₇', '⑦', 'Ⅶ', '七', '칠', '½'].map(read), [None; 7]);
}

#[test]
fn debug_output_hides_the_secret() {
    let secret = Rules::default().read(&"280".into()).unwrap();
    let shown = format!("{:?}", Game::new(Board::new(Rules::default(), None, secret)));
    assert!(shown.contains("secret: Code(hidden)"), "{shown}");
}

#[test]
fn a_hint_for_a_turn_that_has_passed_is_refused() {
    let secret = Rules::default().read(&"280".into()).unwrap();
    let mut game = Game::new(Board::new(Rules::default(), None, secret));
    game.guess(&"123".into(), None).unwrap();
    assert_eq!(game.count_hint(1), Err(Refusal::AttemptMismatch { next: 2 }));
    game.guess(&"280".into(), None).unwrap();
    assert_eq!(game.count_hint(2), Err(Refusal::GameOver(Status::Solved)));
    assert_eq!(game.hints_used(), 0);
}

proptest! {
    #![proptest_config(Config {
        cases: 2_000, rng_seed: RngSeed::Fixed(280), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_rules_score_as_on_paper(set in 0..18_usize, seed: u64) {
        let rules = Rules::all().nth(set).unwrap();
        let mut rng = StdRng::seed_from_u64(seed);
        let (guess, secret) = (rules.draw(&mut rng), rules.draw(&mut rng));
        let expected = naive_score(&guess.to_string(), &secret.to_string());
        prop_assert_eq!(Score::of(guess, secret), expected);
        prop_assert_eq!(rules.read(&guess.to_string().as_str().into()), Ok(guess));
    }

    #[test]
    fn only_accepted_guesses_change_a_game(
        limit in 0..6_u16,
        moves in prop::collection::vec(("[0-3]{2,4}", prop::option::of(0..5_u64)), 0..40),
    ) {
        let secret = Rules::default().read(&"012".into()).unwrap();
        let mut game = Game::new(Board::new(Rules::default(), NonZeroU16::new(limit), secret));
        for (text, attempt) in moves {
            let before = game.clone();
            match game.guess(&text.as_str().into(), attempt) {
                Ok(verdict) if !verdict.replayed => {
                    prop_assert_eq!(before.revealed_secret(), None);
                    prop_assert_eq!(verdict.attempt, before.board().attempts() + 1);
                    prop_assert_eq!(verdict.solved, text == "012");
                    prop_assert_eq!(verdict.secret.is_some(), game.board().status() == Status::Lost);
                }
                _ => prop_assert_eq!(&game, &before),
            }
        }
    }
}

#[test]
fn a_board_leaves_the_secret_to_its_holder() {
    let secret = Rules::default().read(&"280".into()).unwrap();
    let mut board = Board::new(Rules::default(), NonZeroU16::new(1), secret);
    let verdict = board.guess(&"123".into(), None).unwrap();
    assert_eq!((board.status(), verdict.secret), (Status::Lost, None));
    assert_eq!(board.with_secret_if_lost(verdict).secret, Some(secret));
}
