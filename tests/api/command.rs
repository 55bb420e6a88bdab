//! The real binary: flags, logs and signals.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::socket::{HALF_A_HEAD, HEALTH_REQUEST, Socket};
use crate::harness::{Binary, Database, command, eventually, free_port};

fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The server's flags, and its variables but for `PORT`.
fn names_in_help() -> BTreeSet<String> {
    let help = String::from_utf8(command(&["serve", "--help"]).output().unwrap().stdout).unwrap();
    let words = help.split(|c: char| !(c.is_ascii_alphanumeric() || "-_".contains(c)));
    let is_name = |word: &&str| word.starts_with("--") || word.starts_with("BASEBALL_");
    words.filter(is_name).filter(|&word| word != "--help").map(str::to_owned).collect()
}

fn with_file_limit(ulimit: &str) -> Binary {
    let script = format!("ulimit {ulimit} && exec \"$0\" --port 0");
    Binary::spawn(
        Command::new("/bin/sh").env_clear().args(["-c", &script]).arg(command(&[]).get_program()),
    )
}

#[test]
fn a_flag_beats_its_variable_with_or_without_the_word_serve() {
    for arguments in [&["--max-games", "1"][..], &["serve", "--max-games", "1"]] {
        let variables =
            [("PORT", "0"), ("BASEBALL_MAX_GAMES", "5"), ("BASEBALL_FIXED_SECRET", "280")];
        let server = Binary::spawn(command(arguments).envs(variables));
        assert!(server.url.starts_with("http://127.0.0.1:"));
        assert_eq!(server.create(json!({})).guess("280").expect(200)["solved"], true);
        server.post("/games", "").expect_problem(503, "store_full");
        assert!(server.log().contains("--fixed-secret is set"));
    }
}

#[test]
fn a_bad_setting_ends_the_server_and_is_named() {
    let running = Binary::serve(&[]);
    let taken = running.url.rsplit(':').next().unwrap();
    for (flag, value) in [
        ("--port", taken),
        ("--port", "65536"),
        ("--metrics-port", taken),
        ("--host", "192.0.2.1"),
        ("--ttl", "0s"),
        ("--ttl", "soon"),
        ("--ttl", "9999years"),
        ("--idle-timeout", "0s"),
        ("--max-games", "0"),
        ("--max-players", "0"),
        ("--max-leagues", "0"),
        ("--max-connections", "0"),
        ("--store", "postgres://db"),
        ("--cors-origin", "example.com"),
        ("--cors-origin", "https://example.com/app"),
        ("--public-url", "example.com"),
        ("--public-url", "https://example.com/#room"),
        ("--public-url", "https://mina:hunter2@example.com"),
        ("--fixed-secret", "12"),
        ("--seed", "lucky"),
        ("--log-format", "xml"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let command = |arguments: &[&str]| {
            let mut command = command(arguments);
            command.env("XDG_DATA_HOME", home.path());
            command
        };
        let message = complaint(command(&[flag, value]).env("PORT", "0"));
        assert!(message.contains(flag), "{flag} {value}: {message}");

        let variable = match flag {
            "--port" => "PORT".into(),
            _ => format!("BASEBALL{}", flag[1..].replace('-', "_").to_uppercase()),
        };
        let source = format!("{flag} comes from the variable {variable}");
        let message = complaint(command(&[]).envs([("PORT", "0"), (&variable, value)]));
        assert!(message.contains(&source), "{message}");
        let typed = format!("{flag}={value}");
        let message = complaint(command(&[&typed]).envs([("PORT", "0"), (&variable, value)]));
        assert!(!message.contains(&source), "{message}");
    }
}

#[test]
fn an_empty_variable_is_unset_and_so_is_a_kubernetes_service_link() {
    let names = names_in_help();
    let variables = names.iter().filter(|name| !name.starts_with("--"));
    let empty: Vec<_> = variables.map(|name| (name.as_str(), "")).chain([("PORT", "")]).collect();
    for arguments in [&["--port", "0"][..], &["serve", "--port", "0"]] {
        let server = Binary::spawn(command(arguments).envs(empty.clone()));
        server.create_280();
        let port = server.url.rsplit(':').next().unwrap();
        let check = command(&["healthcheck", "--port", port]).envs(empty.clone()).status();
        assert!(check.unwrap().success());
    }
    let link = [("PORT", "0"), ("BASEBALL_METRICS_PORT", "tcp://10.96.0.12:9090")];
    assert!(!Binary::spawn(command(&[]).envs(link)).log().contains("metrics"));
}

#[test]
fn the_log_begins_with_the_version_and_the_kind_of_store() {
    let database = Database::new();
    for (store, kind) in [("memory", "memory"), (&database.url(), "sqlite")] {
        let log = Binary::serve(&["--store", store, "--log-format", "json"]).log();
        let line: Value = serde_json::from_str(&log).unwrap();
        assert_eq!(line["version"], env!("CARGO_PKG_VERSION"));
        assert_eq!(line["store"], kind);
    }
}

#[test]
fn help_shows_neither_the_password_nor_the_fixed_secret() {
    let variables =
        [("BASEBALL_STORE", "redis://:hunter2@host"), ("BASEBALL_FIXED_SECRET", "97531")];
    let help =
        String::from_utf8(command(&["--help"]).envs(variables).output().unwrap().stdout).unwrap();
    assert!(
        help.contains("BASEBALL_STORE") && !help.contains("hunter2") && !help.contains("97531"),
        "{help}"
    );
}

#[test]
fn every_flag_and_variable_is_in_the_operators_page() {
    let names = names_in_help();
    assert_eq!(names.len(), 43);
    for name in names {
        assert!(include_str!("../../docs/operating.md").contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn no_level_of_log_holds_an_id_or_a_secret_and_play_adds_no_line() {
    let flags = ["--port", "0", "--fixed-secret", "97531", "--log-format", "json"];
    let server = Binary::spawn(command(&flags).env("RUST_LOG", "trace"));
    let at_start = server.log();
    let game = server.create(json!({"length": 5}));
    for reply in
        [game.guess("1"), game.guess("97531"), game.get(""), game.get("/nowhere"), game.delete()]
    {
        assert!(reply.status < 500);
    }
    assert_eq!(server.log(), at_start);
    let messages = at_start
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].to_string());
    let messages: String = messages.collect();
    assert!(messages.contains("--fixed-secret") && !messages.contains("97531"), "{messages}");
}

#[test]
fn the_access_log_has_a_line_a_request_and_no_credential() {
    let server = Binary::serve(&["--access-log", "--log-format", "json"]);
    let game = server.create_280();
    let long_id = format!("\"quoted\" {}", "x".repeat(500));
    server.send("GET", &game.path("/"), &[("x-request-id", &long_id)], b"").expect(200);
    game.get("/nowhere").expect(404);

    let log = server.log();
    let summary = |line| {
        let line: Value = serde_json::from_str(line).unwrap();
        assert!(line["ms"].as_f64().unwrap() > 0.0);
        json!([line["method"], line["route"], line["status"], line["request_id"]])
    };
    assert_eq!(
        log.lines().skip(1).map(summary).collect::<Vec<_>>(),
        [
            json!(["POST", "/games", 201, null]),
            json!(["GET", "/games/{id}", 200, long_id[..128]]),
            json!(["GET", "unmatched", 404, null]),
        ]
    );
    assert!(!log.contains(&game.id));
}

#[test]
fn the_access_logs_variable_takes_the_usual_words_for_on_and_off() {
    for (word, lines) in [("true", 1), ("1", 1), ("ON", 1), ("false", 0), ("0", 0), ("off", 0)] {
        let variables = [("PORT", "0"), ("BASEBALL_ACCESS_LOG", word)];
        let server = Binary::spawn(command(&[]).envs(variables));
        server.get("/healthz").expect(200);
        assert_eq!(server.log().matches("/healthz").count(), lines, "{word}");
    }
    let message = complaint(command(&[]).env("BASEBALL_ACCESS_LOG", "maybe"));
    assert!(message.contains("BASEBALL_ACCESS_LOG"), "{message}");
}

#[test]
fn a_signal_lets_running_requests_finish_and_exits_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut server = Binary::serve(&[]);
        let _stuck = [Socket::open(&server, ""), Socket::open(&server, HALF_A_HEAD)];
        let mut running = Socket::mid_request(&server);
        server.process.signal(signal);
        eventually("shutdown began", || server.log().contains("shutting down"));
        running.send("{}");
        running.reply().expect(201);
        server.expect_exit();
    }
}

#[test]
fn healthcheck_says_whether_the_local_server_is_ready() {
    let port = free_port().to_string();
    let variables = [
        ("PORT", port.as_str()),
        ("BASEBALL_HOST", "0.0.0.0"),
        ("ALL_PROXY", "http://127.0.0.1:1"),
    ];
    let check = || command(&["healthcheck"]).envs(variables).output().unwrap().status.code();
    assert_eq!(check(), Some(1));
    let _server = Binary::serve(&["--port", &port, "--store", "memory"]);
    assert_eq!(check(), Some(0));
}

#[test]
fn a_player_is_served_beside_thousands_of_idle_connections() {
    // Fewer than 5,000 only where this process itself may not open that many.
    let idle = (rlimit::increase_nofile_limit(10_000).unwrap() / 2).min(5_000);
    let server = with_file_limit("-S -n 64");
    let _idle: Vec<_> = (0..idle)
        .map(|n| Socket::open(&server, if n % 2 == 0 { "" } else { HALF_A_HEAD }))
        .collect();
    assert_eq!(server.create_280().guess("280").expect(200)["solved"], true);
}

#[test]
fn idle_connections_make_way_at_either_limit_and_the_log_says_so_once() {
    let short_of_files = with_file_limit("-n 32");
    assert!(short_of_files.log().contains("too low for --max-connections"));
    for (server, warning) in [
        (short_of_files, "cannot accept"),
        (Binary::serve(&["--max-connections", "20"]), "all connections are taken"),
    ] {
        let _crowd: Vec<_> = (0..40).map(|_| Socket::open(&server, "")).collect();
        Socket::open(&server, HEALTH_REQUEST).reply().expect(200);
        assert_eq!(server.log().matches(warning).count(), 1, "{}", server.log());
    }
}
