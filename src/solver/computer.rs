//! The computer as a duel's opponent. It is told the score of each guess, and never the secret.

use std::num::NonZeroU16;
use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::relabel::Relabelling;
use super::{Effort, Position, Solver, budget};
use crate::rules::{Code, Level, Rules, Score, Turn};

/// The computer's settings for one duel.
pub struct Computer {
    pub level: Level,
    pub rules: Rules,
    pub max_attempts: NonZeroU16,
}

impl Computer {
    /// Only the perfect level searches. The other levels just scan the codes at each turn.
    pub fn effort(&self) -> Effort {
        if self.level != Level::Perfect && self.rules.length.get() < 5 {
            return Effort::Quick;
        }
        Effort::of_whole_game(self.rules, Some(self.max_attempts), 0)
    }

    /// Plays until it wins or runs out of attempts, and returns its guesses. The opponent's moves
    /// cannot affect them, so the whole game is played at once.
    pub fn play(
        &self,
        solver: &Solver,
        rng: &mut impl Rng,
        score_of: impl Fn(Code) -> Score,
        cancelled: &AtomicBool,
    ) -> Vec<Code> {
        let relabelling = Relabelling::random(self.rules, rng);
        let mut history: Vec<Turn> = Vec::new();
        while history.len() < self.max_attempts.get().into() && !budget::is_set(cancelled) {
            let choice = match self.level {
                Level::Easy if self.rules.hard => self.possible_but_poor(&history, rng),
                Level::Normal if self.rules.hard => {
                    self.fitting_recent_turns(history.len(), &history, rng)
                }
                Level::Easy => self.fitting_recent_turns(2, &history, rng),
                Level::Normal => self.fitting_recent_turns(3, &history, rng),
                Level::Perfect => self.best(solver, &relabelling, &history, cancelled),
            };
            // Only scores that contradict each other leave nothing to guess.
            let Some(guess) = choice else { break };
            let turn = Turn { guess, score: score_of(guess) };
            history.push(turn);
            if turn.wins() {
                break;
            }
        }
        history.iter().map(|turn| turn.guess).collect()
    }

    /// Plays like a person who keeps only the last few scores in mind.
    fn fitting_recent_turns(
        &self,
        remembered: usize,
        history: &[Turn],
        rng: &mut impl Rng,
    ) -> Option<Code> {
        let recent = &history[history.len().saturating_sub(remembered)..];
        let fits = |&code: &Code| recent.iter().all(|turn| turn.fits(code));
        let is_new = |&code: &Code| history.iter().all(|turn| turn.guess != code);
        self.rules.codes().filter(fits).filter(is_new).choose(rng)
    }

    /// The easy level in hard mode, where every guess must fit all scores so far. It samples a few
    /// possible secrets, and picks the one that leaves the most secrets on average.
    fn possible_but_poor(&self, history: &[Turn], rng: &mut impl Rng) -> Option<Code> {
        const CODES_LOOKED_AT: usize = 20;
        let position = Position::start(self.rules, None).after(history).ok()?;
        let few = position.secrets().sample(rng, CODES_LOOKED_AT).copied();
        let secrets_left = |&guess: &Code| -> usize {
            position.outcomes(guess).iter().map(|part| part.secrets().len().pow(2)).sum()
        };
        few.max_by_key(secrets_left)
    }

    /// The solver is deterministic, so an opponent could pick the secret that takes it the most
    /// guesses. Renaming the digits at random for each game prevents that.
    fn best(
        &self,
        solver: &Solver,
        relabelling: &Relabelling,
        history: &[Turn],
        cancelled: &AtomicBool,
    ) -> Option<Code> {
        let renamed: Vec<_> = history.iter().map(|&turn| relabelling.apply_to_turn(turn)).collect();
        let position = Position::start(self.rules, Some(self.max_attempts)).after(&renamed).ok()?;
        Some(relabelling.inverse().apply(solver.hint(&position, cancelled).guess))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::Board;

    fn guesses_at(secret: Code, computer: &Computer, solver: &Solver, seed: u64) -> Vec<Code> {
        let (mut rng, never) = (StdRng::seed_from_u64(seed), AtomicBool::new(false));
        computer.play(solver, &mut rng, |guess| Score::of(guess, secret), &never)
    }

    fn computer(level: Level, rules: Rules, max_attempts: u16) -> Computer {
        Computer { level, rules, max_attempts: NonZeroU16::new(max_attempts).unwrap() }
    }

    #[test]
    fn each_level_needs_as_many_guesses_as_it_promises() {
        let (rules, solver) = (Rules::default(), Solver::default());
        for (level, promised) in [(Level::Easy, 8.0..10.0), (Level::Normal, 5.8..6.6)] {
            let computer = computer(level, rules, 720);
            let games = (0..).zip(rules.codes());
            let total: usize = games
                .map(|(seed, secret)| guesses_at(secret, &computer, &solver, seed).len())
                .sum();
            assert!(promised.contains(&(total as f64 / 720.0)), "{level:?}: {total}");
        }
        // A fixed seed makes the computer play the same optimal strategy against every secret.
        let perfect = computer(Level::Perfect, rules, 20);
        let games = rules.codes().map(|secret| guesses_at(secret, &perfect, &solver, 7).len());
        assert_eq!(games.sum::<usize>(), 3_575);
    }

    #[test]
    fn the_levels_keep_their_order_in_hard_mode() {
        let (rules, solver) = (Rules { hard: true, ..Rules::default() }, Solver::default());
        let total = |level, seed_for: fn(u64) -> u64| -> usize {
            let (computer, games) = (computer(level, rules, 20), (0..).zip(rules.codes()));
            games.map(|(n, secret)| guesses_at(secret, &computer, &solver, seed_for(n)).len()).sum()
        };
        let [easy, normal] = [Level::Easy, Level::Normal].map(|level| total(level, |game| game));
        assert_eq!(total(Level::Perfect, |_| 7), 3_701);
        assert!(3_701 < normal && normal + 100 < easy, "{normal} {easy}");
    }

    #[test]
    fn no_secret_is_the_perfect_players_weak_spot() {
        let (rules, solver) = (Rules::default(), Solver::default());
        let perfect = computer(Level::Perfect, rules, 20);
        let length = |secret, seed| guesses_at(secret, &perfect, &solver, seed).len();
        let hardest_once = rules.codes().max_by_key(|&secret| length(secret, 0)).unwrap();
        let total: usize = (1..=400).map(|seed| length(hardest_once, seed)).sum();
        assert!((4.8..5.15).contains(&(total as f64 / 400.0)), "{total}");
    }

    #[test]
    fn every_level_plays_every_rule_set_to_an_end_by_its_rules_and_without_a_repeat() {
        let (solver, mut rng) = (Solver::default(), StdRng::seed_from_u64(1));
        for rules in Rules::all() {
            for level in [Level::Easy, Level::Normal, Level::Perfect] {
                let secret = rules.draw(&mut rng);
                let guesses = guesses_at(secret, &computer(level, rules, 12), &solver, 1);
                assert!(guesses.last() == Some(&secret) || guesses.len() == 12);
                assert_eq!(guesses.iter().collect::<HashSet<_>>().len(), guesses.len());
                let mut board = Board::new(rules, None, secret);
                for guess in guesses {
                    board.guess(&guess.to_string().as_str().into(), None).unwrap();
                }
            }
        }
    }
}
