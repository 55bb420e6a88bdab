//! Duels through pipes: between terminals, against a player of the API, and against the computer.

use number_baseball::Config;
use serde_json::json;

use super::player::Player;
use super::{complaint, play, screen, way_back};
use crate::harness::{TestClock, TestServer};

#[test]
fn two_terminals_go_from_a_link_to_a_duel_and_its_rematch() {
    let server = TestServer::start();
    let mut mina = Player::start(&format!(
        "--lang ko --duel --name 민아 --secret 280 --server {}",
        server.url
    ));
    let link = mina.sees("#room=");
    assert_eq!(link.strip_prefix(&format!("{}/#room=", server.url)).unwrap().len(), 10);
    mina.sees("상대가 들어오기를");
    let mut jun = Player::start(&format!("--lang en --secret 741 --review {link}"));
    jun.types("Jun").sees_in_order(&["In the room: 민아", "Your name: Jun", "Inning 1"]);

    mina.types("147").sees_in_order(&["Jun 님이 들어왔습니다", "2B1S", "Jun 님의 입력을"]);
    jun.sees("민아 has guessed.");
    assert!(!jun.shown.contains("#1"), "{}", jun.shown);
    jun.types("238").types("820").sees_in_order(&["1B1S", "민아 #1: 147 2B1S", "Inning 2"]);
    mina.types("741").sees_in_order(&[
        "Jun #2: 820 2B1S",
        "이겼습니다!",
        "전적: 민아 1 : 0 Jun",
        "(y/n)",
    ]);
    jun.sees_in_order(&["민아 wins.", "The secret was 280.", "720 -> ", "Rematch?"]);

    // The score is in the order of the seats, so Mina must have hers before Jun answers.
    mina.types("ㅇㅇ").sees_in_order(&["2번째 판", "상대가 들어오기를"]);
    jun.sees("A rematch is waiting.");
    jun.types("ok").sees_in_order(&["Round 2.", "Play ball!"]);
    mina.sees("1회");
    jun.types("456").sees("Waiting for 민아");
    mina.types("456").sees("2회");
    mina.types("포기").sees("Jun 승리!");
    jun.sees_in_order(&["You win!", "민아: gave up", "Wins: 민아 1 : 1 Jun"]);
    jun.types("n").sees("Game over.");
    assert!(!jun.leaves().contains("#game="));
}

#[test]
fn the_computer_needs_no_server_and_no_name() {
    let shown = screen(&mut play("--lang ko --computer perfect --secret 2801"), "1234\n포기\ny\n");
    for words in ["컴퓨터(완벽)", "숫자 4개", "2801입니다", "컴퓨터 #1: ", "2번째 판"]
    {
        assert!(shown.contains(words), "{words} in {shown}");
    }
    assert!(!shown.contains("http") && !shown.contains("Computer"), "{shown}");
}

#[test]
fn leaving_says_how_to_come_back_and_the_duel_goes_on_to_a_draw() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    let mina = room.game_in(&room.join_with(&[], json!({"name": "Mina", "secret": "280"})));
    let flags = format!(
        "--lang en --name Jun --secret 741 --server {} {}",
        server.url,
        room.code.to_lowercase()
    );
    let left = screen(&mut play(&flags), "238\nquit\n");
    mina.guess("147").expect(200);

    let mut jun = Player::start(&format!("--lang en {}", way_back(&left)));
    jun.sees_in_order(&["Your secret is 741.", "Attempt 1: 238  1B1S", "Mina #1: 147", "Inning 2"]);
    jun.types("280").sees("Waiting for Mina");
    mina.guess("741").expect(200);
    jun.sees_in_order(&["It is a draw.", "Wins: Mina 0 : 0 Jun"]);
}

#[test]
fn an_opponent_who_runs_out_of_time_loses() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let (room, mina, _) = server.begin_duel(json!({}));
    let mut player = Player::start(&format!("--lang en {}/#game={}", server.url, mina.id));
    player.types("123").sees("Waiting for Jun");
    clock.advance(121);
    room.read();
    player.sees_in_order(&["You win!", "Jun: ran out of time"]);
}

#[test]
fn a_full_duel_is_watched_and_a_finished_one_shows_its_outcome() {
    let server = TestServer::start();
    let (room, mina, jun) = server.begin_duel(json!({}));
    let flags = format!("--lang en {}/#room={}", server.url, room.code);
    let mut watcher = Player::start(&flags);
    watcher.sees_in_order(&["This room is full.", "You are watching."]);
    mina.guess("741").expect(200);
    jun.guess("238").expect(200);
    watcher.sees_in_order(&["Jun #1: 238 1B1S", "Mina wins."]);
    assert!(screen(&mut play(&flags), "").contains("This room has finished.\nMina wins."));

    room.rematch(&mina.id);
    assert!(screen(&mut play(&flags), "Sam\n").contains("for the players of the duel before it"));
    watcher.sees("A rematch is waiting.");
    watcher.types("y").sees_in_order(&["Round 2.", "You are watching."]);
}

#[test]
fn a_room_that_cannot_be_made_or_joined_says_why() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    room.join("Mina");
    for (flags, reason) in [
        ("--duel", "Add --server"),
        ("CODE", "Add --server"),
        ("--computer easy --max-attempts 31", "at most 30"),
        ("--time-limit 60", "for a room that you make"),
        ("--server URL --duel --time-limit 0", "at least 1 second"),
        ("URL/#room=CODE --race", "already names a game"),
        ("URL/#room=CODE --length 4", "its own rules"),
        ("URL/#room=12345", "cut short"),
        ("URL/#room=0000000000", "no such room"),
        ("URL/#room=CODE --name MINA", "--name: Someone in this room has that name"),
        ("URL/#room=CODE --name \x1b[2J", "--name: A name is"),
        ("URL/#room=CODE --name Jun --secret 1234", "--secret: That is the wrong length. Enter 3"),
    ] {
        let flags = flags.replace("CODE", &room.code).replace("URL", &server.url);
        let message = complaint(&mut play(&format!("--lang en {flags}")));
        assert!(message.contains(reason), "{flags}: {message}");
    }
}

#[test]
fn an_invitation_has_the_public_address_or_says_that_it_is_local() {
    let local = TestServer::start();
    let shown = screen(&mut play(&format!("--lang en --duel --server {}", local.url)), "");
    assert!(shown.contains("on this computer alone"), "{shown}");
    let public = TestServer::with(Config::default().public_url("https://example.com/baseball"));
    let shown = screen(&mut play(&format!("--lang en --duel --server {}", public.url)), "");
    assert!(shown.contains("\nhttps://example.com/baseball/#room=") && !shown.contains("alone"));
}

#[test]
fn a_duel_that_is_called_off_says_why_and_offers_another() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let flags = format!("--lang en --duel --name Mina --time-limit 5m --server {}", server.url);
    let mut mina = Player::start(&flags);
    mina.sees_in_order(&["Each inning allows 5:00.", "The first allows 30:00"]);
    let link = mina.sees("#room=");
    mina.sees("Waiting for your opponent");
    let mut jun = Player::start(&format!("--lang en --name Jun {link}"));
    jun.sees("Inning 1");
    clock.advance(1_800);
    server.get(&format!("/rooms/{}", link.rsplit('=').next().unwrap())).expect(200);
    for player in [&mut mina, &mut jun] {
        player.sees_in_order(&["called off: a guess did not come in time", "Rematch?"]);
    }

    mina.types("y").sees("Waiting for your opponent");
    jun.sees("A rematch is waiting.");
    jun.types("n").sees("Game over.");
    mina.sees_in_order(&["called off: a player has declined it", "Rematch?"]);
    mina.types("y").sees_in_order(&["Round 3.", "Waiting for your opponent"]);
    mina.types("giveup").sees("You have called the rematch off.");
}

#[test]
fn a_rematch_that_was_withdrawn_or_deleted_is_no_dead_end() {
    let server = TestServer::start();
    let (first, mina, jun) = server.begin_duel(json!({}));
    mina.post("/give-up", "").expect(200);
    let second = first.rematch(&mina.id);
    second.post_as(&mina.id, "/finish").expect(200);
    let mut player = Player::start(&format!("--lang en {}/#game={}", server.url, jun.id));
    player.types("y").sees_in_order(&["a player has declined it", "Rematch?"]);
    player.types("y").sees_in_order(&["Round 3.", "Waiting for your opponent"]);

    second.delete().expect(204);
    let shown = screen(&mut play(&format!("--lang en {}/#room={}", server.url, first.code)), "");
    assert!(shown.contains("Jun wins."), "{shown}");
}

#[test]
fn a_hard_duel_says_so_and_a_refused_guess_keeps_the_inning() {
    let server = TestServer::with(Config::default().seed(1));
    let flags = format!(
        "--lang en --computer easy --hard --secret 96417 --length 5 --server {}",
        server.url
    );
    let mut mina = Player::start(&flags);
    mina.sees_in_order(&["Hard mode: ", "Inning 1"]);
    mina.types("01234").sees("Inning 2");
    mina.types("01234").sees("01234 cannot be the secret: your first guess, 01234,");
    mina.types("standings").sees("Inning 2");
}
