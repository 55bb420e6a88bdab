//! Reads the URLs of Redis and Valkey. Nothing here connects.

use super::access::{Access, client_for};
use super::cluster::Cluster;
use super::sentinel::Sentinels;
use super::topology::Topology;

/// Returns `None` unless `url` has one of the forms in `docs/redis.md`.
pub fn parse(url: &str) -> Option<Topology> {
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let Some((scheme, kind @ ("sentinel" | "cluster"))) = scheme.split_once('+') else {
        return client_for(url).map(Topology::Single);
    };
    let (rest, fragment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let (login, rest) = rest.split_at(rest.rfind('@').map_or(0, |at| at + 1));
    let mut parts = rest.trim_end_matches('/').split('/');
    let addresses: Vec<_> = parts.next()?.split(',').map(str::trim).collect();
    let access = |login: &str, database: &str| Access {
        scheme: scheme.to_owned(),
        login: login.to_owned(),
        tail: format!("{database}{fragment}"),
    };
    match (kind, &parts.collect::<Vec<_>>()[..]) {
        ("cluster", []) => Cluster::new(&addresses, access(login, "")).map(Topology::Cluster),
        ("sentinel", [name, database @ ..]) if database.len() <= 1 && !name.is_empty() => {
            let name = percent_encoding::percent_decode_str(name).decode_utf8().ok()?;
            let ways_in = [access("", ""), access(login, "")];
            let primary = access(login, &database.concat());
            Sentinels::new(&addresses, &ways_in, &name, &primary).map(Topology::Sentinel)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use redis::ConnectionAddr;

    use super::*;

    #[test]
    fn the_login_the_database_and_tls_reach_the_nodes() {
        for (url, expected) in [
            ("redis+cluster://a:1,b:2", "a:1 None None 0 plain"),
            ("valkey+cluster://:p%40%2F@[::1]:7000/", "::1:7000 None Some(\"p@/\") 0 plain"),
            ("rediss+cluster://u:p@a:1, b:2#insecure", "a:1 Some(\"u\") Some(\"p\") 0 insecure"),
            ("redis+sentinel://a:1,b:2/games", "a:1 None None 0 plain"),
            ("valkeys+sentinel://u:p,q@a:1/my%20games/3", "a:1 Some(\"u\") Some(\"p,q\") 3 tls"),
        ] {
            let topology = parse(url).unwrap();
            let node = topology.node_settings().get_connection_info();
            let (address, security) = match node.addr() {
                ConnectionAddr::TcpTls { host, port, insecure, .. } => {
                    (format!("{host}:{port}"), if *insecure { "insecure" } else { "tls" })
                }
                ConnectionAddr::Tcp(host, port) => (format!("{host}:{port}"), "plain"),
                _ => panic!("{url}"),
            };
            let login = node.redis_settings();
            let (user, password, database) = (login.username(), login.password(), login.db());
            assert_eq!(format!("{address} {user:?} {password:?} {database} {security}"), expected);
        }
    }

    #[test]
    fn a_url_with_a_part_missing_or_too_many_is_refused() {
        for url in [
            "redis+cluster://",
            "redis+cluster://a",
            "redis+cluster://a:1,",
            "redis+cluster://a:1/2",
            "redis+sentinel://a:1",
            "redis+sentinel://a:1//2",
            "redis+sentinel://a:1/games/two",
            "redis+sentinel://a:1/games/2/3",
            "redis+sentinel://a:99999/games",
            "http+sentinel://a:1/games",
            "redis+shards://a:1",
        ] {
            assert!(parse(url).is_none(), "{url}");
        }
    }
}
