//! The daily puzzle: a solo game, and afterwards how everyone did.

use super::console::{Closed, Colour};
use super::session::{Interruption, Session};
use super::words::{GameLine, Phrase};
use crate::api::{GameView, PuzzleView};
use crate::rules::{Date, Status};

const LONGEST_BAR: u64 = 20;

pub fn local_date() -> String {
    chrono::Local::now().date_naive().to_string()
}

impl Session<'_> {
    pub fn play_daily(&self, date: Option<Date>) -> Result<(), Interruption> {
        let date = date.map_or_else(local_date, |date| date.to_string());
        self.play_daily_game(&self.client.create_daily(&date)?, &date)?;
        self.show_places(&date)
    }

    pub fn play_daily_game(&self, game: &GameView, date: &str) -> Result<(), Interruption> {
        self.show(GameLine::DailyTitle(date))?;
        self.show_goal(game.rules(), game.max_attempts)?;
        self.play_to_end(game)?;
        self.show_review(game)?;
        let ended = self.client.game(&game.id)?;
        let solved_in = (ended.status == Status::Solved).then_some(ended.attempts);
        Ok(self.show_histogram(&self.client.puzzle(date)?, solved_in)?)
    }

    fn show_histogram(&self, puzzle: &PuzzleView, solved_in: Option<u16>) -> Result<(), Closed> {
        let solved = puzzle.histogram.iter().copied().fold(0, u64::saturating_add);
        let results = GameLine::DailyResults { finished: puzzle.finished, solved };
        self.console.say(&format!("\n{}", self.words.line(results)))?;
        let Some(&most) = puzzle.histogram.iter().max().filter(|&&most| most > 0) else {
            return Ok(());
        };
        self.say(Phrase::ByAttempts)?;
        for (attempts, &count) in (1..).zip(&puzzle.histogram) {
            let bar = "#".repeat(count.saturating_mul(LONGEST_BAR).div_ceil(most) as usize);
            let mut line = format!("{attempts} |{bar} {count}");
            if solved_in == Some(attempts) {
                let marked = format!("{line} {}", self.words.phrase(Phrase::YouMark));
                line = self.console.paint(Colour::Cyan, &marked);
            }
            self.console.say(&line)?;
        }
        Ok(())
    }
}
