//! Works out which server and game to open, from the flags, an optional link and the user's login.

use url::{Url, form_urlencoded};

use super::client::has_basic_auth;
use super::riddle::RiddleLink;
use super::words::{Phrase, RoomLine};
use super::{PlayOptions, key_file};
use crate::ids::{GameId, LeagueCode, RoomCode, Token};
use crate::rules::{Date, RiddleLevel, RoomOptions};

pub struct Plan {
    /// `None` means that a server is started inside this process.
    pub server: Option<Url>,
    pub(super) destination: Destination,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Destination {
    NewGame,
    Game(GameId),
    /// `None` is today.
    Daily(Option<Date>),
    NewRiddle(RiddleLevel),
    Riddle(RiddleLink),
    NewRoom,
    Match,
    Room(RoomCode),
    League(LeagueCode),
    /// The row with this number, which the host has handed over.
    Row(LeagueCode, u32, Token),
    RoomOrLeague(RoomCode),
}

impl Plan {
    /// An error is a message in the user's language.
    pub fn of(options: &PlayOptions) -> Result<Self, String> {
        let words = options.language().words();
        let mut plan = Self::from_link(options).map_err(|fault| words.phrase(fault))?;
        if plan.server.is_none() && !options.offline {
            let or_offline = |choice| format!("{choice}\n{}", words.phrase(Phrase::OfflineWorks));
            plan.server = key_file::default_server(words).map_err(or_offline)?;
        }
        let plan = plan.with_flags(options).map_err(|fault| words.phrase(fault))?;
        let most = RoomOptions::MAX_ATTEMPTS;
        if plan.destination == Destination::NewRoom && options.max_attempts > Some(most) {
            return Err(words.room_line(RoomLine::TooManyAttempts(most)));
        }
        Ok(plan)
    }

    fn from_link(options: &PlayOptions) -> Result<Self, Phrase> {
        if let Some(code) = options.link.as_deref().and_then(RoomCode::parse) {
            return Ok(Self {
                server: options.server.clone(),
                destination: Destination::RoomOrLeague(code),
            });
        }
        let link = match &options.link {
            Some(text) => {
                let link = web_address(text).map_err(|_| Phrase::NotALink)?;
                Some(with_basic_auth_of(options.server.as_ref(), link))
            }
            None => options.server.clone(),
        };
        let fragment = link.as_ref().and_then(Url::fragment).unwrap_or_default();
        Ok(Self { destination: destination_in(fragment)?, server: link })
    }

    fn with_flags(self, options: &PlayOptions) -> Result<Self, Phrase> {
        use Destination::*;
        let makes_room = options.race || options.duel || options.computer.is_some();
        let destination = match self.destination {
            NewGame | NewRiddle(_) if let Some(level) = options.riddle => NewRiddle(level),
            NewGame if options.daily => Daily(None),
            NewGame if makes_room => NewRoom,
            NewGame if options.quick_match => Match,
            _ if options.daily || options.quick_match || options.riddle.is_some() || makes_room => {
                return Err(Phrase::LinkNamesAnotherGame);
            }
            linked => linked,
        };
        let has_no_server = self.server.is_none() && options.computer.is_none();
        match destination {
            Daily(_) | NewRoom | Match | RoomOrLeague(_) if has_no_server => {
                Err(Phrase::NeedsServer)
            }
            Match if options.sets_rules_but_length() => Err(Phrase::MatchHasDefaultRules),
            NewRiddle(_) if options.sets_what_a_riddle_lacks() => {
                Err(Phrase::RiddleTakesOnlyCodeRules)
            }
            _ if !matches!(destination, NewGame | NewRiddle(_) | NewRoom | Match)
                && options.sets_rules() =>
            {
                Err(Phrase::RulesAreSet)
            }
            Game(_) | Daily(_) | Riddle(_) | League(_) | Row(..) if options.secret.is_some() => {
                Err(Phrase::RulesAreSet)
            }
            _ if options.time_limit.is_some() && !makes_room => Err(Phrase::TimeLimitNeedsNewRoom),
            _ if options.time_limit == Some(0) && options.duel => Err(Phrase::DuelNeedsTimeLimit),
            _ => Ok(Self { destination, server: self.server }),
        }
    }
}

pub(super) fn web_address(text: &str) -> Result<Url, &'static str> {
    // Some QR scanners escape the `#`, and with it the `=`.
    let text = text.replacen("/%23", "/#", 1).replace("%3D", "=").replace("%3d", "=");
    let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("give a URL such as http://127.0.0.1:8080")
}

/// An invitation has no `user:password@`, so it gets that of `--server` if both are on one host.
pub(super) fn with_basic_auth_of(server: Option<&Url>, mut link: Url) -> Url {
    let is_same_host = |server: &&Url| server.origin() == link.origin();
    if let Some(server) = server.filter(is_same_host).filter(|_| !has_basic_auth(&link)) {
        // These fail only for a URL that has no host.
        let _ = link.set_username(server.username());
        let _ = link.set_password(server.password());
    }
    link
}

/// Reads a league's code, or its link, which also names the server.
pub(super) fn league_in(text: &str) -> Option<(Option<Url>, LeagueCode)> {
    let Ok(link) = web_address(text) else { return Some((None, LeagueCode::parse(text)?)) };
    match destination_in(link.fragment()?) {
        Ok(Destination::League(code) | Destination::Row(code, ..)) => Some((Some(link), code)),
        _ => None,
    }
}

fn destination_in(fragment: &str) -> Result<Destination, Phrase> {
    if fragment.is_empty() {
        return Ok(Destination::NewGame);
    }
    for (field, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let trimmed = without_tail(&value);
        let destination = match without_tail(&field) {
            "game" | "challenge" => GameId::parse(trimmed).map(Destination::Game),
            "room" => RoomCode::parse(&value).or(RoomCode::parse(trimmed)).map(Destination::Room),
            "league" => {
                let code = LeagueCode::parse(&value).or(LeagueCode::parse(trimmed));
                code.and_then(|code| league_or_row(code, fragment))
            }
            "daily" if value.is_empty() => Some(Destination::Daily(None)),
            "daily" => Date::parse(trimmed).map(|date| Destination::Daily(Some(date))),
            "riddle" if value.is_empty() => Some(Destination::NewRiddle(RiddleLevel::default())),
            "riddle" => RiddleLink::parse(trimmed).map(Destination::Riddle),
            "player" | "device" => return Err(Phrase::LinkIsForLogin),
            _ => continue,
        };
        return destination.ok_or(Phrase::BrokenLink);
    }
    Err(Phrase::LinkNamesNoGame)
}

fn league_or_row(code: LeagueCode, fragment: &str) -> Option<Destination> {
    let Some(token) = field_in(fragment, "handover") else {
        return Some(Destination::League(code));
    };
    Some(Destination::Row(code, field_in(fragment, "member")?.parse().ok()?, Token::parse(&token)?))
}

pub(super) fn field_in(fragment: &str, name: &str) -> Option<String> {
    let (_, value) =
        form_urlencoded::parse(fragment.as_bytes()).find(|(field, _)| field == name)?;
    Some(without_tail(&value).to_owned())
}

/// Cuts off text that a chat app has attached to a link, such as a full stop or a Korean particle.
fn without_tail(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default()
}
