//! Plays a riddle: its clues, the check of an answer, and its reasoning a step at a time.

mod link;

pub use link::RiddleLink;

use super::client::Failure;
use super::console::Closed;
use super::session::{Interruption, Session};
use super::typed::Typed;
use super::words::{Phrase, Reasoning, RiddleLine, TurnName};
use crate::api::{ClueView, RiddleView};
use crate::rules::{Explanation, RiddleLevel, Rules};

impl Session<'_> {
    pub fn play_new_riddles(&self, level: RiddleLevel) -> Result<(), Interruption> {
        let rules = self.options.rules();
        loop {
            let riddle = self.client.new_riddle(rules, level)?;
            self.console.say(&self.words.riddle_line(RiddleLine::Title(level)))?;
            self.play_riddle(rules, &riddle)?;
            if !self.console.is_interactive() || !self.agrees_to(Phrase::AnotherRiddle)? {
                return Ok(());
            }
        }
    }

    pub fn open_riddle(
        &self,
        RiddleLink { rules, history }: RiddleLink,
    ) -> Result<(), Interruption> {
        let Explanation { remaining, digits, steps } = self.client.explain(rules, &history)?;
        if remaining > 1 {
            return Err(Interruption::Stopped(
                self.words.riddle_line(RiddleLine::SeveralAnswers(remaining)),
            ));
        }
        let digit_at = |place| digits.iter().find(|known| known.places.contains(&place));
        let secret = (1..=rules.length.get())
            .filter_map(digit_at)
            .map(|known| known.digit.to_string())
            .collect();
        self.play_riddle(rules, &RiddleView { history, secret, steps })
    }

    fn play_riddle(&self, rules: Rules, riddle: &RiddleView) -> Result<(), Interruption> {
        self.show_clues(rules, &riddle.history)?;
        let mut advice = self.solution(rules, riddle).into_iter().peekable();
        while advice.peek().is_some() {
            let line = self.console.ask(self.words.phrase(Phrase::AnswerPrompt))?;
            match Typed::read(&line) {
                Typed::Nothing => {}
                Typed::Help => {
                    self.say(Phrase::RiddleHelp)?;
                    self.show_clues(rules, &riddle.history)?;
                }
                Typed::Why | Typed::Hint => {
                    advice.next().iter().try_for_each(|text| self.highlight(text))?
                }
                Typed::GiveUp => advice.try_for_each(|text| self.highlight(&text))?,
                Typed::Quit => return Err(Interruption::PlayerLeft),
                _ if self.check_answer(rules, &riddle.history, line)? => {
                    return Ok(self.say(Phrase::RightAnswer)?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn show_clues(&self, rules: Rules, history: &[ClueView]) -> Result<(), Closed> {
        self.show_goal(rules, None)?;
        for (number, clue) in (1..).zip(history) {
            let wording = self.words.riddle_line(RiddleLine::Clue(clue));
            self.console.say(&format!("{number}. {}  {wording}", clue.guess))?;
        }
        if self.can_come_back {
            let value = RiddleLink { rules, history: history.to_vec() }.value();
            let link = self.client.page_link("riddle", &value);
            self.console.say_unwrapped(&self.words.riddle_line(RiddleLine::Link(&link)))?;
        }
        if self.console.is_interactive() { self.say(Phrase::RiddleCommands) } else { Ok(()) }
    }

    /// Each step in words, and then the secret.
    fn solution(
        &self,
        rules: Rules,
        RiddleView { history, secret, steps }: &RiddleView,
    ) -> Vec<String> {
        let reasoning = Reasoning { history, name: TurnName::Clue, length: rules.length.get() };
        let told = (1..).zip(steps).map(|(number, step)| {
            let heading = self.words.riddle_line(RiddleLine::StepOf(number, steps.len()));
            format!("{heading} {}", reasoning.tell(step, self.words))
        });
        told.chain([reasoning.conclude(secret, steps, self.words)]).collect()
    }

    /// The answer goes before the clues as a guess that won, so the solver names the first clue that
    /// contradicts it. The answer is entry 0, so that entry's index is the clue's number.
    fn check_answer(
        &self,
        rules: Rules,
        clues: &[ClueView],
        answer: String,
    ) -> Result<bool, Interruption> {
        let won = ClueView { guess: answer, ball: 0, strike: rules.length.get() as u8 };
        match self.client.explain(rules, &[&[won], clues].concat()) {
            Err(Failure::Contradiction(clue)) => {
                self.complain(&self.words.riddle_line(RiddleLine::Breaks(clue)))?;
                Ok(false)
            }
            reply => Ok(self.unless_refused(reply, rules)?.is_some()),
        }
    }
}
