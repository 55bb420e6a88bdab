use crate::api::{LeagueView, RowView};

/// All that is said of a league.
#[derive(Clone, Copy)]
pub enum LeagueLine<'a> {
    Joined,
    NameTaken,
    Closed,
    Round(u16),
    Rounds(u16),
    NoRoundLeft,
    Place { league: &'a LeagueView, row: &'a RowView },
}
