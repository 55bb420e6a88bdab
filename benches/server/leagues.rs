//! What a full league costs: in reading its table, and in playing a round.

use std::thread::{scope, sleep};
use std::time::Duration;

use serde_json::json;

use crate::median;
use crate::pipeline::{Pipeline, get, post, post_with_header, with_header};
use crate::players::{make_players, winning_guess};
use crate::redis::Redis;
use crate::sharing::while_others_loop;
use crate::stores::on_each_store;
use crate::subject::Subject;

const FLAGS: [&str; 2] = ["--fixed-secret", "280"];
const MEMBERS: usize = 100;

pub struct Series<'a> {
    path: String,
    /// Each member's `Player-Key` header.
    members: &'a [String],
}

impl<'a> Series<'a> {
    pub fn of(members: &'a [String], rounds: usize, client: &mut Pipeline) -> Self {
        let options = json!({"name": "Bots", "kind": "series", "rounds": rounds}).to_string();
        let path =
            format!("/leagues/{}", client.send_for("code", &[post("/leagues", &options)])[0]);
        for (number, header) in members.iter().enumerate() {
            let name = json!({"name": format!("Bot {number}")}).to_string();
            client.send_for("code", &[post_with_header(&format!("{path}/members"), header, &name)]);
        }
        Self { path, members }
    }

    fn start_round(&self, client: &mut Pipeline) -> Vec<String> {
        let start = |header: &String| post_with_header(&format!("{}/games", self.path), header, "");
        client.send_for("id", &Vec::from_iter(self.members.iter().map(start)))
    }

    pub fn play_round(&self, guesses: usize, client: &mut Pipeline) {
        let games = self.start_round(client);
        client.guess(&games, guesses - 1);
        client.send_for_all(&Vec::from_iter(games.iter().map(winning_guess)), r#""solved":true"#);
    }

    /// Returns the median time in milliseconds, and the reply's size in kilobytes.
    pub fn read_table(&self, query: &str, times: usize, client: &mut Pipeline) -> (f64, f64) {
        let read = [with_header(get(&format!("{}{query}", self.path)), &self.members[0])];
        let size = client.send_for_all(&read, r#""you":true"#)[0].len() as f64 / 1e3;
        (client.median_millis(&read[0], times), size)
    }
}

/// Every member is in the middle of a round.
pub fn reading_a_table() {
    let subject = Subject::game(&FLAGS);
    let client = &mut Pipeline::to(&subject);
    let members = make_players(client, MEMBERS);
    for (rounds, queries) in [(50, &[""][..]), (1_000, &["", "?results=all"])] {
        let series = Series::of(&members, rounds, client);
        (1..rounds).for_each(|_| series.play_round(1, client));
        series.start_round(client);
        for query in queries {
            let (millis, size) = series.read_table(query, 501, client);
            println!("  in memory, {rounds} rounds{query}: {millis:.2} ms, {size:.0} kB");
        }
    }

    const ROUND_TRIP: Duration = Duration::from_millis(100);
    let redis = Redis::start();
    let near = Subject::game(&[&FLAGS[..], &["--store", &redis.url()]].concat());
    let client = &mut Pipeline::to(&near);
    let members = make_players(client, MEMBERS);
    let series = Series::of(&members, 50, client);
    (1..50).for_each(|_| series.play_round(1, client));
    series.start_round(client);
    println!("  on Redis, 50 rounds: {:.2} ms", series.read_table("", 101, client).0);
    let far = Subject::game(&["--store", &redis.url_at_distance(ROUND_TRIP)]);
    let (millis, _) = series.read_table("", 11, &mut Pipeline::to(&far));
    println!("  on Redis {ROUND_TRIP:?} away: {millis:.0} ms");
}

/// The profile of a player whose leagues are all full, and who is in the most that can be open.
pub fn reading_a_profiles_ranks() {
    on_each_store(&FLAGS, |store, subject| {
        let client = &mut Pipeline::to(subject);
        let members = make_players(client, MEMBERS);
        let read = with_header(get("/me"), &members[0]);
        let mut after = |leagues: usize| {
            (0..leagues).for_each(|_| Series::of(&members, 10, client).play_round(1, client));
            // The reviews and Redis's index of due times settle within a few seconds.
            sleep(Duration::from_secs(4));
            client.median_millis(&read, 101)
        };
        let (none, one, twenty) = (after(0), after(1), after(19));
        println!(
            "  {store}: {none:.2} ms with no league, {one:.2} ms with 1, {twenty:.2} ms with 20"
        );
    });
}

/// The late rounds of one series take turns with the first rounds of new ones.
pub fn playing_a_late_round() {
    const TURNS: usize = 19;
    let folder = tempfile::tempdir().unwrap();
    let sqlite = format!("sqlite:{}", folder.path().join("games.db").display());
    for (name, store, players) in [("memory", "memory", MEMBERS), ("SQLite", &sqlite, 10)] {
        let subject = Subject::game(&[&FLAGS[..], &["--store", store]].concat());
        let client = &mut Pipeline::to(&subject);
        let veterans = make_players(client, players);
        let long = Series::of(&veterans, 1_000, client);
        (TURNS..1_000).for_each(|_| long.play_round(5, client));
        let mut turns = Vec::new();
        for _ in 0..TURNS {
            let newcomers = make_players(client, players);
            let [same, new] = [&veterans, &newcomers].map(|who| Series::of(who, 1_000, client));
            turns.push([&long, &same, &new].map(|series| {
                let before = subject.cpu_micros();
                series.play_round(5, client);
                (subject.cpu_micros() - before) / players as f64
            }));
        }
        let late = median(turns.iter().map(|turn| turn[0]));
        let [same, new] =
            [1, 2].map(|first| median(turns.iter().map(|turn| turn[0] / turn[first])));
        println!(
            "  in {name}: {late:.0} µs CPU for a late round; {same:.2} × the same players' first, \
             {new:.2} × new players' first"
        );
    }
}

pub fn guessing_beside_readers() {
    const READERS: usize = 100;
    on_each_store(&FLAGS, |store, subject| {
        let client = &mut Pipeline::to(subject);
        let members = make_players(client, MEMBERS);
        let series = Series::of(&members, 1_000, client);
        scope(|scope| {
            for member in members.chunks(1) {
                let alone = Series { path: series.path.clone(), members: member };
                scope.spawn(move || {
                    let client = &mut Pipeline::to(subject);
                    (0..990).for_each(|_| alone.play_round(1, client));
                });
            }
        });
        // The first connection may have been closed as idle by now.
        let client = &mut Pipeline::to(subject);
        series.start_round(client);
        // Redis's index of due times settles within a few seconds.
        sleep(Duration::from_secs(10));
        let mut beside = |path: &str| {
            let (read, mut millis) = ([get(path)], 0.0);
            let guess =
                post(&format!("/games/{}/guesses", client.create(1)[0]), r#"{"guess":"123"}"#);
            let measure = || millis = Pipeline::to(subject).median_millis(&guess, 301);
            while_others_loop(subject, READERS, |reader| drop(reader.send(&read)), measure);
            millis
        };
        let turns = [(); 3].map(|()| [beside("/healthz"), beside(&series.path)]);
        let [quiet, busy] = [0, 1].map(|which| median(turns.iter().map(|turn| turn[which])));
        println!(
            "  {store}: a guess takes {busy:.2} ms beside readers of the table, and {quiet:.2} ms \
             beside readers of /healthz: {:.2} ×",
            busy / quiet
        );
    });
}
