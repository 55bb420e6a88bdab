use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// The other end of the connection. The accept loop puts it on every request.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Whom a request counts against. Each trusted proxy appends the address that it saw, so only
/// the last `proxy_hops` entries are theirs, and whatever is left of those may be forged.
pub fn client_address(Peer(peer): Peer, headers: &HeaderMap, proxy_hops: usize) -> IpAddr {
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
