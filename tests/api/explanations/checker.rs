//! Checks an explanation by brute force over lists of codes. It shares no code with the server, not
//! even the scoring.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

type Code = Vec<u8>;

/// Its kind's index in `KINDS`, its digit, and its place or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fact(usize, u8, usize);

const KINDS: [&str; 4] = ["at", "absent", "present", "not_at"];

pub struct Checker {
    pub rules: Value,
    codes: Vec<Code>,
    facts: Vec<Fact>,
}

/// A code, and whether it fits each turn of the history that is being checked.
struct Scored<'a> {
    code: &'a Code,
    fits: Vec<bool>,
}

type Codes<'a> = Vec<&'a Scored<'a>>;

pub fn every_rule_set() -> impl Iterator<Item = Checker> {
    let zeros = ["anywhere", "not_first", "never"];
    let pairs = (3..=5).flat_map(move |length| zeros.map(|zero| (length, zero)));
    pairs
        .flat_map(|(length, zero)| [false, true].map(|repeats| Checker::new(length, zero, repeats)))
}

impl Checker {
    pub fn new(length: usize, zero: &str, repeats: bool) -> Self {
        let is_allowed = |code: &Code| {
            (repeats || (1..length).all(|at| !code[..at].contains(&code[at])))
                && (zero != "not_first" || code[0] != 0)
                && (zero != "never" || !code.contains(&0))
        };
        let spellings = (0..10_u32.pow(length as u32)).map(|n| code_in(&format!("{n:0length$}")));
        let mut facts = Vec::new();
        for digit in 0..10 {
            facts.extend([Fact(1, digit, 0), Fact(2, digit, 0)]);
            facts.extend((1..=length).flat_map(|at| [Fact(0, digit, at), Fact(3, digit, at)]));
        }
        let rules = json!({"length": length, "zero": zero, "repeats": repeats});
        Self { rules, codes: spellings.filter(is_allowed).collect(), facts }
    }

    /// Random guesses at a random secret. With `vague`, it prefers scores that prove little.
    pub fn play(&self, turns: usize, vague: bool, rng: &mut StdRng) -> Value {
        let secret = self.codes.choose(rng).unwrap();
        let turn = |_| {
            let guesses = self.codes.sample(rng, if vague { 20 } else { 1 });
            let scored = guesses.map(|guess| (guess, score(guess, secret)));
            let (guess, (ball, strike)) = scored.max_by_key(|(_, score)| *score == (1, 1)).unwrap();
            json!({"guess": text_of(guess), "ball": ball, "strike": strike})
        };
        (0..turns).map(turn).collect()
    }

    pub fn secrets(&self, history: &[Value]) -> Vec<String> {
        let scored = self.scored(history);
        scored
            .iter()
            .filter(|code| !code.fits.contains(&false))
            .map(|code| text_of(code.code))
            .collect()
    }

    pub fn digits(&self, history: &[Value]) -> Value {
        let secrets: Vec<_> = self.secrets(history).iter().map(|text| code_in(text)).collect();
        let known = |digit: u8| {
            let having = secrets.iter().filter(|secret| secret.contains(&digit)).count();
            let present = (having == 0 || having == secrets.len()).then_some(having > 0);
            let places: Vec<_> = (1..=secrets[0].len())
                .filter(|place| secrets.iter().any(|secret| secret[place - 1] == digit))
                .collect();
            json!({"digit": digit, "present": present, "places": places})
        };
        (0..10).map(known).collect()
    }

    pub fn check_steps(&self, history: &[Value], steps: &[Value]) {
        let scored = self.scored(history);
        let everything: Codes = scored.iter().collect();
        let every_turn: Vec<_> = (1..=history.len()).collect();
        let (mut known, mut earlier) = (everything.clone(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            let context = format!("step {index} of {} under {}", json!(history), self.rules);
            let turns: Vec<usize> = serde_json::from_value(step["turns"].clone()).unwrap();
            let facts = facts_in(&step["facts"]);
            assert!(follow(&facts, &fitting(&known, &turns)), "{context} does not follow");
            assert!(facts.is_sorted_by_key(|fact| fact.0), "{context} is out of order");

            let open = self.not_yet_true(&known);
            let fewest_left = |size| {
                let choices = choices_of(&every_turn, size);
                choices.iter().filter_map(|turns| left_after(&known, &open, turns)).min()
            };
            let smaller = (1..turns.len().min(5)).find_map(fewest_left);
            assert_eq!(smaller, None, "{context} could be smaller");
            if turns.len() > 4 {
                assert_eq!((&turns, index), (&every_turn, steps.len() - 1), "{context}");
            } else {
                let left = with(&known, &facts).len();
                assert_eq!(Some(left), fewest_left(turns.len()), "{context} is not the strongest");
                check_reasons(step, &turns, &everything, &earlier, &context);
            }
            for &fact in &facts {
                assert!(!follow(&[fact], &known), "{context} repeats {fact:?}");
                known = with(&known, &[fact]);
            }
            earlier.extend(facts);
        }
        let left = left_after(&known, &self.not_yet_true(&known), &every_turn);
        assert_eq!(left, None, "the steps for {} stop early", json!(history));
    }

    fn not_yet_true(&self, codes: &Codes) -> Vec<Fact> {
        self.facts.iter().copied().filter(|&fact| !follow(&[fact], codes)).collect()
    }

    fn scored(&self, history: &[Value]) -> Vec<Scored<'_>> {
        let count = |value: &Value| value.as_u64().unwrap() as usize;
        let read = |turn: &Value| {
            (
                code_in(turn["guess"].as_str().unwrap()),
                (count(&turn["ball"]), count(&turn["strike"])),
            )
        };
        let turns: Vec<_> = history.iter().map(read).collect();
        let fits = |code| turns.iter().map(|(guess, given)| score(guess, code) == *given).collect();
        self.codes.iter().map(|code| Scored { code, fits: fits(code) }).collect()
    }
}

/// `given` is enough and has nothing spare, and each link of the other case follows.
fn check_reasons(
    step: &Value,
    turns: &[usize],
    everything: &Codes,
    earlier: &[Fact],
    context: &str,
) {
    let (facts, given) = (facts_in(&step["facts"]), facts_in(&step["given"]));
    let of_turns = fitting(everything, turns);
    assert!(given.iter().all(|fact| earlier.contains(fact)), "{context} is given a new fact");
    assert!(follow(&facts, &with(&of_turns, &given)), "{context} needs more than it is given");
    for spare in &given {
        let others: Vec<_> = given.iter().copied().filter(|fact| fact != spare).collect();
        assert!(!follow(&facts, &with(&of_turns, &others)), "{context} does not need {spare:?}");
    }
    let Some(case) = step.get("other_case") else { return };
    let own_turn = |value: &Value| {
        let turn = value.as_u64().unwrap() as usize;
        assert!(turns.len() > 1 && turns.contains(&turn), "{context} strays to turn {turn}");
        [turn]
    };
    let suppose @ Fact(kind, digit, place) = fact_in(&case["suppose"]);
    assert!(facts.contains(&Fact(3 - kind, digit, place)), "{context} supposes something else");
    let mut known = with(&with(everything, &given), &[suppose]);
    for link in case["then"].as_array().unwrap() {
        let (facts, codes) = (facts_in(&link["facts"]), fitting(&known, &own_turn(&link["turn"])));
        assert!(!codes.is_empty() && follow(&facts, &codes), "{context} has a false link");
        known = with(&known, &facts);
    }
    assert!(fitting(&known, &own_turn(&case["breaks"])).is_empty(), "{context} breaks nothing");
}

/// How many codes fit the facts that these turns prove, if they prove any of the `open` ones.
fn left_after(known: &Codes, open: &[Fact], turns: &[usize]) -> Option<usize> {
    let codes = fitting(known, turns);
    let proven: Vec<_> = open.iter().copied().filter(|&fact| follow(&[fact], &codes)).collect();
    (!proven.is_empty()).then(|| with(known, &proven).len())
}

fn choices_of(turns: &[usize], size: usize) -> Vec<Vec<usize>> {
    match (turns, size) {
        (_, 0) => vec![vec![]],
        ([], _) => vec![],
        ([others @ .., last], _) => {
            let with_last =
                choices_of(others, size - 1).into_iter().map(|some| [some, vec![*last]].concat());
            choices_of(others, size).into_iter().chain(with_last).collect()
        }
    }
}

fn fitting<'a>(codes: &Codes<'a>, turns: &[usize]) -> Codes<'a> {
    codes.iter().copied().filter(|code| turns.iter().all(|turn| code.fits[turn - 1])).collect()
}

fn with<'a>(codes: &Codes<'a>, facts: &[Fact]) -> Codes<'a> {
    codes
        .iter()
        .copied()
        .filter(|code| facts.iter().all(|fact| fact.is_true_of(code.code)))
        .collect()
}

fn follow(facts: &[Fact], codes: &Codes) -> bool {
    facts.iter().all(|fact| codes.iter().all(|code| fact.is_true_of(code.code)))
}

impl Fact {
    fn is_true_of(self, code: &Code) -> bool {
        match self {
            Self(0, digit, place) => code[place - 1] == digit,
            Self(1, digit, _) => !code.contains(&digit),
            Self(2, digit, _) => code.contains(&digit),
            Self(_, digit, place) => code[place - 1] != digit,
        }
    }
}

/// The balls and the strikes.
fn score(guess: &Code, secret: &Code) -> (usize, usize) {
    let strikes = guess.iter().zip(secret).filter(|(guessed, hidden)| guessed == hidden).count();
    let count = |code: &[u8], digit| code.iter().filter(|&&other| other == digit).count();
    let is_matched = |&at: &usize| count(&guess[..at], guess[at]) < count(secret, guess[at]);
    ((0..guess.len()).filter(is_matched).count() - strikes, strikes)
}

fn fact_in(fact: &Value) -> Fact {
    let kind = KINDS.iter().position(|kind| fact["is"] == *kind).unwrap();
    Fact(kind, fact["digit"].as_u64().unwrap() as u8, fact["place"].as_u64().unwrap_or(0) as usize)
}

fn facts_in(list: &Value) -> Vec<Fact> {
    list.as_array().into_iter().flatten().map(fact_in).collect()
}

fn code_in(text: &str) -> Code {
    text.bytes().map(|digit| digit - b'0').collect()
}

fn text_of(code: &Code) -> String {
    code.iter().map(u8::to_string).collect()
}
