//! What the user in a room can do now, or whom they are waiting for.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Watch,
    WaitForOpponent,
    WaitForStranger,
    /// No stranger has come for a while.
    MayPlayComputer,
    WaitForPlayers,
    WaitForHost,
    MayStart,
    GuessInRace,
    GuessInInning(u16),
    WaitForMove,
    WaitForFinish,
    /// The user's game has ended in a race that stays open.
    ChallengeDone,
    MayRematch,
    RematchIsReady,
    WaitForRematch,
}

impl Cue {
    pub fn is_to_guess(self) -> bool {
        matches!(self, Self::GuessInRace | Self::GuessInInning(_))
    }

    /// Whether others are now waiting for the user.
    pub fn calls_player(self) -> bool {
        self.is_to_guess() || self == Self::RematchIsReady
    }

    /// Whether the user's game is over, so that the secret and the review may be shown.
    pub fn follows_game(self) -> bool {
        matches!(
            self,
            Self::ChallengeDone | Self::MayRematch | Self::RematchIsReady | Self::WaitForRematch
        )
    }
}
