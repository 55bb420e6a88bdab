use serde_json::json;

use crate::harness::spec::{SPEC, resolve, validate};
use crate::harness::{Reply, TestClock, TestServer};

/// `src/server/routes.rs` checks the other direction.
#[test]
fn every_route_of_the_spec_is_served_with_its_methods_and_no_others() {
    let server = TestServer::start();
    for (path, operations) in SPEC["paths"].as_object().unwrap() {
        for method in ["GET", "POST", "PUT", "PATCH", "DELETE"] {
            let reply = server.send(method, &path.replace("{id}", "x"), &[], b"");
            assert_ne!(reply.json["code"], "not_found", "{path}");
            let is_described = operations[method.to_lowercase()].is_object();
            assert_eq!(reply.status != 405, is_described, "{method} {path}");
        }
    }
}

#[test]
fn the_spec_is_served_and_has_the_packages_version() {
    assert_eq!(TestServer::start().get("/openapi.yaml").text, include_str!("../../openapi.yaml"));
    assert_eq!(SPEC["info"]["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
#[should_panic(expected = "does not fit")]
fn a_field_that_the_spec_lacks_fails_the_tests() {
    let schema = &resolve(&SPEC["paths"]["/healthz"]["get"]["responses"]["200"])["content"]["application/json"]
        ["schema"];
    validate(schema, &json!({"status": "ok", "extra": 1}));
}

#[test]
fn the_specs_examples_are_real_replies() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("280"));
    let created = server.post("/games", "");
    let game = server.game(created.json["id"].as_str().unwrap());
    let hint = game.post("/hints", "");
    let unhinted = server.create_280();
    clock.advance(7);
    game.guess("238").expect(200);
    let with_example = |path: &str| {
        let body = &SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"];
        server.post(path, &body["example"])
    };
    for (path, method, reply) in [
        ("/games", "post", created),
        ("/games/{id}/hints", "post", hint),
        ("/games/{id}/guesses", "post", unhinted.guess("238")),
        ("/games/{id}/guesses", "post", unhinted.guess("112")),
        ("/games/{id}", "get", unhinted.get("")),
        ("/games/{id}/give-up", "post", game.post("/give-up", "")),
        ("/games/{id}/review", "get", game.get("/review")),
        ("/solver", "post", with_example("/solver")),
        ("/solver/explain", "post", with_example("/solver/explain")),
        ("/readyz", "get", server.get("/readyz")),
    ] {
        expect_example(path, method, reply);
    }
}

#[test]
fn the_specs_examples_of_playing_together_are_real_replies() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("280"));
    expect_example("/rooms", "post", server.post("/rooms", ""));
    let room = server.create_room(json!({}));
    let stream = &SPEC["paths"]["/rooms/{code}/events"]["get"]["responses"]["200"];
    let first_event = room.watch().next_block().join("\n").replace(&room.code, "7KQ2MX9D4B");
    assert!(stream["description"].as_str().unwrap().contains(&first_event));
    let joined = room.try_join("민아");
    let game = room.game_in(&joined);
    expect_example("/rooms/{code}/players", "post", joined);
    expect_example("/rooms/{code}/start", "post", room.as_host("/start"));
    clock.advance(7);
    game.guess("238").expect(200);
    expect_example("/rooms/{code}", "get", room.get());
    expect_example("/rooms/{code}/finish", "post", room.as_host("/finish"));
    expect_example("/rooms/{code}/rematch", "post", room.as_host("/rematch"));

    let server = TestServer::with(TestClock::default().config().fixed_secret("2801"));
    let created = server.post("/daily/today/games", "");
    for guess in ["1234", "2801"] {
        server.game(created.json["id"].as_str().unwrap()).guess(guess).expect(200);
    }
    expect_example("/daily/{date}/games", "post", created);
    expect_example("/daily/{date}", "get", server.get("/daily/today"));
}

#[test]
fn the_specs_example_of_a_profile_is_a_real_reply() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("280"));
    let mina = server.create_player("민아");
    let game = mina.start("/games", "");
    clock.advance(4 * 60);
    game.guess("238").expect(200);
    game.guess("280").expect(200);
    let mut reply = mina.send("GET", "/me", "");
    reply.json["results"][0]["game"] = "0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c".into();
    expect_example("/me", "get", reply);
}

#[test]
fn the_specs_example_of_a_league_is_a_real_reply() {
    let server = TestServer::with(TestClock::default().config().fixed_secret("280"));
    let league = server.create_league(json!({"name": "Class 3", "kind": "series", "rounds": 3}));
    let mina = league.new_member("민아");
    league.play(&mina, &["238", "280"]);
    league.start(&mina).post("/give-up", "").expect(200);
    league.skill_points();
    expect_example("/leagues/{code}", "get", mina.send("GET", &league.path(""), ""));
}

#[track_caller]
fn expect_example(path: &str, method: &str, mut reply: Reply) {
    let response = resolve(&SPEC["paths"][path][method]["responses"][reply.status.to_string()]);
    let example = &response["content"][reply.header("content-type").unwrap()]["example"];
    for random_field in ["id", "code", "room", "host_key"] {
        if let Some(value) = reply.json.get_mut(random_field).filter(|_| reply.status < 400) {
            *value = example[random_field].clone();
        }
    }
    assert_eq!(&reply.json, example, "{method} {path}");
}
