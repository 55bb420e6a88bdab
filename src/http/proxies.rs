//! What the proxies in front of the server say of a request, as far as `--proxy-hops` trusts them.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::path_prefix;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

pub struct Proxies {
    hops: usize,
    warning: Once,
}

impl Proxies {
    pub fn new(hops: usize) -> Self {
        Self { hops, warning: Once::new() }
    }

    /// Each trusted proxy appends the address that it saw. So only the last `hops` entries are
    /// theirs, and any entry before those may be forged.
    pub(super) fn client(&self, request: &HeaderMap) -> Option<IpAddr> {
        let from_the_right = self.hops.checked_sub(1)?;
        let lines = request.get_all(FORWARDED_FOR).into_iter().rev();
        let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        parse_address(str::from_utf8(entries.nth(from_the_right)?).ok()?.trim())
    }

    pub fn are_trusted(&self) -> bool {
        self.hops > 0
    }

    /// A forgotten `--proxy-hops` shows only much later, when all clients share one allowance.
    pub fn warn_if_untrusted(&self, request: &HeaderMap) {
        if self.are_trusted() || self.warning.is_completed() {
            return;
        }
        if request.contains_key(FORWARDED_FOR) || request.contains_key(path_prefix::HEADER) {
            self.warning.call_once(|| {
                tracing::warn!(
                    "X-Forwarded-For and X-Forwarded-Prefix are ignored, because --proxy-hops is 0. \
                     Behind a proxy set it, or all clients count as one"
                );
            });
        }
    }
}

/// The layer that makes a `Location` that begins at this server's root begin at the site's root.
pub async fn prefix_location(request: Request, next: Next) -> Response {
    let prefix = path_prefix::of(request.headers());
    let mut response = next.run(request).await;
    if !prefix.is_empty()
        && let Some(location) = response.headers_mut().get_mut(header::LOCATION)
        && location.as_bytes().starts_with(b"/")
        && let Ok(whole) = HeaderValue::try_from([prefix.as_bytes(), location.as_bytes()].concat())
    {
        *location = whole;
    }
    response
}

/// Some proxies add the client's port, and some put brackets around IPv6 even without one.
fn parse_address(entry: &str) -> Option<IpAddr> {
    let bare = entry.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(entry);
    bare.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
}
