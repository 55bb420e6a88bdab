//! What the idle server holds, and what games and rooms add to it.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::pipeline::Pipeline;
use crate::sqlite::folder_on_disk;
use crate::subject::Subject;
use crate::{median, rooms};

pub fn idle() {
    let folder = folder_on_disk();
    let start = || {
        let started = Instant::now();
        (Subject::as_by_default(&folder, &[]), started.elapsed().as_secs_f64() * 1e3)
    };
    println!("  {:.1} ms from start to the ready line", median((0..21).map(|_| start().1)));
    let subject = start().0;
    sleep(Duration::from_secs(5));
    println!("  {:.1} MB resident", subject.resident_bytes() / 1e6);
}

pub fn of_finished_duels() {
    const DUELS: usize = 100_000;
    let subject = Subject::game(&[]);
    let idle = subject.resident_bytes();
    rooms::finish_duels(&subject, DUELS);
    sleep(Duration::from_secs(3));
    let bytes = (subject.resident_bytes() - idle) / DUELS as f64;
    println!("  {bytes:.0} bytes per duel of six innings");
}

pub fn filling_and_expiring() {
    let subject = Subject::game(&["--ttl", "16s"]);
    for round in 1..=5 {
        Pipeline::to(&subject).fill(100_000);
        let full = subject.resident_bytes() / 1e6;
        // One ttl, half of one for the sweep, and a moment for the allocator.
        sleep(Duration::from_secs(28));
        println!(
            "  round {round}: {full:.1} MB with 100,000 games, {:.1} MB once expired",
            subject.resident_bytes() / 1e6
        );
    }
}
