//! Players and leagues at the default limits, and at ten times those.

use std::thread::scope;
use std::time::Instant;

use crate::cpu::take_turns;
use crate::leagues::Series;
use crate::pipeline::{Pipeline, get, with_header};
use crate::players::make_players;
use crate::sqlite;
use crate::subject::Subject;

const USUAL_PLAYERS: usize = 100_000;
/// At the default limits there is a league for every ten players.
const PLAYERS_PER_LEAGUE: usize = 10;
/// SQLite syncs the writes of all these connections together.
const CONNECTIONS: usize = 100;
const FLAGS: [&str; 6] =
    ["--fixed-secret", "280", "--max-players", "2000000", "--max-leagues", "200000"];

pub fn players_and_leagues() {
    let folder = sqlite::folder_on_disk();
    let file = |name| format!("sqlite:{}", folder.path().join(name).display());
    let in_memory = ["memory".to_owned(), "memory".to_owned()];
    for (name, stores) in [("memory", in_memory), ("SQLite", [file("usual"), file("tenfold")])] {
        println!("  in {name}:");
        let [usual, tenfold] = stores.map(|store| serve(&store));
        let usual_keys = fill_and_read(&usual, USUAL_PLAYERS);
        let tenfold_keys = fill_and_read(&tenfold, USUAL_PLAYERS * 10);
        let ratios = take_turns(
            7,
            &[
                ("games with a key", &|| usual.run_wrk_with(1, &usual_keys)),
                ("at ten times", &|| tenfold.run_wrk_with(1, &tenfold_keys)),
            ],
        );
        println!("  ratio: {:.2} ×", ratios[0]);
    }
    for name in ["usual", "tenfold"] {
        let started = Instant::now();
        let _server = serve(&file(name));
        println!("  ready again on the {name} file after {:.0?}", started.elapsed());
    }
}

fn serve(store: &str) -> Subject {
    Subject::game(&[&FLAGS[..], &["--store", store]].concat())
}

/// Returns the keys of one more league, which is full and has played ten rounds.
fn fill_and_read(subject: &Subject, players: usize) -> Vec<String> {
    scope(|scope| {
        for _ in 0..CONNECTIONS {
            scope.spawn(|| {
                let client = &mut Pipeline::to(subject);
                for _ in 0..players / PLAYERS_PER_LEAGUE / CONNECTIONS {
                    Series::of(&make_players(client, PLAYERS_PER_LEAGUE), 10, client);
                }
            });
        }
    });
    let client = &mut Pipeline::to(subject);
    let members = make_players(client, 100);
    let series = Series::of(&members, 10, client);
    (0..10).for_each(|_| series.play_round(5, client));
    let (table, _) = series.read_table("", 501, client);
    let profile = client.median_millis(&with_header(get("/me"), &members[0]), 501);
    let resident = subject.resident_bytes() / 1e6;
    println!("  {players} players: {resident:.0} MB, a table {table:.2} ms, /me {profile:.2} ms");
    members
}
