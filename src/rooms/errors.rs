//! What a client is told when a room is missing or refuses a move.

use crate::api::ErrorCode::*;
use crate::api::Problem;
use crate::rules::{QuickMatch, Room, RoomRefusal};

pub fn not_found() -> Problem {
    let detail = "No room has this code; it may have expired or been deleted. \
                  A code has ten letters and digits.";
    Problem::new(RoomNotFound, detail)
}

pub fn rematch_expired() -> Problem {
    let detail =
        "This room's rematch has expired or been deleted. Make a new room with POST /rooms.";
    Problem::new(RoomNotFound, detail)
}

impl From<RoomRefusal> for Problem {
    fn from(refusal: RoomRefusal) -> Self {
        match refusal {
            RoomRefusal::Game(refusal) => refusal.into(),
            RoomRefusal::AlreadyPlayed => Self::already_played(),
            RoomRefusal::NameTaken => Self::name_taken(),
            RoomRefusal::HostOnly => Self::host_only(),
            RoomRefusal::NameMissing => {
                Self::invalid("name", r#"is missing. Send {"name":"Mina"}, or a Player-Key"#)
            }
            RoomRefusal::JoinKeyReused => Self::new(
                InvalidRequest,
                "This Idempotency-Key has joined under another name. \
                 Repeat that name, or make a new key.",
            )
            .in_field("name"),
            RoomRefusal::SecretOfOtherMode => Self::new(
                InvalidRequest,
                "Leave \"secret\" out here. A race's secret is set with its room or rematch, \
                 and in a duel each player sets one when joining.",
            )
            .in_field("secret"),
            RoomRefusal::NotInvited => Self::new(
                NotAllowed,
                "A duel's rematch is for the same players. Send the id of your game in the room \
                 before as \"Authorization: Bearer ID\"; it is good for one seat.",
            ),
            RoomRefusal::RoomOver => Self::new(
                RoomOver,
                "This room has finished. If it has a rematch, its next_room is the code.",
            ),
            RoomRefusal::RoomLocked => Self::new(
                RoomLocked,
                "The host has locked this room, so nobody new can join. You can still watch it.",
            ),
            RoomRefusal::RoomFull { seats } => Self::new(
                RoomFull,
                format!("All {seats} seats of this room are taken. You can still watch it."),
            ),
            RoomRefusal::TooManyRemoved => Self::new(
                RoomFull,
                format!(
                    "This room remembers {} players, those who were removed included. \
                     Join without a Player-Key, or make a new room.",
                    Room::MAX_PLAYERS_REMEMBERED
                ),
            ),
            RoomRefusal::NameKept => Self::new(
                NameTaken,
                "That name is kept for the player who had it in the round before. \
                 Send their Player-Key, or choose another.",
            )
            .in_field("name"),

            RoomRefusal::NotStarted => Self::new(
                NotStarted,
                "This game has not begun, so it has no moves. Read its room to see why.",
            ),
            RoomRefusal::WaitingForOpponent => Self::new(
                WaitingForOpponent,
                "You have made this inning's guess. Guess again once your opponent has moved.",
            ),
            RoomRefusal::RoomInProgress => {
                Self::new(RoomInProgress, "This has to wait until the room has finished.")
            }
            RoomRefusal::TooFewPlayers { needed: 1 } => {
                Self::new(TooFewPlayers, "Nobody has joined yet. The host too has to join to play.")
            }
            RoomRefusal::TooFewPlayers { needed } => Self::new(
                TooFewPlayers,
                format!(
                    "This takes {needed} players. Pass on the room's code, and wait for one more."
                ),
            ),
            RoomRefusal::HostOrPlayerOnly => Self::new(
                NotAllowed,
                "Only the host or a player of this room may do this. \
                 Send the host_key or your game's id as \"Authorization: Bearer KEY\".",
            ),
            RoomRefusal::StillActive { quiet_for } => Self::new(
                NotAllowed,
                format!(
                    "A player can finish this race only once it has not changed for {} seconds.",
                    quiet_for.as_secs()
                ),
            ),
            RoomRefusal::DuelHasBegun => Self::new(
                NotAllowed,
                "This duel has begun, so only its players or its clock can end it.",
            ),
            RoomRefusal::ComputerStays => Self::new(
                NotAllowed,
                "The computer cannot be removed. Make a duel without \"computer\" instead.",
            ),

            RoomRefusal::MatchKeyReused => Self::new(
                InvalidRequest,
                "This Idempotency-Key has asked for another length. \
                 Repeat that length, or make a new key.",
            )
            .in_field("length"),
            RoomRefusal::TooManyMatchKeys => Self::new(
                InvalidRequest,
                format!(
                    "This player has asked for the same seat under {} further keys. \
                     Repeat one of them to renew the offer.",
                    QuickMatch::MAX_SPARE_KEYS
                ),
            )
            .in_field("Idempotency-Key"),
            RoomRefusal::ForStrangers => Self::new(
                NotAllowed,
                "The seats of a quick match go to those who ask at POST /matches. \
                 To play a friend, make a duel with POST /rooms.",
            ),
            RoomRefusal::NobodyCame => Self::new(
                TooFewPlayers,
                "Nobody took this offer, so there is nobody to play again. \
                 Ask at POST /matches with a new Idempotency-Key.",
            ),
        }
    }
}
