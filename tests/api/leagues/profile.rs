//! What `GET /me` tells of a player's leagues and open games.

use number_baseball::Config;
use serde_json::json;

use super::TODAY;
use crate::harness::deploy::{Deploy, on_every_store};

on_every_store![each_league_has_its_rank_and_points, an_open_game_says_whose_turn_it_is];

fn each_league_has_its_rank_and_points(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("2801"));
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    mina.post("/leagues", json!({"name": "Only hosted"})).expect(201);
    server.create_daily_league().join(&mina).expect(201);
    mina.play(TODAY, &["1234", "2801"]);
    for _ in 0..11 {
        let league = server.create_series(json!({"length": 4}));
        for (player, guesses) in [(&mina, &["1234", "2801"][..]), (&jun, &["2801"])] {
            league.join(player).expect(201);
            league.play(player, guesses);
        }
    }
    let mina = other.player(&mina.key);
    let in_order =
        |daily: u32, series: u32| json!([vec![None, Some(daily)], vec![Some(series); 11]].concat());
    assert_eq!(mina.listed("leagues", "rank"), in_order(1, 2));
    assert_eq!(mina.listed("leagues", "points"), in_order(8, 11));
}

fn an_open_game_says_whose_turn_it_is(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    mina.start("/games", "");
    let duel = server.create_room(json!({"mode": "duel"}));
    let seat = mina.join(&duel);
    assert_eq!(mina.listed("open", "your_turn"), json!([false, true]));
    let rival = jun.join(&duel);
    assert_eq!(mina.listed("open", "your_turn")[0], true);
    seat.guess("012").expect(200);
    assert_eq!(
        [&mina, &jun].map(|player| player.listed("open", "your_turn")[0].clone()),
        [false, true]
    );
    rival.guess("012").expect(200);
    assert_eq!(mina.listed("open", "your_turn")[0], true);
}
