use number_baseball::Config;
use serde_json::json;

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, Player, TestClock, TestServer, at_once, on_local_stores};

on_every_store![
    joins_at_once_fill_exactly_100_places,
    a_member_who_joins_again_keeps_their_row,
    a_deleted_players_rows_are_gone,
    a_member_who_comes_back_after_100_others_have_left_has_their_results,
];

fn joins_at_once_fill_exactly_100_places(deploy: Deploy) {
    let apis = deploy(Config::default());
    let league = apis[0].create_daily_league();
    let join_13 = |thread: usize| {
        let name = |n| format!("Player {thread}-{n}");
        (0..13).map(|n| league.join(&apis[n % 2].create_player(&name(n)))).collect::<Vec<_>>()
    };
    let refused = at_once(8, join_13).into_iter().flatten().filter(|reply| reply.status != 201);
    assert_eq!(Vec::from_iter(refused.map(|reply| reply.json["code"].clone())), ["league_full"; 4]);
    assert_eq!(league.column("member"), json!(Vec::from_iter(1..=100)));
}

fn a_member_who_joins_again_keeps_their_row(deploy: Deploy) {
    let apis = deploy(Config::default());
    let (league, mina) = (apis[0].create_daily_league(), apis[0].create_player("Mina"));
    let mut statuses = at_once(6, |n| league.join(&apis[n % 2].player(&mina.key)).status);
    statuses.sort();
    assert_eq!(statuses, [200, 200, 200, 200, 200, 201]);
    mina.post(&league.path("/members"), json!({"name": "Other"})).expect(200);

    let namesake = apis[1].create_player("ＭＩＮａ");
    league.join(&namesake).expect_problem(409, "name_taken");
    let joined = namesake.post(&league.path("/members"), json!({"name": " Mina K "})).expect(201);
    assert_eq!(joined["table"][1]["you"], true);
    assert_eq!(league.column("name"), json!(["Mina", "Mina K"]));
    let listed = json!({"code": league.code, "name": "Family", "kind": "daily", "closed": false, "member": 2, "rank": 1, "points": 0});
    assert_eq!(namesake.me()["leagues"], json!([listed]));
}

fn a_deleted_players_rows_are_gone(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let leagues = [server.create_daily_league(), server.create_series(json!({}))];
    let [mina, jun] = ["Mina", "Jun"].map(|name| leagues[0].new_member(name));
    for player in [&mina, &jun] {
        leagues[1].join(player).expect(201);
    }
    let running = leagues[1].start(&mina);
    other.player(&mina.key).send("DELETE", "/me", "").expect(204);
    running.guess("280").expect(200);
    for league in &leagues {
        assert_eq!(league.column("name"), json!(["Jun"]));
        mina.send("GET", &league.path(""), "").expect_problem(403, "bad_player_key");
    }

    for _ in 0..10 {
        let fleeting = server.create_player("Fleeting");
        at_once(2, |side| match side {
            0 => drop(leagues[0].join(&fleeting)),
            _ => drop(fleeting.send("DELETE", "/me", "").expect(204)),
        });
        assert_eq!(leagues[0].column("name"), json!(["Jun"]));
    }
}

fn a_member_who_comes_back_after_100_others_have_left_has_their_results(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.play(&mina, &["280"]);
    for member in 1..=101 {
        league.remove(member).expect(204);
        league.new_member("Passer-by");
    }
    league.join(&mina).expect(201);
    assert_eq!(league.column("points"), json!([12, 0]));
}

#[test]
fn a_league_remembers_1000_and_then_takes_only_those_back() {
    let server = TestServer::with(Config::default().games_per_hour(0));
    let league = server.create_series(json!({}));
    let first = league.new_member("First");
    for member in 1..1_000 {
        league.remove(member).expect(204);
        league.new_member("Passer-by");
    }
    let late = server.create_player("Late");
    assert!(league.join(&late).expect_problem(409, "league_full").contains("1000"));
    league.join(&first).expect(201);
    first.send("DELETE", "/me", "").expect(204);
    league.join(&late).expect(201);
}

#[test]
fn only_the_host_or_that_player_removes_a_member() {
    let server = TestServer::start();
    let league = server.create_daily_league();
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    let first = league.path("/members/1");
    jun.send("DELETE", &first, "").expect_problem(403, "not_allowed");
    server.send("DELETE", &first, &[], b"").expect_problem(403, "not_allowed");
    league.as_host("DELETE", "/members/Mina", "").expect_problem(422, "invalid_request");
    server.post(&league.path("/members"), "").expect_problem(403, "bad_player_key");
    for _ in 0..2 {
        mina.send("DELETE", &first, "").expect(204);
        league.remove(2).expect(204);
    }
    assert_eq!((league.column("name"), &jun.me()["leagues"]), (json!([]), &json!([])));
}

#[test]
fn the_host_or_that_player_renames_a_row_also_in_a_locked_league() {
    let server = TestServer::start();
    let league = server.create_daily_league();
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    league.change(json!({"locked": true})).expect(200);
    let rename = |player: &Player, name| {
        player.send("PATCH", &league.path("/members/1"), json!({"name": name}))
    };
    let as_host = |member, name| {
        league.as_host("PATCH", &format!("/members/{member}"), json!({"name": name}))
    };
    rename(&jun, "Other").expect_problem(403, "not_allowed");
    rename(&mina, "ｊｕｎ").expect_problem(409, "name_taken");
    rename(&mina, " ").expect_problem(422, "bad_name");
    assert_eq!(rename(&mina, " MINA ").expect(200)["table"][0]["you"], true);
    as_host(2, "Jun K").expect(200);
    assert_eq!(as_host(3, "Sol").expect(422)["field"], "member");
    assert_eq!(league.column("name"), json!(["MINA", "Jun K"]));
    assert_eq!(mina.me()["name"], "Mina");
}

#[test]
fn a_player_has_20_leagues_and_gets_a_place_back_at_once() {
    let server = TestServer::with(Config::default().max_leagues(22));
    let mina = server.create_player("Mina");
    let make = || mina.post("/leagues", json!({"name": "Mine"}));
    let own = server.league_in(&make());
    let others = [(); 20].map(|()| server.create_daily_league());
    for league in others[..19].iter().chain([&own]) {
        league.join(&mina).expect(201);
    }
    others[19].join(&mina).expect_problem(409, "too_many_leagues");
    make().expect_problem(409, "too_many_leagues");
    assert_eq!(others[19].column("name"), json!([]));

    others[0].remove(1).expect(204);
    others[19].join(&mina).expect(201);
    own.remove(1).expect(204);
    assert_eq!(mina.me()["leagues"][0]["host_key"], own.host_key);
    others[1].as_host("DELETE", "", "").expect(204);
    make().expect(201);
    // The league that was refused holds no place.
    server.create_daily_league();
}

#[test]
fn closed_leagues_take_none_of_the_20_places_and_a_player_has_200_in_all() {
    let server = TestServer::with(Config::default().games_per_hour(0));
    let mina = server.create_player("Mina");
    let make = || mina.post("/leagues", json!({"name": "Mine"}));
    let left = server.create_daily_league();
    left.join(&mina).expect(201);
    left.leave(&mina);
    let own = Vec::from_iter((1..200).map(|number| {
        let league = server.league_in(&make());
        league.change(json!({"closed": number < 180})).expect(200);
        league
    }));
    left.join(&mina).expect_problem(409, "too_many_leagues");
    own[198].change(json!({"closed": true})).expect(200);
    assert!(make().expect_problem(409, "too_many_leagues").contains("200"));
    assert_eq!(mina.me()["leagues"].as_array().unwrap().len(), 199);
    own[0].as_host("DELETE", "", "").expect(204);
    make().expect(201);
}

#[test]
fn results_last_as_long_as_their_league_for_a_member_who_rests_or_has_left() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store).fixed_secret("280"));
        let league = server.create_series(json!({}));
        let [mina, jun, sol] = ["Mina", "Jun", "Sol"].map(|name| league.new_member(name));
        league.play(&jun, &["280"]);
        league.play(&sol, &["238", "280"]);
        league.remove(3).expect(204);
        for _ in 0..3 {
            clock.advance(399 * DAY);
            league.play(&mina, &["280"]);
            sol.me();
        }
        league.join(&sol).expect(201);
        assert_eq!(league.column("points"), json!([36, 12, 11]));
    });
}
