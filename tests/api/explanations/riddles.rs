use std::collections::HashSet;

use number_baseball::Config;
use serde_json::json;

use super::checker::every_rule_set;
use super::{largest_step, list};
use crate::harness::TestServer;

fn seeded() -> TestServer {
    TestServer::with(Config::default().seed(7))
}

#[test]
fn every_rule_set_gives_riddles_with_one_answer_and_no_spare_clue_at_each_level() {
    let server = seeded();
    for checker in every_rule_set() {
        for (level, largest_steps) in [("easy", 1..=1), ("normal", 2..=2), ("hard", 3..=4)] {
            let count = [8, 3, 1][checker.rules["length"].as_u64().unwrap() as usize - 3];
            let mut body = checker.rules.clone();
            (body["level"], body["count"]) = (json!(level), json!(count));
            let reply = server.post("/riddles", &body).expect(200);
            assert_eq!(list(&reply["riddles"]).len(), count);
            for riddle in list(&reply["riddles"]) {
                let history = list(&riddle["history"]);
                assert_eq!(json!(checker.secrets(history)), json!([riddle["secret"]]), "{riddle}");
                for (index, clue) in history.iter().enumerate() {
                    let others = [&history[..index], &history[index + 1..]].concat();
                    assert!(checker.secrets(&others).len() > 1, "{clue} is spare in {riddle}");
                    assert_ne!(clue["guess"], riddle["secret"]);
                }
                checker.check_steps(history, list(&riddle["steps"]));
                assert!(largest_steps.contains(&largest_step(&riddle["steps"])), "{riddle}");
            }
        }
    }
}

#[test]
fn by_default_it_is_one_easy_riddle_that_the_solver_explains_alike() {
    let server = seeded();
    let reply = server.post("/riddles", "").expect(200);
    let [riddle] = list(&reply["riddles"]) else { panic!("{reply}") };
    assert_eq!((riddle["secret"].as_str().unwrap().len(), largest_step(&riddle["steps"])), (3, 1));
    let explained = server.post("/solver/explain", json!({"history": riddle["history"]})).json;
    assert_eq!((&explained["remaining"], &explained["steps"]), (&json!(1), &riddle["steps"]));
    assert_eq!(seeded().post("/riddles", "").json, reply, "the same seed gives the same riddle");
    assert_ne!(server.post("/riddles", "").json, reply);
}

#[test]
fn the_riddles_of_a_reply_have_different_secrets() {
    let reply = seeded().post("/riddles", json!({"zero": "never", "count": 40})).expect(200);
    let secrets: HashSet<_> = list(&reply["riddles"]).iter().map(|one| &one["secret"]).collect();
    assert_eq!(secrets.len(), 40);
}

#[test]
fn a_bad_option_is_refused_by_its_name() {
    let server = TestServer::start();
    for (field, value) in [
        ("count", json!(0)),
        ("count", json!(41)),
        ("level", json!("perfect")),
        ("length", json!(6)),
        ("hard", json!(true)),
    ] {
        let reply = server.post("/riddles", json!({field: value}));
        reply.expect_problem(422, "invalid_request");
        assert_eq!(reply.json["field"], field);
    }
}
