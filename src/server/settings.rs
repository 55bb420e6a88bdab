//! Checks a `Config`, and turns its text into the things it names.

use std::ops::RangeInclusive;
use std::time::Duration;

use tower_http::cors::CorsLayer;
use url::{Position, Url};

use super::Error;
use crate::config::Config;
use crate::http::cors_layer;
use crate::ids::AdminKey;
use crate::randomness::Randomness;
use crate::rules::{Draft, Rules};
use crate::store::Capacity;

const DURATIONS: RangeInclusive<Duration> =
    Duration::from_millis(100)..=Duration::from_secs(3_650 * 24 * 60 * 60);

/// The settings that the features take, each turned from text into what it names.
pub struct Checked {
    pub public_url: Option<String>,
    pub admin_key: Option<AdminKey>,
    pub randomness: Randomness,
}

pub fn check(config: &Config) -> Result<Checked, Error> {
    check_ranges(config)?;
    let (public_url, admin_key) = (public_url(config)?, admin_key(config)?);
    Ok(Checked { public_url, admin_key, randomness: randomness(config)? })
}

pub fn bad(flag: &'static str, fault: impl Into<String>) -> Error {
    Error::Setting { flag, fault: fault.into() }
}

fn check_ranges(config: &Config) -> Result<(), Error> {
    for (flag, duration) in [("--ttl", config.ttl), ("--idle-timeout", config.idle_timeout)] {
        if !DURATIONS.contains(&duration) {
            return Err(bad(flag, "must be between 100ms and 3650d"));
        }
    }
    for (flag, count) in [
        ("--max-games", config.max_games),
        ("--max-players", config.max_players),
        ("--max-leagues", config.max_leagues),
        ("--max-connections", config.max_connections),
    ] {
        if count == 0 {
            return Err(bad(flag, "must be at least 1"));
        }
    }
    Ok(())
}

pub fn cors(config: &Config) -> Result<CorsLayer, Error> {
    cors_layer(&config.cors_origin).map_err(|entry| {
        bad("--cors-origin", format!("takes origins such as https://example.com, not {entry:?}"))
    })
}

/// The result ends with a slash, as the page's own address does.
fn public_url(config: &Config) -> Result<Option<String>, Error> {
    let Some(text) = &config.public_url else { return Ok(None) };
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url[Position::BeforeUsername..Position::BeforeHost].is_empty()
            && url[Position::AfterPath..].is_empty()
    };
    let takes = "must be an address such as https://example.com/baseball, with no login, ? or #";
    let url = Url::parse(text).ok().filter(is_plain).ok_or_else(|| bad("--public-url", takes))?;
    Ok(Some(format!("{}/", url.as_str().trim_end_matches('/'))))
}

fn admin_key(config: &Config) -> Result<Option<AdminKey>, Error> {
    // A key that comes from a file often ends with a line break.
    let Some(text) = config.admin_key.as_deref().map(str::trim) else { return Ok(None) };
    let least = AdminKey::MIN_LENGTH;
    let takes = format!("must be at least {least} visible ASCII characters, with no space");
    AdminKey::parse(text).map(Some).ok_or_else(|| bad("--admin-key", takes))
}

fn randomness(config: &Config) -> Result<Randomness, Error> {
    if config.seed.is_some() {
        tracing::warn!("--seed is set: secrets can be foreseen, so use this for tests only");
    }
    Ok(Randomness::new(fixed_secret(config)?, config.seed))
}

fn fixed_secret(config: &Config) -> Result<Option<Draft>, Error> {
    let Some(secret) = config.fixed_secret.as_deref().map(Draft::from) else { return Ok(None) };
    if !Rules::all().any(|rules| rules.read(&secret).is_ok()) {
        return Err(bad("--fixed-secret", "must be 3, 4 or 5 digits"));
    }
    tracing::warn!("--fixed-secret is set: secrets are not random, so use this for tests only");
    Ok(Some(secret))
}

pub fn capacity(config: &Config) -> Capacity {
    Capacity { games: config.max_games, players: config.max_players, leagues: config.max_leagues }
}
