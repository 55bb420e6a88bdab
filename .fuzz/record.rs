//! A record that is read can be shown, played on, and stored again without loss.
#![no_main]

use std::fmt::Debug;
use std::time::Duration;

use number_baseball::fuzzing::{
    GameId, Import, League, MatchOffer, Player, PlayerV1, Puzzle, Record, Scorecard, ScorecardV1,
    Scoresheet, StoredGame, StoredRoom, decode_entry, encode_entry, parse, room_view,
};

const LEAGUES: [&[u8]; 2] = [
    include_bytes!("../tests/samples/league-v1-daily.json"),
    include_bytes!("../tests/samples/league-v1-series.json"),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(stored) = StoredGame::decode(bytes) {
        play_game(stored);
    }
    if let Ok(stored) = StoredRoom::decode(bytes) {
        play_room(stored);
    }
    if let Ok(match_offer) = MatchOffer::decode(bytes) {
        assert_storable(&match_offer);
    }
    if let Ok(puzzle) = Puzzle::decode(bytes) {
        play_puzzle(puzzle);
    }
    if let Ok(player) = Player::decode(bytes) {
        add_to_profile(player);
    }
    let text = String::from_utf8_lossy(bytes);
    if let Ok(old) = PlayerV1::decode(&text) {
        add_to_profile(old.player);
    }
    if let Ok(entry) = decode_entry(&text) {
        assert_eq!(decode_entry(&encode_entry(&entry)), Ok(entry));
    }
    if let Ok(league) = League::decode(bytes) {
        show_table(&league, &Scorecard::new(league.changed_at));
    }
    if let Ok(sheet) = Scoresheet::decode(bytes) {
        assert_storable(&sheet);
    }
    let old_scorecard = ScorecardV1::decode(&text).map(|old| old.scorecard);
    if let Ok(scorecard) = Scorecard::decode(bytes).or(old_scorecard) {
        for sample in LEAGUES {
            show_table(&League::decode(sample).unwrap(), &scorecard);
        }
    }
});

fn play_game(mut stored: StoredGame) {
    assert!(stored.created_at.to_string().ends_with('Z'));
    let _ = stored.game.count_hint(stored.game.board().attempts() + 1);
    let _ = stored.game.play(stored.created_at, |game| game.guess(&"1234".into(), None));
    assert_storable(&stored);
}

fn play_room(mut stored: StoredRoom) {
    assert_storable(&stored);
    let now = stored.room.changed_at;
    stored.room.catch_up(now, now);
    let guess = "12345"[..stored.room.options.rules.length.get()].into();
    let games: Vec<_> = stored.room.seats.iter().filter_map(|player| player.game_id).collect();
    for &id in &games {
        let _ = stored.play(now, now, |room| room.guess(id, &guess, None, now));
        assert_eq!(room_view(&stored, now).players.len(), stored.room.seats.len());
    }
    for id in games {
        let _ = stored.play(now, now, |room| room.leave(id, now));
    }
    stored.renew(now, Duration::from_hours(24));
    assert_storable(&stored);
}

fn play_puzzle(mut puzzle: Puzzle) {
    let mut game = puzzle.new_game();
    assert!(game.guess(&puzzle.secret.to_string().as_str().into(), None).is_ok());
    let id = GameId::parse("0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c").unwrap();
    let ticket = puzzle.results.give_ticket(id);
    assert_storable(&puzzle);
    puzzle.results.redeem_ticket(id, Some(ticket), game.board());
    assert_storable(&puzzle);
}

fn add_to_profile(mut player: Player) {
    let body = br#"{"source":"a","solo":[{"played":1,"attempts":1,"histogram":[1]}],
                    "daily":[{"date":"2026-12-27","attempts":9}]}"#;
    let _ = player.import(&parse::<Import>(body).unwrap(), player.used_at);
    assert!(usize::from(player.calendar.streak()) <= player.calendar.days.len());
    assert_storable(&player);
}

fn show_table(league: &League, scorecard: &Scorecard) {
    assert_storable(league);
    assert_storable(scorecard);
    let Ok(period) = league.period(None, league.changed_at) else { return };
    let members: Vec<_> =
        league.members_in(period).map(|member| (member, scorecard.clone())).collect();
    for row in league.table(&members, period) {
        assert!(row.solved <= row.played && row.played as usize <= row.results(period).len());
    }
}

fn assert_storable<R: Record + Debug>(record: &R) {
    assert!(record.expires_at().to_string().ends_with('Z'));
    assert_eq!(R::decode(record.encode().as_bytes()).as_ref(), Ok(record));
}
