//! How a node is reached: its login, its TLS and its socket.

use std::time::Duration;

use redis::io::tcp::TcpSettings;
use redis::io::tcp::socket2::TcpKeepalive;
use redis::{Client, ConnectionAddr, IntoConnectionInfo};

/// For connecting, and for each reply.
pub const TIMEOUT: Duration = Duration::from_millis(1_500);

/// All of a plain URL but its address, so that any node can be reached in the same way.
#[derive(Clone)]
pub struct Access {
    pub scheme: String,
    /// Either empty, or ending in `@`.
    pub login: String,
    /// The database and `#insecure`, if there are any.
    pub tail: String,
}

impl Access {
    /// `address` is `host:port`.
    pub fn client_at(&self, address: &str) -> Option<Client> {
        let (host, port) = address.rsplit_once(':')?;
        let port: u16 = port.parse().ok()?;
        // A Cluster names an IPv6 node without brackets.
        let host = host.trim_matches(['[', ']']);
        let host = if host.contains(':') { format!("[{host}]") } else { host.to_owned() };
        client_for(&format!("{}://{}{host}:{port}/{}", self.scheme, self.login, self.tail))
    }
}

pub fn tcp_settings() -> TcpSettings {
    // These packets are not commands, so they find a host that has vanished at no charge.
    let second = Duration::from_secs(1);
    let keepalive = TcpKeepalive::new().with_time(second).with_interval(second).with_retries(2);
    TcpSettings::default().set_nodelay(true).set_keepalive(keepalive)
}

pub fn client_for(url: &str) -> Option<Client> {
    let info = url.into_connection_info().ok()?;
    if matches!(info.addr(), ConnectionAddr::TcpTls { .. }) {
        crate::tls::ensure_crypto_provider();
    }
    // Otherwise the crate sends `CLIENT SETINFO`, which an ACL would have to allow.
    let login = info.redis_settings().clone().set_skip_set_lib_name();
    Client::open(info.set_redis_settings(login).set_tcp_settings(tcp_settings())).ok()
}

pub fn address_of(node: &Client) -> String {
    node.get_connection_info().addr().to_string()
}
