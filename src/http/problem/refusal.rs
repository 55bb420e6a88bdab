//! What a client is told for each refusal of the rules.

use crate::api::ErrorCode::*;
use crate::api::Problem;
use crate::rules::{
    Import, League, MAX_GUESSES, NameError, Player, QuickMatch, Refusal, Roster, Status,
};

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::BadGuess(fault, rules) => Self::bad_code("guess", fault, rules),
            Refusal::BadSecret(fault, rules) => Self::bad_code("secret", fault, rules),
            Refusal::NoSuchGame => Self::new(
                GameNotFound,
                "No game has this id; it may have expired. Use the id that POST /games returns.",
            ),
            Refusal::GameOver(status) => Self::new(
                GameOver,
                format!(
                    "This game {}. Start another with POST /games, or in a room ask for a rematch.",
                    how_it_ended(status)
                ),
            ),
            Refusal::GameInProgress => Self::new(
                GameInProgress,
                "A review comes after the game. Finish it or give up first.",
            ),
            Refusal::AttemptMismatch { next } => Self::new(
                AttemptMismatch,
                format!(
                    "The next attempt is {next}. Read the game to catch up, and ask again; \
                     a retry must repeat both its guess and its attempt."
                ),
            )
            .in_field("attempt"),
            Refusal::TooManyGuesses => Self::new(
                TooManyGuesses,
                format!("A game holds at most {MAX_GUESSES} guesses. Give up to see the secret."),
            ),
            Refusal::RuledOut { guess, attempt, earlier } => {
                Self::ruled_out(guess, attempt, earlier).in_field("guess")
            }
            Refusal::HintsOff => Self::new(
                HintsOff,
                "A room, a league and the daily puzzle give no hints. There is a review afterwards.",
            ),

            Refusal::BadName(fault) => Self::new(BadName, bad_name(fault)).in_field("name"),
            Refusal::NameMissing => Self::new(
                InvalidRequest,
                r#""name" is missing. Send {"name":"Mina"}, or a Player-Key."#,
            )
            .in_field("name"),
            Refusal::JoinKeyReused => Self::new(
                InvalidRequest,
                "This Idempotency-Key has joined under another name. \
                 Repeat that name, or make a new key.",
            )
            .in_field("name"),
            Refusal::SecretOfOtherMode => Self::new(
                InvalidRequest,
                "Leave \"secret\" out here. A race's secret is set with its room or rematch, \
                 and in a duel each player sets one when joining.",
            )
            .in_field("secret"),
            Refusal::NotInvited => Self::new(
                NotAllowed,
                "A duel's rematch is for the same players. Send the id of your game in the room \
                 before as \"Authorization: Bearer ID\"; it is good for one seat.",
            ),
            Refusal::RoomOver => Self::new(
                RoomOver,
                "This room has finished. If it has a rematch, its next_room is the code.",
            ),
            Refusal::RoomLocked => Self::new(
                RoomLocked,
                "The host has locked this room, so nobody new can join. You can still watch it.",
            ),
            Refusal::RoomFull { seats } => Self::new(
                RoomFull,
                format!("All {seats} seats of this room are taken. You can still watch it."),
            ),
            Refusal::NameTaken => Self::new(
                NameTaken,
                "Someone here has that name, or one that looks the same. Choose another.",
            )
            .in_field("name"),
            Refusal::NameKept => Self::new(
                NameTaken,
                "That name is kept for the player who had it in the round before. \
                 Send their Player-Key, or choose another.",
            )
            .in_field("name"),

            Refusal::NotStarted => Self::new(
                NotStarted,
                "This game has not begun, so it has no moves. Read its room to see why.",
            ),
            Refusal::WaitingForOpponent => Self::new(
                WaitingForOpponent,
                "You have made this inning's guess. Guess again once your opponent has moved.",
            ),
            Refusal::RoomInProgress => {
                Self::new(RoomInProgress, "This has to wait until the room has finished.")
            }
            Refusal::TooFewPlayers { needed: 1 } => {
                Self::new(TooFewPlayers, "Nobody has joined yet. The host too has to join to play.")
            }
            Refusal::TooFewPlayers { needed } => Self::new(
                TooFewPlayers,
                format!(
                    "This takes {needed} players. Pass on the room's code, and wait for one more."
                ),
            ),
            Refusal::HostOnly => Self::new(
                NotAllowed,
                "Only the host may do this. Send the host_key as \"Authorization: Bearer KEY\".",
            ),
            Refusal::HostOrPlayerOnly => Self::new(
                NotAllowed,
                "Only the host or a player of this room may do this. \
                 Send the host_key or your game's id as \"Authorization: Bearer KEY\".",
            ),
            Refusal::StillActive { quiet_for } => Self::new(
                NotAllowed,
                format!(
                    "A player can finish this race only once it has not changed for {} seconds.",
                    quiet_for.as_secs()
                ),
            ),
            Refusal::DuelHasBegun => Self::new(
                NotAllowed,
                "This duel has begun, so only its players or its clock can end it.",
            ),
            Refusal::ComputerStays => Self::new(
                NotAllowed,
                "The computer cannot be removed. Make a duel without \"computer\" instead.",
            ),

            Refusal::MatchKeyReused => Self::new(
                InvalidRequest,
                "This Idempotency-Key has asked for another length. \
                 Repeat that length, or make a new key.",
            )
            .in_field("length"),
            Refusal::TooManyMatchKeys => Self::new(
                InvalidRequest,
                format!(
                    "This player has asked for the same seat under {} further keys. \
                     Repeat one of them to renew the offer.",
                    QuickMatch::MAX_SPARE_KEYS
                ),
            )
            .in_field("Idempotency-Key"),
            Refusal::ForStrangers => Self::new(
                NotAllowed,
                "The seats of a quick match go to those who ask at POST /matches. \
                 To play a friend, make a duel with POST /rooms.",
            ),
            Refusal::NobodyCame => Self::new(
                TooFewPlayers,
                "Nobody took this offer, so there is nobody to play again. \
                 Ask at POST /matches with a new Idempotency-Key.",
            ),

            Refusal::AlreadyPlayed => Self::new(
                AlreadyPlayed,
                "This player has had their one game here, and it has expired or been deleted. \
                 GET /me has their record.",
            ),
            Refusal::DateInFuture { index } => Self::new(
                InvalidRequest,
                "That date has not begun anywhere yet, so nobody has played its puzzle.",
            )
            .in_field(format!("daily[{index}].date")),
            Refusal::TooManyImports => Self::new(
                InvalidRequest,
                format!("A profile takes imports from at most {} sources.", Import::MAX_SOURCES),
            )
            .in_field("source"),

            Refusal::LeagueClosed => Self::new(
                LeagueClosed,
                "The host has closed this league for good. You can still read its table.",
            ),
            Refusal::LeagueLocked => Self::new(
                LeagueLocked,
                "The host has locked this league, so nobody new can join. You can still read its table.",
            ),
            Refusal::LeagueFull => Self::new(
                LeagueFull,
                format!("This league has all of its {} members.", Roster::MAX_MEMBERS),
            ),
            Refusal::TooManyLeagues => Self::new(
                TooManyLeagues,
                format!(
                    "A player can be in or host at most {} leagues. Leave or delete one first.",
                    Player::MAX_LEAGUES
                ),
            ),
            Refusal::HostOrThatMemberOnly => Self::new(
                NotAllowed,
                "Only the host or that member may do this. Send the host_key as \
                 \"Authorization: Bearer KEY\", or the member's own Player-Key.",
            ),
            Refusal::MemberOnly => Self::new(
                NotAllowed,
                "Only a member may play. Join first, with POST /leagues/CODE/members.",
            ),
            Refusal::NotASeries => Self::new(
                NotAllowed,
                "A daily league has no rounds. Play POST /daily/today/games with your Player-Key, \
                 and that game counts here.",
            ),
            Refusal::NoRoundLeft => Self::new(
                AlreadyPlayed,
                "This player has played every round of the series. Its table has their points.",
            ),
            Refusal::MonthNotKept => Self::new(
                InvalidRequest,
                format!(
                    "A league keeps its latest {} months. Ask for its first_month or a later one.",
                    League::MONTHS_KEPT
                ),
            )
            .in_field("month"),
            Refusal::MonthOfSeries => {
                Self::new(InvalidRequest, "A series has one table. Leave \"month\" out.")
                    .in_field("month")
            }
        }
    }
}

fn how_it_ended(status: Status) -> &'static str {
    match status {
        Status::Solved => "has been solved",
        Status::Lost => "has no attempts left",
        Status::GaveUp => "has been given up",
        Status::TimedOut => "has run out of time",
        Status::Stopped => "ended when its room finished",
        Status::Waiting | Status::Playing => "is over",
    }
}

/// The name itself is not quoted back, since it may hold anything.
fn bad_name(fault: NameError) -> String {
    match fault {
        NameError::NothingVisible => "A name needs at least one visible character.".into(),
        NameError::TooLong { found, limit } => {
            format!("The name has {found} code points. Use at most {limit}.")
        }
        NameError::Forbidden(character) => format!(
            "The name holds U+{:04X}, a control or text-direction character. Leave it out.",
            u32::from(character)
        ),
    }
}
