use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::App;
use crate::api::Problem;

/// The other end of the connection. The accept loop puts it on every request.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Whom a request counts against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClientAddress(pub IpAddr);

impl FromRequestParts<Arc<App>> for ClientAddress {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let peer = *parts.extensions.get().ok_or_else(Problem::internal)?;
        Ok(Self(client_address(peer, &parts.headers, app.proxy_hops)))
    }
}

/// Each trusted proxy appends the address that it saw. So only the last `proxy_hops` entries are
/// theirs, and any entry before those may be forged.
fn client_address(Peer(peer): Peer, headers: &HeaderMap, proxy_hops: usize) -> IpAddr {
    let forwarded = proxy_hops.checked_sub(1).and_then(|from_the_right| {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        parse(str::from_utf8(entries.nth(from_the_right)?).ok()?.trim())
    });
    match forwarded.unwrap_or(peer).to_canonical() {
        // One subscriber holds a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Some proxies add the client's port.
fn parse(entry: &str) -> Option<IpAddr> {
    entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
}
