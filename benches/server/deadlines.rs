//! What deadlines cost on SQLite: while a million wait, and when many pass together.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::pipeline::{Pipeline, post, post_with_header};
use crate::players::make_players;
use crate::redis::free_port;
use crate::sqlite::folder_on_disk;
use crate::subject::Subject;

const WAITING: usize = 1_000_000;
const FALLING_DUE: usize = 10_000;
/// SQLite syncs the writes of all these connections together.
const CONNECTIONS: usize = 200;
const TIME_LIMIT: Duration = Duration::from_secs(40);

pub fn waiting_and_falling_due() {
    let (folder, metrics_port) = (folder_on_disk(), free_port());
    let store = format!("sqlite:{}", folder.path().join("games.db").display());
    let flags = ["--store", &store, "--max-games", "2000000", "--metrics-port", &metrics_port];
    let subject = Subject::game(&flags);
    on_every_connection(&subject, |client| {
        let race = post("/rooms", r#"{"start":"now","time_limit":604800}"#);
        client.send_for("code", &vec![race; WAITING / CONNECTIONS]);
    });
    sleep(Duration::from_secs(5));
    let (before, started) = (subject.cpu_micros(), Instant::now());
    sleep(Duration::from_secs(60));
    let percent = (subject.cpu_micros() - before) / started.elapsed().as_micros() as f64 * 100.0;
    println!("  idle with {WAITING} deadlines: {percent:.2}% of a core");

    let started = Instant::now();
    on_every_connection(&subject, |client| begin_duels(client, FALLING_DUE / CONNECTIONS));
    assert!(started.elapsed() < TIME_LIMIT, "the first duels have ended already");
    // The server stands still until every deadline has passed, so it finds them all due at once.
    subject.signal("STOP");
    sleep(TIME_LIMIT);
    subject.signal("CONT");
    let started = Instant::now();
    let finished =
        format!(r#"rooms_finished_total{{mode="duel",outcome="no_winner"}} {FALLING_DUE}"#);
    let url = format!("http://127.0.0.1:{metrics_port}/metrics");
    for (what, line) in
        [("fired", finished.as_str()), ("counted for both players", "results_owed 0\n")]
    {
        // A scrape reads up to a thousand due records, so it must not come too often.
        while !ureq::get(&url).call().unwrap().body_mut().read_to_string().unwrap().contains(line) {
            sleep(Duration::from_millis(250));
        }
        println!("  {FALLING_DUE} duels {what} after {:.2?}", started.elapsed());
    }
}

fn begin_duels(client: &mut Pipeline, count: usize) {
    let options = format!(r#"{{"mode":"duel","time_limit":{}}}"#, TIME_LIMIT.as_secs());
    let rooms = client.send_for("code", &vec![post("/rooms", &options); count]);
    for name in [r#"{"name":"Mina"}"#, r#"{"name":"Jun"}"#] {
        let join = |(code, player): (&String, String)| {
            post_with_header(&format!("/rooms/{code}/players"), &player, name)
        };
        let joins = Vec::from_iter(rooms.iter().zip(make_players(client, count)).map(join));
        client.send_for("id", &joins);
    }
}

fn on_every_connection(subject: &Subject, work: impl Fn(&mut Pipeline) + Sync) {
    scope(|scope| {
        (0..CONNECTIONS).for_each(|_| drop(scope.spawn(|| work(&mut Pipeline::to(subject)))));
    });
}
