//! Reads a stored key back.

use crate::ids::{GameId, LeagueCode, PlayerId, RoomCode};
use crate::rules::{Date, ScoresheetKey};

/// The key of any kind of record that can fall due, or has to be migrated.
#[derive(Clone, Copy)]
pub enum RecordKey {
    Game(GameId),
    Room(RoomCode),
    Puzzle(Date),
    Player(PlayerId),
    League(LeagueCode),
    Scorecard(LeagueCode, PlayerId),
    Scoresheet(ScoresheetKey),
}

impl RecordKey {
    /// The opposite of [`Record::key_text`](super::Record::key_text).
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("game", id) => GameId::parse(id).map(Self::Game),
            ("room", code) => RoomCode::parse(code).map(Self::Room),
            ("puzzle", date) => Date::parse(date).map(Self::Puzzle),
            ("player", id) => PlayerId::parse(id).map(Self::Player),
            ("league", code) => LeagueCode::parse(code).map(Self::League),
            ("scorecard", both) => {
                let (league, player) = both.split_once(':')?;
                Some(Self::Scorecard(LeagueCode::parse(league)?, PlayerId::parse(player)?))
            }
            ("scoresheet", parts) => {
                let (league, rest) = parts.split_once(':')?;
                let (first_game, index) = rest.split_once(':')?;
                Some(Self::Scoresheet(ScoresheetKey {
                    league: LeagueCode::parse(league)?,
                    first_game: GameId::parse(first_game)?,
                    index: index.parse().ok()?,
                }))
            }
            _ => None,
        }
    }
}
