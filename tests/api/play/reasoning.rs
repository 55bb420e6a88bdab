//! `why` in a game, and riddles.

use super::{complaint, play, screen};
use crate::harness::TestServer;

const LOCK: &str = "3a-68201-61410-20620-73800-78010-x07";

fn opening(server: &TestServer, value: &str, language: &str) -> std::process::Command {
    play(&format!("--lang {language} http://{}/#riddle={value}", server.address()))
}

#[test]
fn why_tells_what_the_scores_prove_and_keeps_the_best_guess_back() {
    let typed = "why\n238\n456\nwhy\n";
    let english = screen(&mut play("--lang en --secret 280"), typed);
    assert!(
        english.contains("why\nThe scores prove nothing about any one digit yet.\n"),
        "{english}"
    );
    assert!(
        english.contains("why\nGuess 2 scored nothing, so 4, 5 and 6 are out.\nAttempt 3:"),
        "{english}"
    );
    let korean = screen(&mut play("--lang ko --secret 280"), typed.replace("why", "왜?"));
    assert!(
        korean.contains("2번째 시도는 아웃입니다. 그래서 4, 5, 6은 정답에 없습니다."),
        "{korean}"
    );
}

#[test]
fn why_counts_as_a_hint_and_is_refused_where_hints_are() {
    let server = TestServer::start();
    let game = server.create_280();
    screen(
        &mut play(&format!("http://{}/#game={}", server.address(), game.id)),
        "134\nwhy\nhint\n",
    );
    assert_eq!(game.read()["hints_used"], 1);
    for flags in
        [&format!("--daily --server http://{}", server.address()), "--computer easy --secret 123"]
    {
        let shown = screen(&mut play(&format!("--lang en {flags}")), "why\nquit\n");
        assert!(shown.contains("There are no hints in this game."), "{shown}");
    }
}

#[test]
fn the_well_known_lock_is_explained_a_step_at_a_time() {
    let server = TestServer::start();
    let expected = format!(
        "Find 3 different digits from 0 to 9.
1. 682  one digit is right and in the right place
2. 614  one digit is right but in the wrong place
3. 206  two digits are right but in the wrong places
4. 738  no digit is right
5. 780  one digit is right but in the wrong place
Its link: http://{}/#riddle={LOCK}
Answer: 62
That is the wrong length. Enter 3 different digits from 0 to 9.
Answer: 062
That does not fit clue 1.
Answer: 052
That does not fit clue 2.
Answer: why
Step 1 of 5. Clue 4 (738) says that no digit is right, so 3, 7 and 8 are out.
Answer: hint
Step 2 of 5. Clue 5 (780) says that one digit is right but in the wrong place. We know that 7 and 8 are out. So 0 is in the secret, and 0 is not third.
Answer: 0-4-2
That is right. It fits every clue.
",
        server.address()
    );
    assert_eq!(
        screen(&mut opening(&server, LOCK, "en"), "62\n062\n052\nwhy\nhint\n0-4-2\n"),
        expected
    );
}

#[test]
fn a_step_of_two_clues_shows_how_the_other_case_fails() {
    let server = TestServer::start();
    for (language, sentences) in [
        (
            "en",
            "Look at clues 2 (789) and 4 (560) together. Suppose that 3 is in the secret. \
             Then clue 4 shows that 7, 8 and 9 are out. But then clue 2 does not fit. So 3 is out. \
             These clues also show that 4 is out.\n",
        ),
        (
            "ko",
            "2번(789), 4번(560) 단서를 함께 봅시다. 만약 3이 정답에 있다고 해 봅시다. \
             그러면 4번 단서에 따라 7, 8, 9는 정답에 없습니다. 하지만 이것은 2번 단서와 맞지 않습니다. \
             그래서 3은 정답에 없습니다. 또 이 단서들에 따르면 4는 정답에 없습니다.\n",
        ),
    ] {
        let shown = screen(
            &mut opening(&server, "3a-18200-78910-15401-56020-47510-x37", language),
            "giveup\n",
        );
        assert!(
            shown.contains(sentences) && shown.lines().last().unwrap().contains("956"),
            "{shown}"
        );
    }
}

#[test]
fn a_solution_says_how_the_last_place_is_filled() {
    let shown =
        screen(&mut opening(&TestServer::start(), "3a-14320-14211-49701-x53", "en"), "giveup\n");
    let ending = "\nThat leaves only one choice: 4 is first. So the secret is 432.\n";
    assert!(shown.ends_with(ending), "{shown}");
}

#[test]
fn a_new_riddle_has_its_level_and_rules_and_a_link_that_opens_it_again() {
    let server = TestServer::start();
    let flags = format!(
        "--lang en --riddle hard --length 4 --zero never --repeats --server http://{}",
        server.address()
    );
    let shown = screen(&mut play(&flags), "giveup\n");
    let rest = shown.strip_prefix("A hard riddle.\n").unwrap();
    assert!(rest.starts_with("Find 4 digits from 1 to 9.") && rest.contains("together"), "{rest}");
    let value = rest.split("#riddle=").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(
        screen(&mut opening(&server, &format!("{}.", value.to_uppercase()), "en"), "giveup\n"),
        rest
    );

    let offline = screen(&mut play("--lang en --riddle"), "why\n".repeat(60));
    assert!(offline.starts_with("An easy riddle.") && !offline.contains("link"), "{offline}");
    assert!(offline.lines().last().unwrap().contains("So the secret is "), "{offline}");
}

#[test]
fn a_riddle_that_cannot_be_played_says_why() {
    let server = TestServer::start();
    let mut cases = vec![
        ("3a-12300-x15".to_owned(), "has 210 answers"),
        ("3a-12300-32110-x53".to_owned(), "nothing fits the clues up to clue 2"),
        ("3a-12322-x79".to_owned(), "cut short or mistyped"),
        (LOCK.replace("614", "615"), "cut short or mistyped"),
    ];
    cases.extend([3, 8, 26, 32, 35].map(|length| (LOCK[..length].into(), "cut short or mistyped")));
    for (value, reason) in cases {
        let complaint = complaint(&mut opening(&server, &value, "en"));
        assert!(complaint.contains(reason), "{value}: {complaint}");
    }
    assert!(complaint(&mut play("--lang en --riddle --hard")).contains("--riddle takes only"));
    assert!(complaint(opening(&server, LOCK, "en").arg("--length=4")).contains("its own rules"));
}
