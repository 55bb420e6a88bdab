use number_baseball::Config;
use serde_json::{Value, json};

use crate::harness::socket::{Socket, post_request};
use crate::harness::{TestServer, eventually};

/// One field of each reviewed turn.
fn column(review: &Value, name: &str) -> Value {
    review["turns"].as_array().unwrap().iter().map(|turn| turn[name].clone()).collect()
}

fn review_of(server: &TestServer, options: Value, guesses: &[&str]) -> Value {
    let game = server.create(options);
    for guess in guesses {
        game.guess(guess).expect(200);
    }
    game.get("/review").expect(200)
}

#[test]
fn the_first_hint_is_the_proven_best() {
    let server = TestServer::start();
    let expected = json!({"guess": "012", "secrets_left": 720, "could_win": true, "optimal": true, "expected_guesses": 3575.0 / 720.0});
    assert_eq!(server.create_280().post("/hints", "").expect(200), expected);
}

#[test]
fn hints_win_under_every_rule_set_and_count_once_a_turn() {
    let server = TestServer::start();
    let zeros = ["anywhere", "not_first", "never"];
    let flags = [(false, false), (false, true), (true, false), (true, true)];
    let lengths_and_zeros = (3..=5).flat_map(|length| zeros.map(|zero| (length, zero)));
    for ((length, zero), (repeats, hard)) in
        lengths_and_zeros.flat_map(|pair| flags.map(|flags| (pair, flags)))
    {
        let secret = &"96417"[..length];
        let rules = json!({"length": length, "zero": zero, "repeats": repeats, "hard": hard, "secret": secret});
        let game = server.create(rules.clone());
        let solved = (0..10).any(|_| {
            let hint = game.post("/hints", "").expect(200);
            assert_eq!(hint["optimal"], hint["expected_guesses"].is_number());
            assert_eq!(game.post("/hints", "").expect(200), hint);
            game.guess(hint["guess"].as_str().unwrap()).expect(200)["solved"] == true
        });
        assert!(solved, "{rules:?}");
        assert_eq!(game.read()["hints_used"], game.read()["attempts"]);
        game.post("/hints", "").expect_problem(409, "game_over");
    }
}

#[test]
fn the_same_history_gets_the_same_hint_whatever_the_secret() {
    let hint_for = |secret| {
        let server = TestServer::start();
        let game = server.create(json!({"secret": secret}));
        game.guess("134").expect(200);
        let mut solved =
            server.post("/solver", json!({"history": game.read()["history"]})).expect(200);
        let candidates = solved.as_object_mut().unwrap().remove("candidates").unwrap();
        assert_eq!((candidates.as_array().unwrap().len(), &candidates[0]), (100, &json!("025")));
        assert_eq!(game.post("/hints", "").expect(200), solved);
        solved
    };
    assert_eq!(hint_for("280"), hint_for("976"));
}

#[test]
fn a_review_prices_each_guess_against_the_hint() {
    let server = TestServer::start();
    let game = server.create_280();
    game.get("/review").expect_problem(409, "game_in_progress");
    let hints = ["134", "238", "238", "820", "028", "280"].map(|guess| {
        let hint = game.post("/hints", "").expect(200);
        game.guess(guess).expect(200);
        hint["guess"].clone()
    });
    let review = game.get("/review").expect(200);
    let column = |name| column(&review, name);
    assert_eq!((&review["secret"], &review["attempts"]), (&json!("280"), &json!(6)));
    assert_eq!(column("best_guess"), json!(hints));
    assert_eq!(column("secrets_after"), json!([210, 10, 10, 2, 1, 1]));
    assert_eq!(column("could_win"), json!([true, false, false, false, true, true]));
    assert_eq!(column("extra_guesses"), json!([0.0, 43.0 / 210.0, 1.0, 0.4, 0.0, 0.0]));
    assert_eq!(
        column("grade"),
        json!(["best", "inaccuracy", "mistake", "mistake", "best", "best"])
    );
    assert_eq!(column("proven"), json!(vec![true; 6]));
    assert_eq!(review["turns"][0].get("chance_lost"), None, "there is no limit");

    let figure = |name: &str| review["summary"][name].as_f64().unwrap();
    assert_eq!(
        (figure("par"), figure("extra_guesses")),
        (3575.0 / 720.0, 43.0 / 210.0 + 1.0 + 0.4)
    );
    assert!((figure("par") + figure("extra_guesses") - figure("luck") - 6.0).abs() < 1e-9);
}

#[test]
fn under_a_limit_a_hint_has_its_chance_to_win() {
    let server = TestServer::start();
    let hint = |options| server.create(options).post("/hints", "").expect(200);
    let expected = json!({"guess": "012", "secrets_left": 720, "could_win": true, "optimal": true, "expected_guesses": 1439.0 / 720.0, "win_chance": 9.0 / 720.0});
    assert_eq!(hint(json!({"max_attempts": 2})), expected);
    assert_eq!(hint(json!({"max_attempts": 10_000}))["win_chance"], 1.0);

    let last = hint(json!({"length": 5, "repeats": true, "max_attempts": 1}));
    assert_eq!((&last["optimal"], &last["win_chance"]), (&json!(true), &json!(0.00001)));
    let unproven = hint(json!({"length": 5, "max_attempts": 6}));
    assert_eq!(
        (&unproven["optimal"], unproven.get("win_chance")),
        (&json!(false), Some(&Value::Null))
    );
}

#[test]
fn the_solvers_limit_counts_the_history_and_must_leave_an_attempt() {
    let server = TestServer::start();
    let history = json!([{"guess": "134", "ball": 0, "strike": 0}]);
    let solve = |limit| server.post("/solver", json!({"max_attempts": limit, "history": history}));
    assert_eq!(solve(2).expect(200)["win_chance"], 1.0 / 210.0);
    assert_eq!(solve(3).expect(200)["win_chance"], 9.0 / 210.0);
    for limit in [1, 0, 10_001] {
        let reply = solve(limit);
        reply.expect_problem(422, "invalid_request");
        assert_eq!(reply.json["field"], "max_attempts");
    }
}

#[test]
fn under_a_limit_a_review_says_what_chance_each_guess_lost() {
    let server = TestServer::start();
    let options = json!({"secret": "280", "max_attempts": 5});
    let won = review_of(&server, options.clone(), &["134", "238", "820", "028", "280"]);
    assert_eq!(
        (&won["turns"][4]["grade"], &won["turns"][4]["proven"]),
        (&json!("best"), &json!(true))
    );
    assert_eq!(won["turns"][0]["win_chance"], 563.0 / 720.0);

    let lost = review_of(&server, options, &["134", "238", "820", "028", "028"]);
    let last = &lost["turns"][4];
    assert_eq!((&last["grade"], &last["chance_lost"]), (&json!("mistake"), &json!(1.0)));
    assert_eq!(last["extra_guesses"], 0.0);
    let chance_lost = |review: &Value| review["summary"]["chance_lost"].as_f64().unwrap();
    assert_eq!(chance_lost(&lost), chance_lost(&won) + 1.0);
}

#[test]
fn an_estimated_grade_is_marked_and_gives_no_figures() {
    let options = json!({"length": 5, "secret": "96417", "max_attempts": 9});
    let review = review_of(&TestServer::start(), options, &["12345", "12354", "96417"]);
    assert_eq!(
        (&column(&review, "grade")[0], &column(&review, "proven")[0]),
        (&json!("best"), &json!(true))
    );
    let second = &review["turns"][1];
    assert_eq!((&second["grade"], &second["proven"]), (&json!("mistake"), &json!(false)));
    assert_eq!(
        (second.get("extra_guesses"), second.get("chance_lost")),
        (Some(&Value::Null), Some(&Value::Null))
    );
    assert_eq!(review["summary"]["proven"], false);
}

#[test]
fn a_history_that_cannot_be_true_names_its_entry() {
    let server = TestServer::start();
    let entry = |guess, ball, strike| json!({"guess": guess, "ball": ball, "strike": strike});
    for (history, code, field) in [
        (json!([entry("123", 1, 2)]), "contradictory_history", "history[0]"),
        (json!([entry("123", 0, 259)]), "contradictory_history", "history[0]"),
        (
            json!([entry("123", 0, 0), entry("456", 1, 0), entry("321", 1, 0), entry("123", 3, 0)]),
            "contradictory_history",
            "history[2]",
        ),
        (json!([entry("123", 0, 0), entry("112", 0, 0)]), "repeated_digit", "history[1].guess"),
        (json!([entry("123", -1, 0)]), "invalid_request", "history[0].ball"),
        (json!([{"guess": "123", "ball": 0}]), "invalid_request", "history[0].strike"),
        (json!([7]), "invalid_request", "history[0]"),
        (json!(vec![entry("123", 0, 0); 101]), "invalid_request", "history"),
    ] {
        let reply = server.post("/solver", json!({"history": history}));
        reply.expect_problem(422, code);
        assert_eq!(reply.json["field"], field);
    }
    server.post("/solver", json!({"history": vec![entry("123", 0, 0); 100]})).expect(200);
}

/// A five-digit question that takes a long search. No two are the same, so the cache is no help.
fn slow_question(number: usize) -> Value {
    let second = json!({"guess": format!("5{:04}", 6_700 + number), "ball": 1, "strike": 0});
    json!({"length": 5, "repeats": true, "history": [{"guess": "01234", "ball": 2, "strike": 0}, second]})
}

#[test]
fn only_the_address_that_floods_the_solver_finds_it_busy() {
    let server = TestServer::with(Config::default().proxy_hops(1));
    let (mut flood, mut numbers) = (Vec::new(), 0..);
    eventually("the flood's queue was full", || {
        let send = |number| Socket::open(&server, &post_request("/solver", slow_question(number)));
        flood.extend(numbers.by_ref().take(20).map(send));
        let mut answered = flood.extract_if(.., |socket| socket.has_reply());
        answered.any(|mut socket| socket.reply().json["code"] == "solver_busy")
    });

    // Quick answers do not wait for slow ones, even those of their own address.
    let game = server.create_280();
    game.post("/hints", "").expect(200);
    game.guess("280").expect(200);
    game.get("/review").expect(200);
    server.create_room(json!({"mode": "duel", "computer": "perfect"})).try_join("Mina").expect(201);
    let question = slow_question(3_000).to_string();
    server
        .send("POST", "/solver", &[("x-forwarded-for", "192.0.2.1")], question.as_bytes())
        .expect(200);
    assert!(flood.iter().any(|socket| !socket.has_reply()), "they all overtook the flood");

    flood.into_iter().for_each(Socket::reset);
    eventually("its queue had room", || server.post("/solver", slow_question(3_001)).status == 200);
}

#[test]
fn a_past_game_gets_the_review_that_it_had() {
    let server = TestServer::start();
    for (mut options, guesses) in [
        (json!({"secret": "280"}), &["134", "238", "280"][..]),
        (json!({"secret": "280"}), &["134"]),
        (json!({"secret": "280"}), &[]),
        (json!({"secret": "112", "repeats": true, "max_attempts": 2}), &["134", "211"]),
    ] {
        let game = server.create(options.clone());
        guesses.iter().for_each(|guess| drop(game.guess(guess).expect(200)));
        game.post("/give-up", "");
        (options["guesses"], options["hard"]) = (json!(guesses), json!(false));
        assert_eq!(server.post("/solver/review", options).expect(200), game.get("/review").json);
    }
}

#[test]
fn a_past_game_that_could_not_have_happened_is_refused() {
    let server = TestServer::start();
    for (body, code, field) in [
        (json!({"guesses": []}), "invalid_request", "secret"),
        (json!({"secret": "280"}), "invalid_request", "guesses"),
        (json!({"secret": "280", "guesses": "123"}), "invalid_request", "guesses"),
        (json!({"secret": "2801", "guesses": []}), "wrong_length", "secret"),
        (json!({"secret": "280", "guesses": [123, "112"]}), "repeated_digit", "guesses[1]"),
        (json!({"secret": "280", "guesses": ["280", "123"]}), "invalid_request", "guesses[1]"),
        (
            json!({"secret": 280, "guesses": [123, 124], "max_attempts": 1}),
            "invalid_request",
            "guesses[1]",
        ),
        (json!({"secret": "280", "guesses": [], "hard": "very"}), "invalid_request", "hard"),
    ] {
        let reply = server.post("/solver/review", body);
        reply.expect_problem(422, code);
        assert_eq!(reply.json["field"], field);
    }
}

#[test]
fn a_review_in_the_background_is_the_same_review() {
    let server = TestServer::with(Config::default());
    let review = |background| {
        let game =
            json!({"secret": "280", "guesses": ["134", "238", "280"], "background": background});
        server.post("/solver/review", game).expect(200)
    };
    assert_eq!(review(true), review(false));
}
