//! `play` with a league's link.

use std::io::Write;

use number_baseball::Config;
use serde_json::json;

use super::home::Home;
use super::{proxy, relay, screen, way_back};
use crate::harness::{Api, League, TestServer};

#[test]
fn a_newcomer_joins_a_series_plays_its_rounds_and_sees_an_aligned_table() {
    let (server, home) = (TestServer::with(Config::default().fixed_secret("280")), Home::new());
    let league = server.create_series(json!({"rounds": 2}));
    league.play(&league.new_member("김민아"), &["280"]);
    league.skill_points();
    let play = format!("play {}/#league={}.", server.url, league.code);

    let first = home.run(&play, "Jun\nhint\n238\n280\n");
    let table = "\
Class (2 rounds)
#  Name       Points  Skill  Played  Solved  Average
1  김민아     12      8.03   1       1       1.0
2  Jun (you)  11      7.89   1       1       2.0
Skill is the points that the same choices earn on average, with the luck taken out.
";
    for words in ["host can see", "You are Jun.", "You have joined", "Round 1.", "no hints", table]
    {
        assert!(first.contains(words), "{words} in {first}");
    }
    let left = home.run(&play, "238\nquit\n");
    assert!(left.contains("Round 2.") && !left.contains("joined"), "{left}");
    let resumed = home.run(&format!("play {}", way_back(&left)), "280\n");
    assert!(resumed.contains("1  Jun (you)  22"), "{resumed}");

    let by_code = home.run(&format!("play {} --server {} --lang ko", league.code, server.url), "");
    assert!(by_code.contains("모든 라운드를") && by_code.contains("1  Jun (나)  22"), "{by_code}");
    assert!(
        home.run("me", "").contains(&format!(
            "Class (rank 1, 22 points): {}/#league={}",
            server.url, league.code
        ))
    );
}

#[test]
fn a_daily_league_plays_the_puzzle_once_and_daily_then_shows_the_place() {
    let server = TestServer::with(Config::default().fixed_secret("2801"));
    let league = server.create_daily_league();
    league.new_member("Sol");
    let home = Home::of(&server.create_player("Mina"), &server);
    for typed in ["1234\n2801\n", ""] {
        let shown = home.run(&format!("play {}/#league={}", server.url, league.code), typed);
        assert!(shown.contains("1  Mina (you)  8       1"), "{shown}");
    }
    let shown = home.run(&format!("play --daily --server {}", server.url), "");
    assert!(shown.ends_with("Family: rank 1 of 2, with 8 points.\n"), "{shown}");
}

#[test]
fn whoever_cannot_join_is_told_why() {
    let (server, home) = (TestServer::with(Config::default().metrics_port(0)), Home::new());
    let league = server.create_series(json!({}));
    league.new_member("Mina");
    let play = format!("play {}/#league={}", server.url, league.code);
    for (change, reason) in [("locked", "has locked"), ("closed", "is final")] {
        league.change(json!({change: true})).expect(200);
        let shown = home.run(&play, "");
        assert!(shown.contains(reason) && shown.contains("-  Mina"), "{shown}");
    }
    assert_eq!(home.key_files().len(), 0);

    let open = server.create_series(json!({}));
    open.new_member("Mina");
    let play_open = format!("play {}/#league={}", server.url, open.code);
    assert!(home.refusal(&format!("{play_open} --name ｍina")).contains("--name: Someone"));
    assert!(server.metrics().contains("players_created_total 2\n") && home.key_files().is_empty());
    assert!(home.refusal(&format!("{play_open} --length 4")).contains("its own rules"));
    league.as_host("DELETE", "", "").expect(204);
    assert!(home.refusal(&play).contains("no such league"));
}

#[test]
fn a_pupil_with_a_new_home_takes_their_row_over_by_the_hosts_link() {
    let server = TestServer::with(Config::default().fixed_secret("280").metrics_port(0));
    let league = server.create_series(json!({}));
    league.play(&league.new_member("Mina"), &["280"]);
    league.change(json!({"locked": true})).expect(200);
    let token = league.as_host("POST", "/members/1/handover", "").json["token"].take();
    let play = format!(
        "play {}/#league={}&member=1&handover={}.",
        server.url,
        league.code,
        token.as_str().unwrap()
    );
    let (home, late) = (Home::new(), Home::new());
    let shown = home.run(&play, "238\n280\n");
    assert!(shown.contains("You are Mina.") && shown.contains("1  Mina (you)  23"), "{shown}");
    assert!(home.run(&play, "").contains("Round 3."));
    assert!(late.refusal(&play).contains("has been used") && late.key_files().is_empty());
    assert!(server.metrics().contains("players_held 2\n"));
}

#[test]
fn a_member_who_has_left_a_locked_league_is_marked_and_can_come_back() {
    let server = TestServer::start();
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.change(json!({"locked": true})).expect(200);
    league.leave(&mina);
    let play = format!("play {}/#league={}", server.url, league.code);
    assert!(Home::new().run(&play, "").contains("Mina (left)"));
    assert!(Home::of(&mina, &server).run(&play, "").contains("You have joined"));
}

#[test]
fn a_round_ends_with_the_news_of_what_the_host_did_meanwhile() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    type Act = fn(&League);
    let acts: [(Act, &str); 3] = [
        (|league| drop(league.remove(1)), "no longer a member"),
        (|league| drop(league.change(json!({"closed": true}))), "closed first"),
        (|league| drop(league.as_host("DELETE", "", "")), "has been deleted"),
    ];
    for (act, news) in acts {
        let (league, api) = (server.create_series(json!({})), Api::clone(&server));
        let code = league.code.clone();
        let address = proxy(move |mut client| {
            let Some((request, reply)) = relay(&mut client, &api) else { return };
            if request.contains("/guesses") && reply.contains("\"attempt\":1") {
                act(&league);
            }
            client.write_all(reply.as_bytes()).unwrap();
        });
        let shown = Home::new()
            .run(&format!("play http://{address}/#league={code} --name Mina"), "238\n280\n");
        assert!(shown.contains(news), "{shown}");
    }
}

#[test]
fn a_round_that_will_not_count_says_so_before_it_is_played() {
    let server = TestServer::start();
    type Act = fn(&League);
    let acts: [(Act, &str); 3] = [
        (|league| drop(league.remove(1)), "not in its table"),
        (|league| drop(league.change(json!({"closed": true}))), "does not count"),
        (|league| drop(league.as_host("DELETE", "", "")), "has been deleted"),
    ];
    for (act, news) in acts {
        let league = server.create_series(json!({}));
        let mina = league.new_member("Mina");
        let play = format!("play {}/#game={}", server.url, league.start(&mina).id);
        let home = Home::of(&mina, &server);
        assert!(home.run(&play, "").starts_with("Round 1."));
        act(&league);
        let shown = home.run(&play, "");
        assert!(shown.lines().next().unwrap().contains(news), "{shown}");
    }
}

#[test]
fn a_retake_ends_the_round_that_is_being_played() {
    let server = TestServer::start();
    let (league, api) = (server.create_series(json!({})), Api::clone(&server));
    let code = league.code.clone();
    let address = proxy(move |mut client| {
        let Some((request, reply)) = relay(&mut client, &api) else { return };
        if request.contains("/games HTTP") {
            league.retake(1).expect(204);
        }
        client.write_all(reply.as_bytes()).unwrap();
    });
    let message = Home::new().refusal(&format!("play http://{address}/#league={code} --name Mina"));
    assert!(message.contains("retake"), "{message}");
}

#[test]
fn a_series_tells_its_times_in_the_users_zone_and_takes_members_before_it_opens() {
    let server = TestServer::start();
    let league = server.create_series(
        json!({"opens_at": "2100-03-02T00:00:00Z", "closes_at": "2100-03-02T15:30:00Z"}),
    );
    let home = Home::of(&server.create_player("Mina"), &server);
    let shown = screen(home.command(&format!("play {}", league.code)).env("TZ", "KST-9"), "");
    for words in [
        "from 2100-03-02 09:00 (+09:00)",
        "before 2100-03-03 00:30 (+09:00)",
        "not opened yet",
        "Mina (you)",
    ] {
        assert!(shown.contains(words), "{words} in {shown}");
    }
}

#[test]
fn quit_is_not_taken_for_a_name() {
    let server = TestServer::start();
    let (league, room) = (server.create_series(json!({})), server.create_room(json!({})));
    let home = Home::new();
    for code in [&league.code, &room.code] {
        let shown = home.run(&format!("play {code} --server {}", server.url), "quit\n");
        assert!(shown.ends_with("Your name: quit\n"), "{shown}");
    }
    assert_eq!([league.column("name"), room.column("name")], [json!([]), json!([])]);
    assert!(home.key_files().is_empty());
}

#[test]
fn a_chosen_secret_is_refused_with_a_leagues_code_as_with_its_link() {
    let server = TestServer::start();
    let (code, url, home) = (server.create_series(json!({})).code, &server.url, Home::new());
    assert_eq!(
        home.refusal(&format!("play {code} --server {url} --secret 280")),
        home.refusal(&format!("play {url}/#league={code} --secret 280"))
    );
}

#[test]
fn a_player_made_for_a_refused_join_leaves_no_key_even_if_a_reply_is_lost() {
    let server = TestServer::start();
    let league = server.create_series(json!({}));
    league.new_member("Mina");
    let (api, mut deletions_to_lose) = (crate::harness::Api::clone(&server), 0..1);
    let address = super::proxy(move |mut client| {
        let Some((request, reply)) = super::relay(&mut client, &api) else { return };
        if !request.starts_with("DELETE") || deletions_to_lose.next().is_none() {
            let _ = std::io::Write::write_all(&mut client, reply.as_bytes());
        }
    });
    let token = league.as_host("POST", "/members/1/handover", "").json["token"].take();
    league.as_host("POST", "/members/1/handover", "");
    let row = format!("league={}&member=1&handover={}", league.code, token.as_str().unwrap());
    let home = Home::new();
    let message = home.refusal(&format!("play http://{address}/#{row}"));
    assert!(message.contains("has been used") && home.key_files().is_empty(), "{message}");
}
