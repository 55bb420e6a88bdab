//! Adding what a browser has counted by itself.

use super::{Day, Player, SoloStatistics};
use crate::clock::Moment;
use crate::rules::{ImportRefusal, Puzzle, Rules};

pub struct Import {
    /// Any name for where the figures come from, which makes a repeat harmless.
    pub source: String,
    pub solo: Vec<(Rules, SoloStatistics)>,
    pub daily: Vec<Day>,
}

impl Import {
    pub const MAX_SOURCES: usize = 100;
    pub const MAX_SOURCE_LENGTH: usize = 64;
}

impl Player {
    /// Importing from the same source again succeeds and changes nothing.
    pub fn import(&mut self, import: &Import, now: Moment) -> Result<(), ImportRefusal> {
        if let Some(index) = import.daily.iter().position(|day| now < Puzzle::opens_at(day.date)) {
            return Err(ImportRefusal::DateInFuture { index });
        }
        if self.imports.contains(&import.source) {
            return Ok(());
        }
        if self.imports.len() >= Import::MAX_SOURCES {
            return Err(ImportRefusal::TooManyImports);
        }
        self.imports.push(import.source.clone());
        for &(rules, solo) in import.solo.iter().filter(|(_, solo)| solo.played.0 > 0) {
            self.statistics.add_solo(rules, solo);
        }
        for &day in &import.daily {
            self.calendar.add(day);
        }
        Ok(())
    }
}
