//! What a client is told when a league is missing or refuses a request.

use crate::api::ErrorCode::*;
use crate::api::Problem;
use crate::rules::{LeagueRefusal, Month, Player, Roster};

pub fn not_found() -> Problem {
    let detail = "No league has this code; it may have been deleted or have expired. \
                  A code has ten letters and digits.";
    Problem::new(LeagueNotFound, detail)
}

impl From<LeagueRefusal> for Problem {
    fn from(refusal: LeagueRefusal) -> Self {
        match refusal {
            LeagueRefusal::NameTaken => Self::name_taken(),
            LeagueRefusal::HostOnly => Self::host_only(),
            LeagueRefusal::LeagueClosed => Self::new(
                LeagueClosed,
                "This league has closed for good. You can still read its table.",
            ),
            LeagueRefusal::LeagueLocked => Self::new(
                LeagueLocked,
                "The host has locked this league, so nobody new can join. You can still read its table.",
            ),
            LeagueRefusal::LeagueFull => Self::new(
                LeagueFull,
                format!("This league has all of its {} members.", Roster::MAX_MEMBERS),
            ),
            LeagueRefusal::TooManyFormerMembers => Self::new(
                LeagueFull,
                format!(
                    "This league remembers {} members and former members, and takes nobody new.",
                    Roster::MAX_REMEMBERED
                ),
            ),
            LeagueRefusal::TooManyLeagues => Self::new(
                TooManyLeagues,
                format!(
                    "A player can be in or host at most {} open leagues. Leave, close or delete one first.",
                    Player::MAX_LEAGUES
                ),
            ),
            LeagueRefusal::TooManyPastLeagues => Self::new(
                TooManyLeagues,
                format!(
                    "A player has at most {} leagues, with those that have closed or that they have \
                     left. A place comes free when one of them is deleted or expires.",
                    Player::MAX_LEAGUES_REMEMBERED
                ),
            ),
            LeagueRefusal::HostOrThatMemberOnly => Self::new(
                NotAllowed,
                "Only the host or that member may do this. Send the host_key as \
                 \"Authorization: Bearer KEY\", or the member's own Player-Key.",
            ),
            LeagueRefusal::MemberOnly => Self::new(
                NotAllowed,
                "Only a member may play. Join first, with POST /leagues/CODE/members.",
            ),
            LeagueRefusal::NoSuchMember => {
                Self::invalid("member", "must be a number that the league's table lists")
            }
            LeagueRefusal::BadHandover => Self::new(
                NotAllowed,
                "This handover token is mistyped, used or expired. The host can make a new one.",
            )
            .in_field("handover"),
            LeagueRefusal::HasResults => Self::new(
                AlreadyPlayed,
                "This player has results of their own in this league, so they cannot take another row.",
            ),
            LeagueRefusal::NotASeries => Self::new(
                NotAllowed,
                "A daily league has no rounds. Play POST /daily/today/games with your Player-Key, \
                 and that game counts here.",
            ),
            LeagueRefusal::NoRoundLeft => Self::new(
                AlreadyPlayed,
                "This player has played every round of the series. Its table has their points.",
            ),
            LeagueRefusal::MonthNotKept => Self::new(
                InvalidRequest,
                format!(
                    "A league keeps its latest {} months. Ask for its first_month or a later one.",
                    Month::KEPT
                ),
            )
            .in_field("month"),
            LeagueRefusal::NotOpenYet { opens_at } => Self::new(
                NotStarted,
                format!("This series opens at {opens_at}. Ask for your round again then."),
            ),
            LeagueRefusal::ScheduleOfDailyLeague { field } => {
                Self::invalid(field, "is for a series, and this is a daily league")
            }
            LeagueRefusal::DeadlineBeforeStart => {
                Self::invalid("closes_at", "must be after opens_at")
            }
            LeagueRefusal::StartAfterDeadline => {
                Self::invalid("opens_at", "must be before closes_at")
            }
            LeagueRefusal::DeadlineHasPassed => Self::invalid(
                "closes_at",
                r#"must be in the future. To close a league now, change it with "closed": true"#,
            ),
            LeagueRefusal::MonthOfSeries => {
                Self::invalid("month", "must be left out, because a series has one table")
            }
        }
    }
}
