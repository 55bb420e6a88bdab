//! A player's results a page at a time, and their totals by the month.

use number_baseball::Config;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Player, TestClock, TestServer};

on_every_store![
    paging_repeats_and_skips_nothing_while_results_arrive,
    one_kind_is_found_behind_many_others,
    progress_goes_by_the_month_in_utc,
];

fn page(player: &Player, query: &str) -> Value {
    player.send("GET", &format!("/me/results?{query}"), "").expect(200)
}

fn column(page: &Value, field: &str) -> Vec<Value> {
    page["results"].as_array().unwrap().iter().map(|result| result[field].clone()).collect()
}

fn paging_repeats_and_skips_nothing_while_results_arrive(deploy: Deploy) {
    let [server, other] = deploy(TestClock::default().config().fixed_secret("280"));
    let mina = server.create_player("Mina");
    assert_eq!(page(&mina, "limit=&before=&kind="), json!({"results": [], "next": null}));
    let played = Vec::from_iter((0..105).map(|_| json!(mina.play("/games", &["280"]).id)));
    assert_eq!(page(&mina, "")["results"], mina.me()["results"]);

    let (reader, mut seen, mut before) = (other.player(&mina.key), Vec::new(), String::new());
    for pages_left in (0..15).rev() {
        let page = page(&reader, &format!("limit=7&before={before}"));
        seen.extend(column(&page, "game"));
        mina.play("/games", &["280"]);
        assert_eq!(page["next"].is_null(), pages_left == 0);
        before = page["next"].as_str().unwrap_or_default().into();
    }
    seen.reverse();
    assert_eq!(seen, played);
}

fn one_kind_is_found_behind_many_others(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config().fixed_secret("2801").games_per_hour(0));
    let mina = server.create_player("Mina");
    for others in [0, 510, 1] {
        mina.play("/daily/today/games", &["2801"]);
        clock.advance(DAY);
        (0..others).for_each(|_| drop(mina.start("/games", "").post("/give-up", "").expect(200)));
    }
    let first = page(&mina, "kind=+Daily+&limit=2");
    assert_eq!(column(&first, "daily"), ["2026-12-27", "2026-12-26"]);
    let last =
        page(&mina, &format!("kind=daily&limit=1&before={}", first["next"].as_str().unwrap()));
    assert_eq!((column(&last, "daily"), &last["next"]), (vec![json!("2026-12-25")], &Value::Null));
    assert_eq!(page(&mina, "kind=duel"), json!({"results": [], "next": null}));
    assert_eq!(column(&page(&mina, "limit=500"), "game").len(), 500);
}

fn progress_goes_by_the_month_in_utc(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, other] = deploy(clock.config().fixed_secret("280"));
    let mina = server.create_player("Mina");
    mina.play("/games", &["134", "280"]);
    mina.play("/games", &["134"]).post("/give-up", "").expect(200);
    mina.start("/games", json!({"secret": "123"})).guess("123").expect(200);
    clock.advance(7 * DAY - 9 * 60 * 60 - 1);
    let last = mina.play("/games", &["134", "238"]);
    (0..2).for_each(|_| drop(last.guess_as("280", 3).expect(200)));
    clock.advance(1);
    mina.start("/games", json!({"hard": true})).guess("280").expect(200);

    let tally = |month, hard, played, won, attempts| {
        json!({"month": month, "kind": "solo", "length": 3, "zero": "anywhere", "repeats": false,
               "hard": hard, "played": played, "won": won, "attempts": attempts})
    };
    let months = [tally("2026-12", false, 3, 2, 5), tally("2027-01", true, 1, 1, 1)];
    assert_eq!(
        other.player(&mina.key).send("GET", "/me/progress", "").expect(200),
        json!({"months": months, "complete_from": "2026-12"})
    );
}

#[test]
fn a_wrong_query_names_its_field() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    mina.play("/games", &["280"]);
    let wrong = [
        ("limit", &["0", "501", "-1", "1.5", "ten", "99999999999999999999"][..]),
        ("before", &["0", "2", "-1", "null", "%00", "18446744073709551615"]),
        ("kind", &["unknown", "solo,duel", "%ff"]),
    ];
    for (field, values) in wrong {
        for value in values {
            let reply = mina.send("GET", &format!("/me/results?{field}={value}"), "");
            reply.expect_problem(422, "invalid_request");
            assert_eq!(reply.json["field"], field, "{value}");
        }
    }
    for path in ["/me/results", "/me/progress"] {
        server.get(path).expect_problem(403, "bad_player_key");
    }
}

#[test]
fn a_racers_result_has_its_secret_and_its_rank_only_once_the_race_has_finished() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let room = server.create_room(json!({}));
    let players = ["Mina", "Jun", "Sol"].map(|name| server.create_player(name));
    let [quitter, second, first] = players.each_ref().map(|player| player.join(&room));
    room.as_host("/start").expect(200);
    quitter.guess("134").expect(200);
    quitter.post("/give-up", "").expect(200);
    let shown = |player: &Player| {
        let result = &page(player, "kind=race")["results"][0];
        json!(["secret", "outcome", "rank", "players"].map(|field| result.get(field)))
    };
    assert_eq!(shown(&players[0]), json!([null, null, null, null]));

    for (game, guess) in [(&second, "134"), (&second, "280"), (&first, "280")] {
        game.guess(guess).expect(200);
    }
    assert_eq!(
        json!(players.each_ref().map(shown)),
        json!([["280", "lost", null, 3], ["280", "lost", 2, 3], ["280", "won", 1, 3]])
    );
    let progress = players[0].send("GET", "/me/progress", "").expect(200);
    assert_eq!(progress["months"][0]["played"], 1);
}
