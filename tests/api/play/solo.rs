//! A solo game through pipes.

use std::io::{Read, Write};

use super::{complaint, play, screen};
use crate::harness::Process;

#[test]
fn the_korean_game_reads_word_for_word() {
    let expected = "컴퓨터가 숫자를 생성하였습니다. 답을 맞춰보세요!\n\
        1번째 시도: 134\n0B0S\n2번째 시도: 238\n1B1S\n3번째 시도: 820\n2B1S\n\
        4번째 시도: 028\n3B\n5번째 시도: 280\n3S\n5번 만에 맞히셨습니다.\n게임을 종료합니다.\n";
    for typed in ["134\n238\n820\n028\n280\n", "\u{feff}134\r\n238\r\n820\r\n028\r\n280"] {
        assert_eq!(screen(&mut play("--lang ko --secret 280"), typed), expected);
    }
}

#[test]
fn the_language_comes_from_the_locale_and_the_servers_variables_are_ignored() {
    let prompts_in_korean = |variables: &[(&str, &str)]| {
        screen(play("").env("PORT", "junk").envs(variables.iter().copied()), "")
            .contains("1번째 시도")
    };
    assert!(prompts_in_korean(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "")]));
    assert!(!prompts_in_korean(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")]));
    assert!(!prompts_in_korean(&[("LANG", "kok_IN")]));
}

#[test]
fn a_bad_guess_is_explained_and_asked_for_again() {
    let typed = [
        b"\n12\n112\n012\n\xff\xfe\n\x1b[2J\n",
        "1".repeat(100_000).as_bytes(),
        "\n２８０\n".as_bytes(),
    ]
    .concat();
    let shown = screen(&mut play("--lang en --secret 280 --zero not_first"), typed);
    assert_eq!(shown.matches("Attempt 1: ").count(), 8);
    for (words, times) in [
        ("wrong length", 1),
        ("repeated", 1),
        ("0 is not allowed", 1),
        ("Only digits", 3),
        ("\x1b", 0),
    ] {
        assert_eq!(shown.matches(words).count(), times, "{words} in {shown}");
    }
    assert!(shown.ends_with("3S\nYou got it in 1 attempt.\nGame over.\n"), "{shown}");
}

#[test]
fn commands_work_in_either_language() {
    for typed in ["help\nHINT\ngiveup\n", "도움말\n힌트\n포기\n", "?\nhint\nGive Up\n"] {
        let english = screen(&mut play("--lang en --secret 280"), typed);
        for words in [
            "3 different digits",
            "720 secrets are still possible. Try 012 (proven best",
            "The secret was 280.",
        ] {
            assert!(english.contains(words), "{english}");
        }
        let korean = screen(&mut play("--lang ko --secret 280"), typed);
        for words in
            ["서로 다른 숫자 3개", "남은 후보는 720개입니다. 추천: 012", "정답은 280입니다."]
        {
            assert!(korean.contains(words), "{korean}");
        }
    }
    for typed in ["quit\n123\n", "exit\n123\n", "q\n123\n", "종료\n123\n"] {
        assert!(
            screen(&mut play("--lang en"), typed)
                .ends_with(&format!("{}\nGame over.\n", typed.lines().next().unwrap()))
        );
    }
}

#[test]
fn losing_shows_the_secret() {
    let shown = screen(
        &mut play("--lang en --length 4 --repeats --secret 1123 --max-attempts 2"),
        "0111\n1199\n",
    );
    let end = "1B1S\n1 attempt left.\nAttempt 2: 1199\n2S\nYou are out of attempts.\nThe secret was 1123.\nGame over.\n";
    assert!(shown.ends_with(end), "{shown}");
}

#[test]
fn the_review_is_a_table_that_says_what_is_an_estimate() {
    let shown = screen(&mut play("--lang ko --secret 280 --review"), "134\n238\n820\n280\n");
    let table = "#  시도  결과  남은 후보   평가                추천 수\n\
                 1  134   0B0S  720 -> 210  최선                -\n\
                 2  238   1B1S  210 -> 10   아쉬운 수 (+0.205)  025\n\
                 3  820   2B1S  10 -> 2     실수 (+0.400)       025\n";
    assert!(shown.contains(table), "{shown}");
    assert!(
        shown.contains("수 선택에서 0.6번을 손해 봤습니다. 운이 좋아 1.6번을 아꼈습니다."),
        "{shown}"
    );

    let typed = "hint\n12345\n12354\n96417\n";
    let shown = screen(&mut play("--lang en --length 5 --secret 96417 --review"), typed);
    for words in ["(not proven best)", "mistake (estimate)", "guesses (estimate)."] {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn under_a_limit_hints_and_the_review_show_the_chance_to_win() {
    let typed = "hint\n134\n134\n";
    let shown = screen(&mut play("--lang en --secret 280 --max-attempts 2 --review"), typed);
    for words in [
        "Try 012 (proven best; 1.3% to win).",
        "best, 1.3% to win",
        "mistake, 0.5% -> 0% to win",
        "Your choices cost next to nothing. An unkind secret cost you 1 point of winning chance.",
    ] {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let mut child = Process::spawn(&mut play("--secret 280"));
    drop(child.0.stdout.take());
    let _ = child.0.stdin.as_mut().unwrap().write_all(b"123\n");
    assert!(child.wait().success());
    assert_eq!(child.0.stderr.take().unwrap().read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn an_unknown_word_points_to_the_help_which_lists_the_commands() {
    let english = screen(&mut play("--lang en"), "what\n");
    assert!(english.contains("Type help for the rules and the commands."), "{english}");
    let korean = screen(&mut play("--lang ko"), "뭐지\n도움말\n");
    assert!(korean.contains("'도움말'(help)") && korean.contains("힌트, 왜, 포기"), "{korean}");
}

#[test]
fn a_secret_implies_its_length_and_a_bad_one_is_named() {
    assert!(screen(&mut play("--lang en --secret 1234"), "1234\n").contains("4S"));
    assert!(screen(&mut play("--lang en --secret ١-٢-٣-٤"), "๑ – ๒ – ๓ – ๔\n").contains("4S"));
    for flags in ["--secret 1234 --length 3", "--secret 12"] {
        let message = complaint(&mut play(&format!("--lang en {flags}")));
        assert!(message.contains("--secret: That is the wrong length."), "{message}");
    }
}

#[test]
fn hard_mode_says_why_a_guess_cannot_be_the_secret_and_asks_again() {
    let typed = "134\n258\n567\n280\n";
    let shown = screen(&mut play("--lang en --hard --secret 280"), typed);
    let lesson =
        "567 cannot be the secret: your second guess, 258, would then have scored 1B0S, not 1B1S.";
    for line in ["Hard mode: ", lesson, "You got it in 3 attempts."] {
        assert!(shown.contains(line), "{shown}");
    }
    let shown = screen(&mut play("--lang ko --hard --secret 280"), typed);
    assert!(
        shown.contains("정답이 567일 경우 2번째 시도(258)의 결과는 1B1S가 아니라 1B0S여야"),
        "{shown}"
    );
}

#[test]
fn a_command_works_in_full_width_decomposed_and_with_invisible_marks() {
    let decomposed = "\u{1111}\u{1169}\u{1100}\u{1175}";
    for give_up in ["ＧＩＶＥ\u{3000}ｕｐ", decomposed, "\u{200b}포기\u{200e}"] {
        let shown = screen(&mut play("--lang en --secret 280"), format!("{give_up}\n"));
        assert!(shown.contains("The secret was 280."), "{shown}");
    }
}
