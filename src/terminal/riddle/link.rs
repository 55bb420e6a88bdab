//! The value of a `#riddle=` link, which holds the riddle itself. `docs/riddles.md` gives the format.

use crate::api::ClueView;
use crate::rules::{Rules, Zero};

const MAX_CLUES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RiddleLink {
    pub rules: Rules,
    pub history: Vec<ClueView>,
}

impl RiddleLink {
    pub fn value(&self) -> String {
        let clue = |ClueView { guess, ball, strike }: &ClueView| format!("-{guess}{ball}{strike}");
        let text = rules_text(self.rules) + &self.history.iter().map(clue).collect::<String>();
        let check = text.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 97);
        format!("{text}-x{check:02}")
    }

    /// A value is whole if writing it again gives the same text, with the same check.
    pub fn parse(value: &str) -> Option<Self> {
        let value = value.to_ascii_lowercase();
        let [rules, clues @ .., _check] = &value.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rules = Rules::all().find(|&known| rules_text(known) == *rules)?;
        let clue = |text: &&str| {
            let (guess, score) = text.split_at_checked(rules.length.get())?;
            let (guess, score) = (rules.read(&guess.into()).ok()?, score.parse::<u8>().ok()?);
            let (ball, strike) = (score / 10, score % 10);
            let is_possible = usize::from(ball + strike) <= rules.length.get();
            is_possible.then(|| ClueView { guess: guess.to_string(), ball, strike })
        };
        let link = Self { rules, history: clues.iter().map(clue).collect::<Option<_>>()? };
        ((1..=MAX_CLUES).contains(&clues.len()) && link.value() == value).then_some(link)
    }
}

fn rules_text(Rules { length, zero, repeats, .. }: Rules) -> String {
    let zero = match zero {
        Zero::Anywhere => 'a',
        Zero::NotFirst => 'f',
        Zero::Never => 'n',
    };
    format!("{length}{zero}{}", if repeats { "r" } else { "" })
}
