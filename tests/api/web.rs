//! How the page is served. `web/tests` plays it.

use std::io::{Read, read_to_string};

use flate2::read::GzDecoder;
use number_baseball::Config;
use serde_json::json;

use crate::harness::TestServer;

/// The assets that a document names.
fn assets_of(server: &TestServer, document: &str) -> Vec<String> {
    let text = server.get(document).text;
    let assets = text.split('"').filter(|value| value.starts_with("assets/"));
    assets.map(|asset| format!("/{asset}")).collect()
}

fn every_file(server: &TestServer) -> Vec<String> {
    let unhashed = ["/", "/docs", "/openapi.yaml", "/assets/icon.svg"].map(String::from);
    [unhashed.to_vec(), assets_of(server, "/"), assets_of(server, "/docs")].concat()
}

#[test]
fn the_page_and_the_docs_come_under_a_strict_policy() {
    let server = TestServer::start();
    for path in ["/", "/docs"] {
        let page = server.get(path);
        assert_eq!(
            (page.status, page.header("content-type")),
            (200, Some("text/html; charset=utf-8"))
        );
        let policy = page.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    }
}

#[test]
fn a_file_that_the_browser_holds_is_not_sent_again() {
    let server = TestServer::start();
    for path in every_file(&server) {
        let file = server.get(&path);
        let asking_with = |tag| server.send("GET", &path, &[("if-none-match", tag)], b"");
        assert_eq!(asking_with("\"old\"").status, 200, "{path}");
        let unchanged = asking_with(file.header("etag").unwrap());
        assert_eq!(unchanged.status, 304, "{path}");
        for name in ["cache-control", "etag", "vary"] {
            assert_eq!(unchanged.header(name).unwrap(), file.header(name).unwrap(), "{path}");
        }
    }
}

#[test]
fn assets_are_cached_for_good_and_documents_never_without_asking() {
    let server = TestServer::start();
    for document in ["/", "/docs"] {
        assert_eq!(server.get(document).header("cache-control"), Some("no-cache"));
        let assets = assets_of(&server, document);
        assert!(assets.len() >= 3, "{assets:?}");
        for path in assets {
            let caching = Some("public, max-age=31536000, immutable");
            assert_eq!(server.get(&path).header("cache-control"), caching, "{path}");
        }
    }
}

#[test]
fn another_releases_asset_is_refused_and_the_refusal_is_not_cached() {
    let server = TestServer::start();
    // The second is what release 1.0's page asks for.
    for path in ["/assets/0123456789abcdef/main.js", "/assets/main.js"] {
        let reply = server.get(path);
        reply.expect_problem(404, "not_found");
        assert_eq!(reply.header("cache-control"), Some("no-store"));
    }
}

/// The harness takes bodies as text, so these bytes are fetched without it.
fn encoded_body(server: &TestServer, path: &str, accepted: &str, encoding: &str) -> impl Read {
    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let request = agent.get(format!("http://{}{path}", server.address()));
    let reply = request.header("accept-encoding", accepted).call().unwrap();
    assert_eq!(reply.headers()["content-encoding"], encoding, "{path}");
    reply.into_body().into_reader()
}

#[test]
fn every_file_is_gzipped_for_a_client_that_takes_it() {
    let server = TestServer::start();
    for path in every_file(&server) {
        let body = encoded_body(&server, &path, "br;q=0, GZIP;q=0.8", "gzip");
        let text = read_to_string(GzDecoder::new(body)).unwrap();
        assert!(text == server.get(&path).text, "{path} differs when gzipped");
    }
    for refusal in ["identity", "br", "gzip;q=0", "deflate, gzip; q=0.000"] {
        let reply = server.send("GET", "/", &[("accept-encoding", refusal)], b"");
        assert_eq!(reply.header("content-encoding"), None, "{refusal}");
    }
}

#[test]
fn a_client_that_takes_both_gets_the_assets_in_brotli() {
    let server = TestServer::start();
    let mut assets = every_file(&server);
    assets.retain(|path| path.starts_with("/assets/"));
    assert!(assets.iter().any(|path| path.ends_with("/main.js")));
    for path in assets {
        let body = encoded_body(&server, &path, "gzip, deflate, br", "br");
        let text = read_to_string(brotli::Decompressor::new(body, 4096)).unwrap();
        assert!(text == server.get(&path).text, "{path} differs in Brotli");
    }
}

#[test]
fn the_preview_has_the_address_by_which_the_page_was_reached() {
    let server = TestServer::start();
    let preview = |headers: &[(&str, &str)]| {
        let page = server.send("GET", "/", headers, b"");
        let (_, rest) = page.text.split_once(r#""og:image" content=""#).unwrap();
        (rest.split('"').next().unwrap().to_owned(), page.header("etag").unwrap().to_owned())
    };
    let (direct, direct_tag) = preview(&[]);
    assert_eq!(direct, format!("http://{}/assets/preview.png", server.address()));
    let picture = server.send("HEAD", "/assets/preview.png", &[], b"");
    assert_eq!((picture.status, picture.header("content-type")), (200, Some("image/png")));

    let (proxied, proxied_tag) = preview(&[
        ("x-forwarded-proto", "https"),
        ("x-forwarded-host", "example.com, inner.example.com"),
        ("x-forwarded-prefix", "/baseball/"),
    ]);
    assert_eq!(proxied, "https://example.com/baseball/assets/preview.png");
    assert_ne!(proxied_tag, direct_tag);
    assert_eq!(preview(&[("x-forwarded-host", "\"><b>")]).0, "./assets/preview.png");
    assert_eq!(preview(&[("x-forwarded-prefix", "\"><b>")]).0, direct);
}

#[test]
fn the_docs_redirect_is_relative() {
    let reply = TestServer::start().get("/docs/");
    assert_eq!((reply.status, reply.header("location")), (308, Some("../docs")));
}

#[test]
fn no_path_leads_out_of_the_assets() {
    let server = TestServer::start();
    for path in ["/assets/../mod.rs", "/assets/..%2fmod.rs", "/assets/swagger/index.html"] {
        server.get(path).expect_problem(404, "not_found");
    }
}

#[test]
fn invitations_and_the_preview_use_the_public_address() {
    assert_eq!(TestServer::start().create_room(json!({})).read().get("link"), None);
    for typed in ["https://example.com/baseball", " HTTPS://Example.com:443/baseball/ "] {
        let server = TestServer::with(Config::default().public_url(typed));
        let room = server.create_room(json!({}));
        let link = format!("https://example.com/baseball/#room={}", room.code);
        assert_eq!(room.read()["link"], link);
        assert_eq!(room.watch().next().unwrap()["link"], link);
        assert!(server.get("/").text.contains("https://example.com/baseball/assets/preview.png"));
    }
}

#[test]
fn a_link_whose_hash_sign_was_escaped_leads_to_the_page() {
    let server = TestServer::start();
    for (path, location) in [
        ("/%23room=7KQ2MX9D4B", "./#room=7KQ2MX9D4B"),
        ("/%23room%3D7KQ2MX9D4B%EC%97%90", "./#room=7KQ2MX9D4B%EC%97%90"),
        ("/%23daily", "./#daily"),
    ] {
        let reply = server.get(path);
        assert_eq!((reply.status, reply.header("location")), (307, Some(location)));
    }
}

#[test]
fn the_pages_cookie_hands_the_key_back_to_the_page_and_is_no_key_itself() {
    let server = TestServer::start();
    let key = server.create_player("Mina").key;
    let send = |method, query: &str, headers: &[(&str, &str)]| {
        server.send(method, &format!("/page/key{query}"), headers, b"")
    };
    let set_by = |method, query| {
        send(method, query, &[("player-key", &key)]).header("set-cookie").unwrap().to_owned()
    };
    let (plain, secure) =
        (format!("baseball-key={key}"), format!("__Host-Http-baseball-key={key}"));
    let lasting = "Max-Age=34560000; HttpOnly; SameSite=Strict";
    assert_eq!(set_by("PUT", ""), format!("{plain}; {lasting}"));
    assert_eq!(set_by("PUT", "?https"), format!("{secure}; {lasting}; Path=/; Secure"));
    assert!(set_by("DELETE", "").starts_with("baseball-key=; Max-Age=0;"));

    let kept = |query, cookies: &str| {
        send("GET", query, &[("cookie", cookies)]).expect(200)["key"].clone()
    };
    assert_eq!(kept("", &format!("theirs=1; {plain}")), key);
    assert_eq!(kept("?https", &format!("{plain}0; {secure}")), key);
    for (query, cookies) in
        [("?https", &plain), ("", &format!("{plain}; {plain}")), ("", &"baseball-key=x".into())]
    {
        assert!(kept(query, cookies).is_null());
    }
    server.send("GET", "/me", &[("cookie", &plain)], b"").expect_problem(403, "bad_player_key");
    for method in ["GET", "PUT", "DELETE"] {
        let reply = send(
            method,
            "",
            &[("sec-fetch-site", "same-site"), ("cookie", &plain), ("player-key", &key)],
        );
        reply.expect_problem(403, "not_allowed");
        assert_eq!(
            (reply.header("set-cookie"), reply.header("access-control-allow-credentials")),
            (None, None)
        );
    }
}
