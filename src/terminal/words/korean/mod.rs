//! The Korean implementation of `Words`.

mod coach;
mod league;
mod profile;
mod reasoning;
mod room;

use super::{
    AccountLine, GameLine, LeagueLine, Phrase, RiddleLine, RoomLine, Sentence, TurnName, Words,
};
use crate::api::{ErrorCode, Ruling};
use crate::rules::{MAX_NAME_LENGTH, Rules, Zero};

pub struct Korean;

fn code_shape(rules: Rules) -> String {
    let different = if rules.repeats { "" } else { "서로 다른 " };
    let zero = match rules.zero {
        Zero::Anywhere => "0~9",
        Zero::NotFirst => "0~9, 첫 자리에는 0 제외",
        Zero::Never => "1~9",
    };
    format!("{different}숫자 {}개({zero})", rules.length)
}

impl Words for Korean {
    fn phrase(&self, phrase: Phrase) -> &'static str {
        match phrase {
            Phrase::Welcome => "컴퓨터가 숫자를 생성하였습니다. 답을 맞춰보세요!",
            Phrase::HardMode => "하드 모드: 지금까지의 결과와 모두 맞는 숫자만 낼 수 있습니다.",
            Phrase::Commands => "명령어: 힌트, 왜, 포기, 도움말, 종료",
            Phrase::TypeHelp => "규칙과 명령어를 보려면 '도움말'(help)을 입력하세요.",
            Phrase::Goodbye => "게임을 종료합니다.",
            Phrase::OutOfAttempts => "기회를 모두 사용하셨습니다.",
            Phrase::PlayAgain => "한 판 더 하시겠습니까? (y/N) ",
            Phrase::PlayNextRound => "다음 라운드를 하시겠습니까? (y/N) ",
            Phrase::NotRecorded => {
                "여기서는 기록이 남지 않습니다. 로그인한 서버에서 한 게임만 기록됩니다."
            }
            Phrase::ChosenSecretIsNotRecorded => {
                "--secret으로 정답을 정한 게임은 기록되지 않습니다."
            }
            Phrase::OfflineWorks => {
                "서버 없이 하려면 number-baseball play --offline을 실행해 주세요."
            }
            Phrase::AskJoinLeague => "이 리그에 참가하시겠습니까? (y/N) ",
            Phrase::Estimated => "추정",
            Phrase::NotGraded => "평가 없음",
            Phrase::CoachPrefers => "추천:",
            Phrase::ReviewLegend => "+는 최선의 수보다 평균 몇 번 더 시도해야 하는지를 뜻합니다.",
            Phrase::CommandsWithoutHint => "명령어: 포기, 도움말, 종료",
            Phrase::AlreadyOver => "이미 끝난 게임입니다.",
            Phrase::WayBack => {
                "돌아오려면 아래 명령을 실행하세요. 누구든 내 자리에서 둘 수 있는 링크이니 공유하지 마세요."
            }
            Phrase::AddLogin => {
                "로그인 정보는 표시하지 않으니, 호스트 앞에 user:password@를 다시 넣어 주세요."
            }
            Phrase::ByAttempts => "맞히기까지 걸린 횟수:",
            Phrase::YouMark => "(나)",
            Phrase::NotALink => {
                "게임 링크가 아닙니다. http:// 또는 https://부터 끝까지 붙여 넣어 주세요."
            }
            Phrase::BrokenLink => {
                "링크에서 # 뒷부분이 잘렸거나 잘못되었습니다. 링크를 다시 복사해 주세요."
            }
            Phrase::LinkNamesNoGame => {
                "게임이 아니라 웹 페이지의 화면을 가리키는 링크입니다. 브라우저에서 열거나, #부터 끝까지 지우고 새 게임을 시작해 주세요."
            }
            Phrase::LinkIsForLogin => {
                "게임이 아니라 플레이어의 키가 담긴 링크입니다. number-baseball login에 넣어 주세요."
            }
            Phrase::LinkNamesAnotherGame => {
                "링크가 이미 게임을 가리키고 있으니 --daily, --computer, --race, --duel, --match, --riddle은 빼 주세요."
            }
            Phrase::NeedsServer => {
                "다른 사람과 함께 쓰는 서버가 필요합니다. --server URL을 붙이거나 로그인해 주세요."
            }
            Phrase::RulesAreSet => {
                "규칙과 정답이 이미 정해진 게임입니다. --length, --zero, --repeats, --hard, --max-attempts, --secret은 빼 주세요."
            }
            Phrase::MatchHasDefaultRules => {
                "--match에는 --length와 --secret만 쓸 수 있습니다. 나머지 규칙은 모두에게 같습니다."
            }
            Phrase::DuelNeedsTimeLimit => {
                "--time-limit: 사람끼리의 대결에는 1초 이상이 필요합니다."
            }
            Phrase::TimeLimitNeedsNewRoom => {
                "--time-limit은 --duel, --race, --computer로 방을 만들 때만 쓸 수 있습니다."
            }
            Phrase::NothingProven => "아직은 어느 숫자에 대해서도 확실히 알 수 있는 것이 없습니다.",
            Phrase::RiddleCommands => "명령어: 왜, 포기, 도움말, 종료",
            Phrase::RiddleHelp => {
                "모든 단서에 맞는 정답은 하나뿐입니다. 정답을 입력하세요. 풀이를 한 단계씩 보려면 '왜'를 입력하세요."
            }
            Phrase::AnswerPrompt => "답: ",
            Phrase::RightAnswer => "정답입니다! 모든 단서에 맞습니다.",
            Phrase::AnotherRiddle => "한 문제 더 푸시겠습니까? (y/N) ",
            Phrase::RiddleTakesOnlyCodeRules => {
                "--riddle에는 --length, --zero, --repeats만 쓸 수 있습니다. --hard, --max-attempts, --secret은 빼 주세요."
            }
        }
    }

    fn line(&self, line: GameLine) -> String {
        match line {
            GameLine::Goal(rules, max_attempts) => {
                let within =
                    max_attempts.map(|limit| format!("{limit}번 안에 ")).unwrap_or_default();
                format!("{}를 {within}맞혀 보세요.", code_shape(rules))
            }
            GameLine::HowToPlay(rules) => format!(
                "정답은 {}입니다.\n\
                 숫자와 자리가 모두 맞으면 S(스트라이크), 숫자만 맞으면 B(볼)입니다.\n\
                 정답이 280일 때 238을 입력하면 1B1S입니다.",
                code_shape(rules)
            ),
            GameLine::Prompt(attempt) => format!("{attempt}번째 시도: "),
            GameLine::RuledOut(ruling) => {
                let Ruling { guess, attempt, earlier_guess, scored, would_score } = ruling;
                format!(
                    "정답일 수 없는 숫자입니다. 정답이 {guess}일 경우 {attempt}번째 시도({earlier_guess})의 결과는 {scored}가 아니라 {would_score}여야 합니다."
                )
            }
            GameLine::Won(attempts) => format!("{attempts}번 만에 맞히셨습니다."),
            GameLine::AttemptsLeft(left) => format!("기회가 {left}번 남았습니다."),
            GameLine::SecretWas(secret) => format!("정답은 {secret}입니다."),
            GameLine::DailyTitle(date) => format!("오늘의 문제({date})입니다."),
            GameLine::DailyResults { finished, solved } => {
                format!("지금까지 {finished}명 중 {solved}명이 맞혔습니다.")
            }
            GameLine::Hint(hint) => coach::hint(hint),
            GameLine::Grade(grade) => coach::grade(grade).into(),
            GameLine::ChanceToWin(chance) => coach::chance_to_win(chance),
            GameLine::SkillAndLuck(summary) => coach::skill_and_luck(summary),
            GameLine::Unreachable { url } => {
                format!("{url}에서 응답이 없습니다. 서버가 실행 중인지 확인해 주세요.")
            }
            GameLine::StrangeReply { url, status } => format!(
                "{url}의 응답을 이해할 수 없습니다(HTTP {status}). --server 주소를 확인해 주세요."
            ),
        }
    }

    fn room_line(&self, line: RoomLine) -> String {
        room::line(line)
    }

    fn account_line(&self, line: AccountLine) -> String {
        profile::line(line)
    }

    fn league_line(&self, line: LeagueLine) -> String {
        league::line(line)
    }

    fn sentence(&self, sentence: Sentence, name: TurnName) -> String {
        reasoning::sentence(sentence, name)
    }

    fn riddle_line(&self, line: RiddleLine) -> String {
        reasoning::riddle_line(line)
    }

    fn league_headings(&self) -> [&'static str; 7] {
        ["#", "이름", "점수", "실력", "경기", "성공", "평균"]
    }

    fn review_headings(&self) -> [&'static str; 6] {
        ["#", "시도", "결과", "남은 후보", "평가", "추천 수"]
    }

    fn refusal(&self, code: ErrorCode, rules: Rules) -> String {
        use ErrorCode::*;
        let enter = |fault| format!("{fault} {}를 입력해 주세요.", code_shape(rules));
        let sentence = match code {
            NotDigits => &enter("숫자만 쓸 수 있습니다."),
            WrongLength | BodyTooLarge => &enter("자릿수가 맞지 않습니다."),
            RepeatedDigit => &enter("같은 숫자를 두 번 쓸 수 없습니다."),
            ZeroNotAllowed => &enter("그 자리에는 0을 쓸 수 없습니다."),
            TooManyGuesses => "더 이상 시도할 수 없습니다. '포기'를 입력하면 정답을 보여 드립니다.",
            SolverBusy => "코치가 바쁩니다. 잠시 후 다시 시도해 주세요.",
            GameNotFound => "게임이 만료되었거나 서버에서 사라졌습니다.",
            GameOver | AttemptMismatch => "이 게임은 다른 곳에서 이미 진행되었습니다.",
            HintsOff => "이 게임에는 힌트가 없습니다. 끝난 뒤에 복기를 볼 수 있습니다.",
            PuzzleNotFound => "그 날짜의 문제는 너무 오래되었거나 아직 열리지 않았습니다.",
            PuzzleClosed => {
                "그 날짜의 문제는 마감되었습니다. 오늘의 문제는 --daily로 풀 수 있습니다."
            }
            RoomNotFound => "방을 찾을 수 없습니다. 만료 또는 삭제되었거나 코드가 잘못되었습니다.",
            BadName => &format!("이름은 제어 문자 없이 1~{MAX_NAME_LENGTH}자로 입력해 주세요."),
            NameTaken => {
                "이 방에 같은 이름이 있습니다. 본인이라면 자리를 하나 더 차지하지 않도록 처음 참가한 곳으로 돌아가고, 아니라면 다른 이름을 써 주세요."
            }
            RateLimited => "이 주소에서 게임을 너무 많이 만들었습니다. 나중에 다시 시도해 주세요.",
            BadPlayerKey => {
                "서버가 내 키를 더 이상 알지 못합니다. 키가 바뀌었거나, 삭제되었거나, 서버가 다시 켜졌습니다. number-baseball login으로 새 키를 받거나, logout하고 기록 없이 게임해 주세요."
            }
            AlreadyPlayed => "이미 푼 문제입니다. 결과는 number-baseball me에서 볼 수 있습니다.",
            LeagueNotFound => {
                "리그를 찾을 수 없습니다. 삭제 또는 만료되었거나 코드가 잘못되었습니다."
            }
            LeagueLocked => "방장이 리그를 잠가서 새로 참가할 수 없습니다.",
            LeagueFull => "리그의 정원이 찼습니다.",
            LeagueClosed => "종료된 리그입니다.",
            TooManyLeagues => {
                "참가할 수 있는 리그 수를 넘었습니다. 먼저 number-baseball league CODE --leave로 다른 리그를 나가 주세요."
            }
            StoreFull => "서버가 가득 찼습니다. 나중에 다시 시도해 주세요.",
            StoreUnavailable => "서버가 저장소에 연결하지 못했습니다. 나중에 다시 시도해 주세요.",
            _ => "서버가 요청을 처리하지 못했습니다.",
        };
        sentence.into()
    }
}
