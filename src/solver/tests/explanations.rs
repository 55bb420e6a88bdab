//! What the API cannot bring about: a search that is stopped. `tests/api/explanations` has the rest.

use super::*;
use crate::rules::RiddleLevel;

static STOPPED: AtomicBool = AtomicBool::new(true);

#[test]
fn a_search_that_is_stopped_gives_every_fact_in_one_last_step() {
    let history = turns(Rules::default(), "042", &["682", "614", "206", "738", "780"]);
    let stopped = explain(Rules::default(), &history, &STOPPED).unwrap();
    assert_eq!(stopped.digits, explain(Rules::default(), &history, &NEVER).unwrap().digits);
    let [step] = &stopped.steps[..] else { panic!("{stopped:?}") };
    assert_eq!((&step.turns[..], step.facts.len()), (&[1, 2, 3, 4, 5][..], 3));
}

#[test]
fn no_riddle_is_made_once_the_search_is_stopped() {
    let rng = &mut StdRng::seed_from_u64(1);
    assert_eq!(make_riddles(Rules::default(), RiddleLevel::Hard, 40, rng, &STOPPED), None);
}
