use number_baseball::Config;
use serde_json::json;

use crate::harness::{KeepIn, TestServer, on_local_stores};

#[test]
fn games_and_requests_are_counted_once_each() {
    let server = TestServer::with(Config::default().metrics_port(0).max_games(3));
    let (won, given_up) = (server.create_280(), server.create_280());
    for (guess, attempt) in [("123", 1), ("280", 2), ("280", 2)] {
        won.guess_as(guess, attempt).expect(200);
    }
    for path in ["/give-up", "/give-up/"] {
        given_up.post(path, "").expect(200);
    }
    server.create(json!({"secret": "280", "max_attempts": 1})).guess("123").expect(200);
    server.post("/games", "").expect(503);
    server.send("OPTIONS", "/games/", &[], b"").expect(200);
    for path in ["/", "/nowhere"] {
        server.get(path);
    }

    let page = server.metrics();
    for line in [
        r#"requests_total{method="POST",route="/games",status="201"} 3"#,
        r#"requests_total{method="POST",route="/games/{id}/give-up",status="200"} 2"#,
        r#"request_duration_seconds_count{method="POST",route="/games/{id}/guesses",status="200"} 4"#,
        r#"requests_total{method="OPTIONS",route="/games",status="200"} 1"#,
        r#"requests_total{method="GET",route="/",status="200"} 1"#,
        r#"requests_total{method="GET",route="unmatched",status="404"} 1"#,
        "games_started_total 3",
        r#"games_ended_total{outcome="solved"} 1"#,
        r#"games_ended_total{outcome="lost"} 1"#,
        r#"games_ended_total{outcome="gave_up"} 1"#,
        "attempts_to_win_sum 2.0",
        "games_held 3",
        r#"store_errors_total{kind="full"} 1"#,
    ] {
        assert!(page.contains(&format!("\nbaseball_{line}\n")), "no {line} in {page}");
    }
    assert!(!page.contains(&won.id));
}

#[test]
fn no_client_can_make_a_new_label_value() {
    let server = TestServer::with(Config::default().metrics_port(0));
    let lines_after = |word: &str| {
        server.get(&format!("/{word}"));
        server.get(&format!("/games/{word}"));
        server.get(&format!("/assets/{word}"));
        server.send(word, "/games", &[], b"");
        server.metrics().lines().count()
    };
    assert_eq!(lines_after("FIRST"), lines_after("SECOND"));
    assert!(server.metrics().contains(r#"method="other",route="/games",status="405"} 2"#));
}

#[test]
fn players_and_leagues_are_counted_as_made_and_as_held() {
    on_local_stores(|store| {
        let server = TestServer::with(Config::default().metrics_port(0).keep_in(store));
        let [mina, _, _] = ["Mina", "Jun", "Sora"].map(|name| server.create_player(name));
        mina.send("DELETE", "/me", "").expect(204);
        server.create_daily_league();
        let page = server.metrics();
        for line in ["players_created_total 3", "players_held 2", "leagues_held 1", "games_held 0"]
        {
            assert!(page.contains(&format!("\nbaseball_{line}\n")), "no {line} in {page}");
        }
    });
}
