//! Keeps the date of the store's first puzzle, from which on every date can be read.

use super::{Store, StoreError, Usage};
use crate::rules::{Date, FirstPuzzle};

impl Store {
    /// Call this before the puzzle is stored, so that a failure in between hides none.
    pub async fn note_puzzle(&self, date: Date) -> Result<(), StoreError> {
        if !self.insert((), FirstPuzzle { date }, Usage::Light).await? {
            self.amend((), move |first: &mut FirstPuzzle, _| first.date = first.date.min(date))
                .await?;
        }
        Ok(())
    }
}
