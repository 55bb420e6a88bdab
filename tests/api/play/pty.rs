//! `play` on a real pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use rustix::termios::{LocalModes, tcgetattr};
use serde_json::json;

use super::home::Home;
use super::{bare_reply, proxy, relay};
use crate::harness::{Api, PATIENCE, Process, TestServer, eventually};

/// Enough that nothing scrolls away.
const ROWS: u16 = 100;

struct Terminal {
    process: Process,
    pty: Arc<Pty>,
    emulator: Arc<Mutex<vt100::Parser>>,
    bells: Arc<AtomicUsize>,
    columns: u16,
    home: Home,
}

impl Terminal {
    fn play(flags: &str, columns: u16) -> Self {
        Self::run(Home::new(), &format!("play {flags}"), columns, |command| command)
    }

    fn run(home: Home, words: &str, columns: u16, adjust: fn(Command) -> Command) -> Self {
        let (pty, its_other_end) = open().unwrap();
        pty.resize(Size::new(ROWS, columns)).unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_number-baseball")).env_clear();
        let command = adjust(command.env("TERM", "xterm").args(words.split_whitespace()));
        let process = Process(command.env("HOME", home.0.path()).spawn(its_other_end).unwrap());
        let emulator = vt100::Parser::new(ROWS.try_into().unwrap(), columns.try_into().unwrap(), 0);
        let (pty, emulator) = (Arc::new(pty), Arc::new(Mutex::new(emulator)));
        let (output, screen) = (Arc::clone(&pty), Arc::clone(&emulator));
        let bells = Arc::new(AtomicUsize::new(0));
        let heard = Arc::clone(&bells);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*output).read(&mut bytes) {
                heard.fetch_add(bytes[..count].iter().filter(|&&byte| byte == 7).count(), SeqCst);
                screen.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { process, pty, emulator, bells, columns, home }
    }

    /// The rows as a player sees them, so a word that the terminal broke is broken here too.
    fn screen(&self) -> String {
        let emulator = self.emulator.lock().unwrap();
        let rows = emulator.screen().rows(0, self.columns).map(|row| row.trim_end().to_owned());
        rows.collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    #[track_caller]
    fn expect_at_end(&self, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().ends_with(text) {
            assert!(Instant::now() < deadline, "no {text:?} at the end of:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    fn answer(&self, prompt: &str, keys: &str) {
        self.expect_at_end(prompt);
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }
}

#[test]
fn a_narrow_screen_breaks_no_word_and_gets_a_review_that_fits() {
    let mut terminal = Terminal::play("--lang en --secret 280", 40);
    for (attempt, guess) in (1..).zip(["134\r", "238\r", "280\r"]) {
        terminal.answer(&format!("Attempt {attempt}:"), guess);
    }
    terminal.answer("Play again? (y/N)", "ok\r");
    terminal.answer("Attempt 1:", "q\r");
    assert!(terminal.process.wait().success());
    let screen = terminal.screen();
    assert!(screen.starts_with("Nothing is recorded here."), "{screen}");
    assert!(screen.contains("\nThe computer has picked a number. Can\nyou guess it?"), "{screen}");
    let turn = "2  238    1B1S   210 -> 10\n   inaccuracy (+0.205), coach: 025\n";
    assert!(screen.contains(turn), "{screen}");
}

#[test]
fn the_korean_game_shows_its_commands_and_takes_a_casual_yes() {
    let mut terminal = Terminal::play("--lang ko", 80);
    terminal.answer("명령어: 힌트, 왜, 포기, 도움말, 종료\n1번째 시도:", "포기\r");
    terminal.answer("(y/N)", "글쎄\r");
    terminal.answer("글쎄\n한 판 더 하시겠습니까? (y/N)", "ㅇㅇ\r");
    terminal.answer("1번째 시도:", "포기\r");
    terminal.answer("(y/N)", "\r");
    assert!(terminal.process.wait().success());
}

#[test]
fn a_rivals_move_appears_above_the_line_being_typed() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    let mina = room.game_in(&room.join_with(&[], json!({"name": "Mina", "secret": "280"})));
    let mut terminal = Terminal::play(&format!("--lang en {}/#room={}", server.url, room.code), 80);
    terminal.answer("Your name:", "Jun\r");
    terminal.answer("(Enter for random):", "77\r");
    terminal.answer("0 to 9.\nYour secret (Enter for random):", "741\r");
    terminal.answer("left)\n>", "23");
    terminal.expect_at_end("> 23");

    mina.guess("147").expect(200);
    terminal.answer("left)\nMina has guessed.\n> 23", "8\r");
    let control_c = "\x03";
    terminal.answer("left)\n>", control_c);
    assert!(terminal.process.wait().success());
    terminal.expect_at_end("\"");
    let screen = terminal.screen();
    assert!(screen.contains("> 238\n1B1S\n  Mina #1: 147 2B1S\nInning 2"), "{screen}");
    assert!(screen.contains("To come back"), "{screen}");
}

#[test]
fn a_rooms_ending_is_told_again_if_its_review_did_not_get_through() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let (api, mut tries_to_fail) = (Api::clone(&server), 0..3);
    let address = proxy(move |mut client| {
        let Some((request, mut reply)) = relay(&mut client, &api) else { return };
        if request.contains("/review") && tries_to_fail.next().is_some() {
            reply = bare_reply(502);
        }
        let _ = client.write_all(reply.as_bytes());
    });
    let terminal =
        Terminal::play(&format!("--lang en --name Jun http://{address}/#room={}", room.code), 80);
    terminal.answer(">", "280\r");
    terminal.expect_at_end("Stay to see how others do, or type quit.\n>");
    let screen = terminal.screen();
    assert!(screen.contains("502") && screen.contains("Your choices cost"), "{screen}");
}

#[test]
fn every_line_of_a_paste_is_played() {
    let terminal = Terminal::play("--lang en --secret 280", 80);
    terminal.answer("Attempt 1:", "134\r238\n820\r");
    terminal.expect_at_end("Attempt 2: 238\n1B1S\nAttempt 3: 820\n2B1S\nAttempt 4:");

    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let terminal = Terminal::play(&format!("--lang en {}/#room={}", server.url, room.code), 80);
    terminal.answer("Your name:", "Jun\r134\r238\r820\r");
    terminal.expect_at_end("2B1S\n17 attempts left.\n>");
}

#[test]
fn a_signal_leaves_the_terminal_echoing() {
    let mut terminal = Terminal::play("--lang en", 80);
    let echoes = |pty: &Pty| tcgetattr(pty).unwrap().local_modes.contains(LocalModes::ECHO);
    terminal.expect_at_end("Attempt 1:");
    assert!(!echoes(&terminal.pty));
    terminal.process.signal("TERM");
    assert_eq!(terminal.process.wait().signal(), Some(15));
    assert!(echoes(&terminal.pty));
}

#[test]
fn the_bell_rings_when_the_other_player_has_made_it_your_turn() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    let flags = format!("--lang en --name Jun --secret 741 {}/#room={}", server.url, room.code);
    let terminal = Terminal::play(&flags, 80);
    let expect_bells =
        |count| eventually("the bell had rung", || terminal.bells.load(SeqCst) == count);
    terminal.expect_at_end("to join.\n>");
    expect_bells(0);
    let mina = room.game_in(&room.join_with(&[], json!({"name": "Mina", "secret": "280"})));
    expect_bells(1);
    terminal.answer("left)\n>", "123\r");
    eventually("Jun was waiting", || terminal.screen().contains("Waiting for Mina"));
    mina.guess("123").expect(200);
    expect_bells(2);
    mina.post("/give-up", "").expect(200);
    room.rematch(&mina.id);
    expect_bells(3);
}

#[test]
fn a_league_asks_for_another_name_offers_the_next_round_and_fits_a_narrow_screen() {
    let server = TestServer::with(number_baseball::Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rounds": 2}));
    league.new_member("가나다라마바사아");
    let mut terminal =
        Terminal::play(&format!("--lang en {}/#league={}", server.url, league.code), 40);
    terminal.answer("rounds.\nJoin this league? (y/N)", "y\r");
    terminal.answer("Your name:", "가나다라마바사아\r");
    terminal.answer("choose another.\nYour name:", "Jun\r");
    terminal.answer("Attempt 1:", "280\r");
    terminal.answer("Play the next round? (y/N)", "y\r");
    terminal.answer("Attempt 1:", "280\r");
    assert!(terminal.process.wait().success());
    terminal.expect_at_end("the luck\ntaken out.");
    let table = "\
#  Name              Points  Skill
1  Jun (you)         24      16.07
2  가나다라마바사아  0       0.00
";
    assert!(terminal.screen().contains(table), "{}", terminal.screen());
}

#[test]
fn whoever_does_not_want_to_join_a_league_sees_its_table() {
    let server = TestServer::start();
    let league = server.create_daily_league();
    league.new_member("Mina");
    let mut terminal = Terminal::play(
        &format!("--lang en --name Jun {} --server {}", league.code, server.url),
        80,
    );
    terminal.answer("Family\nJoin this league? (y/N)", "\r");
    assert!(terminal.process.wait().success());
    terminal.expect_at_end("-  Mina  0       0       0       -");
    assert_eq!(league.column("name"), json!(["Mina"]));
}

#[test]
fn logging_out_asks_first_even_if_the_output_goes_elsewhere() {
    let server = TestServer::start();
    let mina = server.create_player("Mina");
    for (answer, keys_left) in [("n\r", 1), ("y\r", 0)] {
        let unseen = |command: Command| command.stdout(Stdio::null());
        let mut terminal = Terminal::run(Home::of(&mina, &server), "logout --lang en", 200, unseen);
        terminal.answer("Log out? (y/N)", "what\r");
        eventually("it asked again", || terminal.screen().matches("Log out?").count() == 2);
        terminal.answer("Log out? (y/N)", answer);
        assert!(terminal.process.wait().success());
        assert_eq!(terminal.home.key_files().len(), keys_left);
    }
}

#[test]
fn a_hosts_link_to_a_row_is_not_used_up_by_a_look_at_it() {
    let server = TestServer::start();
    let league = server.create_series(json!({}));
    league.new_member("Mina");
    let token = league.as_host("POST", "/members/1/handover", "").json["token"].take();
    let row = format!("league={}&member=1&handover={}", league.code, token.as_str().unwrap());
    let flags = format!("--lang en {}/#{row}", server.url);
    let mut host = Terminal::play(&flags, 80);
    host.answer("your rounds.\nThis link works once. Go on as Mina? (y/N)", "\r");
    assert!(host.process.wait().success() && host.home.key_files().is_empty());

    let pupil = Terminal::play(&flags, 80);
    pupil.answer("(y/N)", "y\r");
    pupil.expect_at_end("Attempt 1:");
}

#[test]
fn control_c_declines_a_waiting_rematch_as_quit_does() {
    let server = TestServer::start();
    let (room, mina, jun) = server.begin_duel(json!({}));
    let mut terminal = Terminal::play(&format!("--lang en {}/#game={}", server.url, jun.id), 80);
    terminal.expect_at_end("left)\n>");
    mina.post("/give-up", "").expect(200);
    let rematch = room.rematch(&mina.id);
    eventually("Jun was told", || terminal.screen().contains("A rematch is waiting."));
    terminal.answer(">", "\x03");
    assert!(terminal.process.wait().success());
    assert_eq!(rematch.read()["called_off"], true);
}
