//! The command-line options of `play`, and the choice of language.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, ValueEnum, value_parser};
use serde::de::DeserializeOwned;
use serde_json::Value;
use url::Url;

use super::plan::web_address;
use super::words::{English, Korean, Words};
use crate::rules::{Draft, Length, Level, MAX_GUESSES, RiddleLevel, RoomOptions, Rules, Zero};

#[derive(Args)]
pub struct PlayOptions {
    /// A link from the game's page, or the code of a room or a league
    pub(super) link: Option<String>,

    /// Play today's puzzle
    #[arg(long, group = "mode")]
    pub(super) daily: bool,

    /// Play a duel against the computer
    #[arg(long, group = "mode", value_name = "LEVEL", value_parser = one_of::<Level>(&["easy", "normal", "perfect"]))]
    pub(super) computer: Option<Level>,

    /// Make a race, print its link, and join it
    #[arg(long, group = "mode")]
    pub(super) race: bool,

    /// Make a duel, print its link, and join it
    #[arg(long, group = "mode")]
    pub(super) duel: bool,

    /// Play a duel against whoever else is looking for one
    #[arg(long = "match", group = "mode")]
    pub(super) quick_match: bool,

    /// Solve a riddle: a few guesses with their scores, which leave one secret [default: easy]
    #[arg(long, group = "mode", value_name = "LEVEL", num_args = 0..=1, default_missing_value = "easy", value_parser = one_of::<RiddleLevel>(&["easy", "normal", "hard"]))]
    pub(super) riddle: Option<RiddleLevel>,

    /// Your name in a room or a league [default: your player's after `login`, or else asked for]
    #[arg(long)]
    pub(super) name: Option<String>,

    #[command(flatten)]
    rules: RuleFlags,

    #[arg(help = format!(
        "Lose after this many guesses [default: no limit; in a room {}, at most {}]",
        RoomOptions::DEFAULT_ATTEMPTS,
        RoomOptions::MAX_ATTEMPTS,
    ))]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_GUESSES)))]
    pub(super) max_attempts: Option<u16>,

    /// The time for a new race or for each inning of a new duel, such as 90, 5m or 1d; 0 is none [default: 10m; in a duel 2m]
    #[arg(long, value_name = "DURATION", value_parser = time_limit)]
    pub(super) time_limit: Option<u32>,

    /// The first game's secret, in place of a random one; in a duel, the secret for your opponent to find. It implies --length
    #[arg(long, value_name = "CODE")]
    pub(super) secret: Option<String>,

    /// Show the review after the game in a pipe too; a terminal always gets it
    #[arg(long)]
    pub(super) review: bool,

    /// Play on this http:// or https:// server [default: the one that you are logged in to, or else one inside this process]
    #[arg(long, value_name = "URL", value_parser = web_address)]
    pub(super) server: Option<Url>,

    /// Play on a server inside this process, even after `login`; nothing is recorded
    #[arg(long, conflicts_with_all = ["server", "link", "daily", "race", "duel", "quick_match"])]
    pub(super) offline: bool,

    /// The game's language [default: from the locale]
    #[arg(long)]
    lang: Option<Language>,
}

#[derive(Args)]
pub(super) struct RuleFlags {
    /// How many digits a code has: 3, 4 or 5 [default: 3]
    #[arg(long, value_parser = value_parser!(u8).try_map(Length::try_from))]
    length: Option<Length>,

    /// Where the digit 0 may stand [default: anywhere]
    #[arg(long, value_parser = one_of::<Zero>(&["anywhere", "not_first", "never"]))]
    zero: Option<Zero>,

    /// Let a code use a digit twice
    #[arg(long, action = ArgAction::Set, num_args = 0..=1, default_value = "false", default_missing_value = "true")]
    repeats: bool,

    /// Take only guesses that could still be the secret
    #[arg(long, action = ArgAction::Set, num_args = 0..=1, default_value = "false", default_missing_value = "true")]
    hard: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Language {
    Ko,
    En,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        let (length, zero) = (self.length.unwrap_or_default(), self.zero.unwrap_or_default());
        Rules { length, zero, repeats: self.repeats, hard: self.hard }
    }
}

impl PlayOptions {
    pub(super) fn rules(&self) -> Rules {
        let length = self.rules.length.or_else(|| self.length_of_secret()).unwrap_or_default();
        Rules { length, ..self.rules.rules() }
    }

    pub(super) fn sets_rules(&self) -> bool {
        self.rules.length.is_some() || self.sets_rules_but_length()
    }

    pub(super) fn sets_rules_but_length(&self) -> bool {
        let RuleFlags { zero, repeats, hard, .. } = self.rules;
        zero.is_some() || repeats || hard || self.max_attempts.is_some()
    }

    pub(super) fn sets_what_a_riddle_lacks(&self) -> bool {
        self.rules.hard || self.max_attempts.is_some() || self.secret.is_some()
    }

    fn length_of_secret(&self) -> Option<Length> {
        let digits = Draft::from(self.secret.as_deref()?).digits().ok()?;
        u8::try_from(digits.len()).ok()?.try_into().ok()
    }

    pub(super) fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_locale)
    }
}

impl Language {
    /// Reads the locale variables in POSIX order, then asks the OS: Windows and macOS may set none.
    pub fn of_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        match locale.or_else(sys_locale::get_locale) {
            Some(locale) if locale.split(['_', '-', '.']).next() == Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    pub fn words(self) -> &'static dyn Words {
        match self {
            Self::Ko => &Korean,
            Self::En => &English,
        }
    }
}

/// Reads seconds, or a duration with its unit.
fn time_limit(text: &str) -> Result<u32, &'static str> {
    let with_unit = || humantime::parse_duration(text).ok().filter(|time| time.subsec_nanos() == 0);
    let seconds = text.parse().ok().or_else(|| with_unit()?.as_secs().try_into().ok());
    let allowed = seconds.filter(|&seconds| seconds <= RoomOptions::MAX_TIME_LIMIT);
    allowed.ok_or("give whole seconds, or a time such as 5m, up to 7d")
}

/// Parses an enum value from its name in the API.
pub(super) fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(Value::String(name)))
}
