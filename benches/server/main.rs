//! Measures the release binary over loopback: `cargo bench --bench server [-- part ...]`.
//! It needs Linux with two cores, wrk, redis-server and Node.js.
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a benchmark fails by panicking")]

mod baseline;
mod copy;
mod cpu;
mod deadlines;
mod flood;
mod leagues;
mod limits;
mod live;
mod memory;
mod pipeline;
mod players;
mod redis;
mod rooms;
mod sharing;
mod skill;
mod sqlite;
mod stores;
mod subject;
mod tenfold;

use std::process::Command;

const FEWEST_FILES: u64 = 16_000;
/// The largest crowd has this many streams, if the limit on open files allows.
const MOST_STREAMS: u64 = 50_000;
const SPARE_FILES: u64 = 200;

const PARTS: [(&str, fn()); 34] = [
    ("cpu", cpu::against_the_baseline),
    ("idle", memory::idle),
    ("million", cpu::at_a_million_games),
    ("long-game", cpu::late_in_a_long_game),
    ("expiry", cpu::while_games_expire),
    ("rounds", memory::filling_and_expiring),
    ("limits", limits::under_a_memory_cap),
    ("flood", flood::of_the_solver),
    ("background", flood::of_reviews_in_the_background),
    ("shares", sharing::the_solver_with_five_digit_duels),
    ("distance", sharing::a_room_on_a_distant_redis),
    ("copy", copy::of_a_million_games),
    ("sqlite", sqlite::committing_together),
    ("sqlite-growth", sqlite::as_the_file_grows),
    ("redis", cpu::with_redis),
    ("cluster", cpu::with_a_cluster),
    ("duels", live::duels),
    ("crowd", live::crowd),
    ("duels-redis", live::duels_on_redis),
    ("duels-sqlite", live::duels_on_sqlite),
    ("races", live::races),
    ("quiet", live::quiet),
    ("finished-duels", memory::of_finished_duels),
    ("players", players::games_with_a_key),
    ("profiles", players::reading_and_keeping_a_profile),
    ("results", players::with_many_results),
    ("history", players::paging_through_results),
    ("deadlines", deadlines::waiting_and_falling_due),
    ("skill", skill::waiting_for_reviews),
    ("ranks", leagues::reading_a_profiles_ranks),
    ("table-readers", leagues::guessing_beside_readers),
    ("tables", leagues::reading_a_table),
    ("late-rounds", leagues::playing_a_late_round),
    ("tenfold", tenfold::players_and_leagues),
];

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    // A baseline is this program again, started by `Subject`.
    match &asked.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["baseline"] => return baseline::serve(baseline::for_solo_games()),
        ["baseline", bytes] => return baseline::serve(baseline::for_rooms(bytes.parse().unwrap())),
        _ => {}
    }
    let names = PARTS.map(|part| part.0);
    assert!(asked.iter().all(|word| names.contains(&word.as_str())), "the parts are {names:?}");
    // This process and its children stay off the server's core.
    let pin = Command::new("taskset").args(["-cp", "1", &std::process::id().to_string()]).output();
    assert!(pin.unwrap().status.success(), "two cores are needed");
    let files = rlimit::increase_nofile_limit(MOST_STREAMS + SPARE_FILES).unwrap();
    assert!(files >= FEWEST_FILES, "the hard limit on open files is under {FEWEST_FILES}");
    for (name, measure) in PARTS {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!("\n{name}");
            measure();
        }
    }
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
