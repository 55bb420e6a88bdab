//! Parses a typed line into a command or a guess. English and Korean words both always work.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::ids::in_half_width;
use crate::rules::nfc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typed {
    Nothing,
    Help,
    Hint,
    Why,
    GiveUp,
    Quit,
    Start,
    Finish,
    Standings,
    Computer,
    /// Any other line. The server judges whether it is a code.
    Guess,
}

impl Typed {
    pub fn read(line: &str) -> Self {
        match simplified(line).as_str() {
            "" => Self::Nothing,
            "help" | "h" | "?" | "도움말" | "도움" => Self::Help,
            "hint" | "힌트" => Self::Hint,
            "why" | "why?" | "step" | "왜" | "왜?" | "이유" | "풀이" => Self::Why,
            "giveup" | "give-up" | "resign" | "포기" | "기권" => Self::GiveUp,
            // `ㅂ` is what the Q key types on a Korean keyboard.
            "quit" | "exit" | "q" | "ㅂ" | "종료" | "나가기" | "그만" => Self::Quit,
            "start" | "시작" => Self::Start,
            "finish" | "끝내기" => Self::Finish,
            "standings" | "status" | "순위" | "현황" => Self::Standings,
            "computer" | "컴퓨터" => Self::Computer,
            _ => Self::Guess,
        }
    }
}

/// Returns `None` if the answer is neither yes nor no.
pub fn yes_or_no(line: &str) -> Option<bool> {
    // `ㅛ` and `ㅜ` are what the Y and N keys type on a Korean keyboard.
    const YES: &str =
        "y yes yeah yep ok okay sure ㅛ 네 넵 예 응 그래 좋아 좋아요 ㅇ ㅇㅇ ㅇㅋ ㄱ ㄱㄱ";
    const NO: &str = "n no nope ㅜ 아니 아니요 아니오 아뇨 ㄴ ㄴㄴ";
    let answer = simplified(line);
    let answer = answer.trim_end_matches(['.', '!', '~']);
    let is_among = |words: &str| words.split(' ').any(|word| word == answer);
    if is_among(YES) {
        Some(true)
    } else if is_among(NO) || Typed::read(line) == Typed::Quit {
        Some(false)
    } else {
        None
    }
}

fn simplified(line: &str) -> String {
    let is_seen = |c: &char| !c.is_whitespace() && c.general_category() != GeneralCategory::Format;
    let letters: String = line.chars().filter(is_seen).map(in_half_width).collect();
    // NFKC would see to the width too, but it changes a lone Korean letter such as `ㅂ`.
    nfc(&letters).to_lowercase()
}
