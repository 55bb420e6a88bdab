//! The English implementation of `Words`.

mod coach;
mod league;
mod profile;
mod reasoning;
mod room;

use super::{
    AccountLine, GameLine, LeagueLine, Phrase, RiddleLine, RoomLine, Sentence, TurnName, Words,
};
use crate::api::{ErrorCode, Ruling};
use crate::ordinal::nth_guess;
use crate::rules::{MAX_NAME_LENGTH, Rules, Zero};

pub struct English;

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn code_shape(rules: Rules) -> String {
    let different = if rules.repeats { "" } else { "different " };
    let zero = match rules.zero {
        Zero::Anywhere => "from 0 to 9",
        Zero::NotFirst => "from 0 to 9, not starting with 0",
        Zero::Never => "from 1 to 9",
    };
    format!("{} {different}digits {zero}", rules.length)
}

impl Words for English {
    fn phrase(&self, phrase: Phrase) -> &'static str {
        match phrase {
            Phrase::Welcome => {
                "The computer has picked a number. Can you guess it? (Type help for the rules.)"
            }
            Phrase::HardMode => "Hard mode: every guess must fit all the scores so far.",
            Phrase::Commands => "Commands: hint, why, giveup, help, quit",
            Phrase::TypeHelp => "Type help for the rules and the commands.",
            Phrase::Goodbye => "Game over.",
            Phrase::OutOfAttempts => "You are out of attempts.",
            Phrase::PlayAgain => "Play again? (y/N) ",
            Phrase::PlayNextRound => "Play the next round? (y/N) ",
            Phrase::NotRecorded => {
                "Nothing is recorded here. Games count on a server that you are logged in to."
            }
            Phrase::ChosenSecretIsNotRecorded => "A game with --secret is not recorded.",
            Phrase::OfflineWorks => {
                "To play without the server, run number-baseball play --offline."
            }
            Phrase::AskJoinLeague => "Join this league? (y/N) ",
            Phrase::Estimated => "estimate",
            Phrase::NotGraded => "not graded",
            Phrase::CoachPrefers => "coach:",
            Phrase::ReviewLegend => {
                "+ is how many more guesses a choice needs on average than the best one."
            }
            Phrase::CommandsWithoutHint => "Commands: giveup, help, quit",
            Phrase::AlreadyOver => "This game is already over.",
            Phrase::WayBack => {
                "To come back, run this. Keep it to yourself, since whoever has it plays as you."
            }
            Phrase::AddLogin => {
                "Your login is not shown, so put user:password@ back before the host."
            }
            Phrase::ByAttempts => "Solved, by attempts:",
            Phrase::YouMark => "(you)",
            Phrase::NotALink => {
                "That is not a link to a game. Paste all of it, from http:// or https:// on."
            }
            Phrase::BrokenLink => {
                "The part of the link after # is cut short or mistyped. Copy the link again."
            }
            Phrase::LinkNamesNoGame => {
                "This link names no game, only a screen of the web page. Open it in a browser, or leave out the part from # on to start a new game."
            }
            Phrase::LinkIsForLogin => {
                "This link is a player's key, not a game. Give it to number-baseball login."
            }
            Phrase::LinkNamesAnotherGame => {
                "The link already names a game, so leave out --daily, --computer, --race, --duel, --match and --riddle."
            }
            Phrase::NeedsServer => {
                "This needs a server that others can reach too. Add --server URL, or log in to one."
            }
            Phrase::RulesAreSet => {
                "This game has its own rules and secret. Leave out --length, --zero, --repeats, --hard, --max-attempts and --secret."
            }
            Phrase::MatchHasDefaultRules => {
                "--match takes only --length and --secret. Its other rules are the same for everyone."
            }
            Phrase::DuelNeedsTimeLimit => {
                "--time-limit: a duel between people needs at least 1 second."
            }
            Phrase::TimeLimitNeedsNewRoom => {
                "--time-limit is for a room that you make, with --duel, --race or --computer."
            }
            Phrase::NothingProven => "The scores prove nothing about any one digit yet.",
            Phrase::RiddleCommands => "Commands: why, giveup, help, quit",
            Phrase::RiddleHelp => {
                "Exactly one secret fits all the clues. Type it, or type why for the next step of the reasoning."
            }
            Phrase::AnswerPrompt => "Answer: ",
            Phrase::RightAnswer => "That is right. It fits every clue.",
            Phrase::AnotherRiddle => "Another riddle? (y/N) ",
            Phrase::RiddleTakesOnlyCodeRules => {
                "--riddle takes only --length, --zero and --repeats. Leave out --hard, --max-attempts and --secret."
            }
        }
    }

    fn line(&self, line: GameLine) -> String {
        let attempts = |count: u16| counted(count.into(), "attempt", "attempts");
        match line {
            GameLine::Goal(rules, max_attempts) => {
                let within = max_attempts.map(|limit| format!(", in {}", attempts(limit.get())));
                format!("Find {}{}.", code_shape(rules), within.unwrap_or_default())
            }
            GameLine::HowToPlay(rules) => format!(
                "The secret is {}.\n\
                 S (strike): a right digit in the right place. B (ball): a right digit in another place.\n\
                 If the secret were 280, the guess 238 would score 1B1S.",
                code_shape(rules)
            ),
            GameLine::Prompt(attempt) => format!("Attempt {attempt}: "),
            GameLine::RuledOut(ruling) => {
                let Ruling { guess, attempt, earlier_guess, scored, would_score } = ruling;
                format!(
                    "{guess} cannot be the secret: your {}, {earlier_guess}, would then have scored {would_score}, not {scored}.",
                    nth_guess(*attempt)
                )
            }
            GameLine::Won(used) => format!("You got it in {}.", attempts(used)),
            GameLine::AttemptsLeft(left) => format!("{} left.", attempts(left)),
            GameLine::SecretWas(secret) => format!("The secret was {secret}."),
            GameLine::DailyTitle(date) => format!("The daily puzzle for {date}."),
            GameLine::DailyResults { finished, solved } => {
                format!("So far {solved} of {finished} have solved it.")
            }
            GameLine::Hint(hint) => coach::hint(hint),
            GameLine::Grade(grade) => coach::grade(grade).into(),
            GameLine::ChanceToWin(chance) => coach::chance_to_win(chance),
            GameLine::SkillAndLuck(summary) => coach::skill_and_luck(summary),
            GameLine::Unreachable { url } => {
                format!("No answer from {url}. Check that the server is running.")
            }
            GameLine::StrangeReply { url, status } => format!(
                "Unexpected reply from {url} (HTTP {status}). Check the address in --server."
            ),
        }
    }

    fn room_line(&self, line: RoomLine) -> String {
        room::line(line)
    }

    fn account_line(&self, line: AccountLine) -> String {
        profile::line(line)
    }

    fn league_line(&self, line: LeagueLine) -> String {
        league::line(line)
    }

    fn sentence(&self, sentence: Sentence, name: TurnName) -> String {
        reasoning::sentence(sentence, name)
    }

    fn riddle_line(&self, line: RiddleLine) -> String {
        reasoning::riddle_line(line)
    }

    fn league_headings(&self) -> [&'static str; 7] {
        ["#", "Name", "Points", "Skill", "Played", "Solved", "Average"]
    }

    fn review_headings(&self) -> [&'static str; 6] {
        ["#", "Guess", "Score", "Secrets left", "Verdict", "Coach's guess"]
    }

    fn refusal(&self, code: ErrorCode, rules: Rules) -> String {
        use ErrorCode::*;
        let enter = |fault| format!("{fault} Enter {}.", code_shape(rules));
        let sentence = match code {
            NotDigits => &enter("Only digits, please."),
            WrongLength | BodyTooLarge => &enter("That is the wrong length."),
            RepeatedDigit => &enter("A digit is repeated."),
            ZeroNotAllowed => &enter("A 0 is not allowed there."),
            TooManyGuesses => "This game can take no more guesses. Type giveup to see the secret.",
            SolverBusy => "The coach is busy. Try again in a moment.",
            GameNotFound => "This game has expired, or the server has lost it.",
            GameOver | AttemptMismatch => "This game has been played on somewhere else.",
            HintsOff => "There are no hints in this game. A review comes at its end.",
            PuzzleNotFound => "There is no puzzle for that date: it is too old, or not open yet.",
            PuzzleClosed => "That day's puzzle has closed. --daily plays today's.",
            RoomNotFound => {
                "There is no such room. It has expired or been deleted, or its code is mistyped."
            }
            BadName => &format!("A name is 1 to {MAX_NAME_LENGTH} characters of plain text."),
            NameTaken => {
                "Someone in this room has that name. If it is you, go back to where you joined, or you will take a second seat. Otherwise choose another."
            }
            RateLimited => "Too many games were started from this address. Try again later.",
            BadPlayerKey => {
                "The server no longer knows your player's key: it was replaced, deleted or lost in a restart. Run number-baseball login for a new one, or logout to play without."
            }
            AlreadyPlayed => {
                "You have played that puzzle already. number-baseball me has the result."
            }
            LeagueNotFound => {
                "There is no such league. It has been deleted or has expired, or its code is mistyped."
            }
            LeagueLocked => "The host has locked this league, so nobody new can join.",
            LeagueFull => "This league is full.",
            LeagueClosed => "This league has closed.",
            TooManyLeagues => {
                "You are in as many leagues as a player can be. Leave one first, with number-baseball league CODE --leave."
            }
            StoreFull => "The server is full. Try again later.",
            StoreUnavailable => "The server cannot reach its games. Try again later.",
            _ => "The server could not handle the request.",
        };
        sentence.into()
    }
}
