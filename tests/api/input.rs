use serde_json::json;

use crate::harness::TestServer;

#[test]
fn a_code_is_read_however_it_is_written() {
    let server = TestServer::start();
    let spellings = [
        r#""012""#,
        r#"" 012\r\n""#,
        r#""0 1 2""#,
        r#""0, 1, 2""#,
        r#""０１２""#,
        r#""０，１　２""#,
        r#""0\u200b1\u00a02\ufeff""#,
        r#""0-1-2""#,
        r#""0 – 1 — 2""#,
        r#""0\u20111\u22122""#,
        r#""０ー１－２""#,
        r#""０、１、２""#,
        r#""٠١٢""#,
        r#""\u200f۰، ۱، ۲""#,
        r#""०-१-२""#,
        r#"["๐", "๑", "๒"]"#,
        "[0, 1, 2]",
        r#"["0", "1", "2"]"#,
        r#"[0, "１", " 2"]"#,
    ];
    for (spelling, code) in
        spellings.map(|spelling| (spelling, "012")).into_iter().chain([("123", "123")])
    {
        let game =
            server.create(serde_json::from_str(&format!(r#"{{"secret": {spelling}}}"#)).unwrap());
        assert_eq!(
            game.post("/guesses", format!(r#"{{"guess": {spelling}}}"#)).expect(200)["solved"],
            true
        );
        assert_eq!(game.read()["history"][0]["guess"], code, "{spelling}");
    }
}

#[test]
fn a_bad_code_is_refused_by_name_and_never_counts() {
    let server = TestServer::start();
    let game = server.create_280();
    game.guess("123").expect(200);
    let refusals: [(&str, &[&str]); 4] = [
        (
            "wrong_length",
            &[
                "12",
                r#""12""#,
                r#""1234""#,
                r#""""#,
                "[]",
                r#""1122""#,
                "123456789012345678901234567890",
            ],
        ),
        (
            "not_digits",
            &[
                r#""abc""#,
                r#""-12""#,
                r#""1.2""#,
                "-123",
                "1.5",
                "1e999",
                "[1, 23]",
                r#"["", 1, 2, 3]"#,
                "1e-23",
                r#""-123""#,
                r#"" − 123""#,
                r#""123-""#,
                r#""1--23""#,
                r#""1, -2, 3""#,
                "[1, -2, 3]",
                r#"["1-2", 3]"#,
                r#""¹²³""#,
                r#""①②③""#,
                r#""1\u00002""#,
            ],
        ),
        ("repeated_digit", &[r#""112""#, "[1, 2, 1]"]),
        ("invalid_request", &["true", "{}", "[[1], 2, 3]", "[null]", r#""\ud800""#]),
    ];
    for (code, spellings) in refusals {
        for spelling in spellings {
            for (path, field) in [(game.path("/guesses"), "guess"), ("/games".into(), "secret")] {
                let reply = server.post(&path, format!(r#"{{"{field}": {spelling}}}"#));
                reply.expect_problem(422, code);
                assert_eq!(reply.json["field"], field, "{spelling}");
            }
        }
    }
    assert_eq!(game.guess("456").expect(200)["attempt"], 2);
}

#[test]
fn the_rules_bind_secret_and_guesses_alike() {
    let server = TestServer::start();
    for (zero, bad, good) in [("not_first", "012", "102"), ("never", "102", "123")] {
        server
            .post("/games", json!({"zero": zero, "secret": bad}))
            .expect_problem(422, "zero_not_allowed");
        let game = server.create(json!({"zero": zero, "secret": "987"}));
        game.guess(bad).expect_problem(422, "zero_not_allowed");
        game.guess("001").expect_problem(422, "repeated_digit");
        game.guess(good).expect(200);
    }
}

#[test]
fn an_option_is_suggested_only_where_the_body_can_set_it() {
    let server = TestServer::start();
    let (duel, race) = (server.create_room(json!({"mode": "duel"})), server.create_room(json!({})));
    race.as_host("/finish").expect(200);
    let host = format!("Bearer {}", race.host_key);
    let turn = |guess| json!({"guess": guess, "ball": 0, "strike": 0});
    for (bad, code, option) in [
        ("1234", "wrong_length", r#""length": 4"#),
        ("112", "repeated_digit", r#""repeats": true"#),
    ] {
        for (path, body, is_suggested) in [
            ("/games".into(), json!({"secret": bad}), true),
            ("/rooms".into(), json!({"secret": bad}), true),
            ("/solver".into(), json!({"history": [turn(bad)]}), true),
            ("/solver".into(), json!({"history": [turn("789"), turn(bad)]}), bad == "112"),
            (server.create_280().path("/guesses"), json!({"guess": bad}), false),
            (duel.path("/players"), json!({"name": "Mina", "secret": bad}), false),
            (race.path("/rematch"), json!({"secret": bad}), false),
        ] {
            let headers = [("authorization", host.as_str())];
            let reply = server.send("POST", &path, &headers, body.to_string().as_bytes());
            let detail = reply.expect_problem(422, code);
            assert_eq!(detail.contains(option), is_suggested, "{path} {body}: {detail}");
        }
    }
}

#[test]
fn common_mistakes_are_told_what_to_send() {
    let server = TestServer::start();
    let game = server.create_280();
    let command = r#"curl -d '{"guess":"123"}'"#;
    for (body, code, advice) in [
        (r#"{"guess": 12}"#, "wrong_length", "leading zero must be a string"),
        (r#"{"guess": 012}"#, "malformed_json", "leading zero must be a string"),
        ("guess=123", "malformed_json", command),
        ("{guess:123}", "malformed_json", command),
        ("'{guess:012}'", "malformed_json", command),
        (r#"{\"guess\":\"123\"}"#, "malformed_json", "backslashes"),
        ("{“guess”: “123”}", "malformed_json", "curly quotes"),
        ("", "invalid_request", r#""guess" is missing"#),
        (r#"{"guess": null}"#, "invalid_request", r#""guess" is missing"#),
        (r#"["123"]"#, "invalid_request", "must be a JSON object"),
        (r#"{"guess": "123", "guess": "456"}"#, "invalid_request", "twice"),
        (r#"{"guess": "123", "attempt": 0}"#, "invalid_request", "1 or more"),
    ] {
        let detail = game
            .post("/guesses", body)
            .expect_problem(if code == "malformed_json" { 400 } else { 422 }, code);
        assert!(detail.contains(advice), "{body}: {detail}");
    }
}

#[test]
fn a_body_is_json_whatever_it_is_called() {
    let server = TestServer::start();
    for content_type in
        ["application/x-www-form-urlencoded", "text/plain;charset=UTF-8", "image/png"]
    {
        let notepad = "\u{feff}{\r\n  \"length\": 4\r\n}\r\n".as_bytes();
        let reply = server.send("POST", "/games", &[("content-type", content_type)], notepad);
        assert_eq!(reply.expect(201)["length"], 4);
    }
}

#[test]
fn other_encodings_are_named() {
    let server = TestServer::start();
    let detail = |body: &[u8]| {
        server.send("POST", "/games", &[], body).expect_problem(400, "malformed_json")
    };
    for text in ["\u{feff}{}", "{}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert!(
                detail(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()).contains("UTF-16")
            );
        }
    }
    assert!(detail(b"{\"secret\": \"\xa3\xb0\"}").contains("not UTF-8"));
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let server = TestServer::start();
    for (field, value) in [
        ("length", json!(2)),
        ("length", json!(259)),
        ("length", json!("4")),
        ("length", json!(3.5)),
        ("zero", json!("first")),
        ("zero", json!({"never": null})),
        ("repeats", json!(1)),
        ("hard", json!("true")),
        ("max_attempts", json!(0)),
        ("max_attempts", json!(10_001)),
        ("max_attempts", json!(-1)),
    ] {
        let reply = server.post("/games", json!({field: value}));
        reply.expect_problem(422, "invalid_request");
        assert_eq!(reply.json["field"], field);
    }
    let detail = server.post("/games", json!({"digits": 4})).expect_problem(422, "invalid_request");
    assert!(detail.contains("length, zero, repeats, hard, max_attempts, secret"), "{detail}");
}

#[test]
fn quotes_are_blamed_only_when_they_are_the_fault() {
    let server = TestServer::start();
    let guesses = server.create_280().path("/guesses");
    for (path, body, are_the_fault) in [
        ("/games", json!({"length": "4"}), true),
        ("/games", json!({"length": " 4.0"}), true),
        ("/games", json!({"repeats": "true"}), true),
        ("/games", json!({"max_attempts": "null"}), true),
        ("/rooms", json!({"time_limit": "60"}), true),
        (&guesses, json!({"guess": "123", "attempt": "1"}), true),
        ("/solver", json!({"history": [{"guess": "123", "ball": "1", "strike": 0}]}), true),
        ("/games", json!({"length": "9"}), false),
        ("/games", json!({"length": "04"}), false),
        ("/games", json!({"length": "four"}), false),
        ("/games", json!({"length": 9}), false),
        ("/games", json!({"repeats": "1"}), false),
        ("/games", json!({"repeats": "True"}), false),
        ("/games", json!({"zero": "0"}), false),
    ] {
        let detail = server.post(path, &body).expect_problem(422, "invalid_request");
        assert_eq!(detail.contains("leave out the quotes"), are_the_fault, "{body}: {detail}");
    }
}

#[test]
fn null_means_absent() {
    let server = TestServer::start();
    let game = server.create(json!({"length": null, "zero": null, "repeats": null, "max_attempts": null, "secret": null}));
    game.post("/guesses", json!({"guess": "123", "attempt": null})).expect(200);
}

#[test]
fn deep_nesting_is_refused_like_any_wrong_type() {
    let server = TestServer::start();
    let nested = format!("{}{}", "[".repeat(8_000), "]".repeat(8_000));
    for (path, field) in [("/games", "secret"), ("/games", "zero"), ("/solver", "history")] {
        server
            .post(path, format!(r#"{{"{field}": {nested}}}"#))
            .expect_problem(422, "invalid_request");
    }
    server.post("/games", "[".repeat(16_000)).expect_problem(400, "malformed_json");
}
