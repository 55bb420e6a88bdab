//! How the page is served. `tests/browser` plays it.

use crate::harness::TestServer;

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
    let page = server.get("/");
    let asking_with = |tag| server.send("GET", "/", &[("if-none-match", tag)], b"").status;
    assert_eq!((asking_with(page.header("etag").unwrap()), asking_with("\"old\"")), (304, 200));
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
