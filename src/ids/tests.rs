//! Tests of how ids, codes and keys are written and read.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;

#[test]
fn a_room_code_is_read_as_people_copy_it() {
    for typed in [
        "7KQ0MX1D4B",
        "7kq0mx1d4b",
        "7KQOM-XID4B",
        " 7kqo-mxl-d4b\n",
        "7KQ0M X1D4B",
        "７ＫＱ０Ｍ－ｘｌｄ４ｂ",
        "\u{feff}7KQ0M–X1D4B\u{200b}",
    ] {
        assert_eq!(RoomCode::parse(typed).unwrap().expose(), "7KQ0MX1D4B", "{typed}");
    }
    for wrong in ["", "7KQ0MX1D4", "7KQ0MX1D4BB", "7KQ0MX1D4U", "7KQ0MX1D4가", &"Z".repeat(99)] {
        assert_eq!(RoomCode::parse(wrong), None, "{wrong}");
    }
}

#[test]
fn a_players_id_holds_its_room_and_72_random_bits() {
    let mut rng = StdRng::seed_from_u64(1);
    let room = RoomCode::random(&mut rng);
    assert_eq!(RoomCode::parse(&room.expose()), Some(room));
    let ids: Vec<_> = (0..100).map(|_| GameId::random_in(room, &mut rng)).collect();
    assert!(ids.iter().all(|id| id.room() == Some(room)));
    let bits = |id: &GameId| id.expose().as_uuid().as_u128();
    let varying = ids.iter().fold(0, |varying, id| varying | (bits(id) ^ bits(&ids[0])));
    assert_eq!(varying.count_ones(), 72);
    assert_eq!(GameId::random(&mut rng).room(), None);
}

#[test]
fn a_key_reads_back_as_its_own_kind_and_is_hidden_from_debug_output() {
    let mut rng = StdRng::seed_from_u64(2);
    let (host, id) = (HostKey::random(&mut rng), GameId::random(&mut rng));
    assert_eq!(Key::parse(&host.expose()), Some(Key::Host(host)));
    assert_eq!(Key::parse(&id.expose().to_string()), Some(Key::Seat(id)));
    assert_eq!(format!("{:?}", Key::Host(host)), "Host(HostKey(hidden))");
}

#[test]
fn a_players_key_reads_back_in_either_case_and_in_no_other_spelling() {
    let mut rng = StdRng::seed_from_u64(3);
    let key = PlayerKey::random(PlayerId::random(&mut rng), &mut rng);
    let text = key.expose();
    assert_eq!(PlayerKey::parse(&text.to_uppercase()), Some(key));
    assert_eq!(KeyHash::parse(&key.hash().expose()), Some(key.hash()));
    assert_ne!(PlayerKey::random(key.player, &mut rng).hash(), key.hash());
    let (signed, hangul) = (format!("+{}", &text[1..]), "가".repeat(16));
    for wrong in ["", &text[1..], &format!("{text}0"), &signed, &hangul, &"0".repeat(48)] {
        assert_eq!(PlayerKey::parse(wrong), None, "{wrong}");
    }
}
