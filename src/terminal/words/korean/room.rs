//! Korean messages for races and duels.

use crate::rules::{CallOff, Level, Status};
use crate::terminal::cue::Cue;
use crate::terminal::words::RoomLine;

pub fn line(line: RoomLine) -> String {
    use RoomLine::*;
    match line {
        TooManyAttempts(most) => {
            format!("--max-attempts: 방에서는 {most}번까지만 정할 수 있습니다.")
        }
        AboutComputer(level) => format!("컴퓨터({})와의 대결입니다.", level_name(level)),
        AboutDuel => {
            "1:1 대결입니다. 서로 비밀 숫자를 정하고, 상대의 숫자를 먼저 맞히면 이깁니다.".into()
        }
        AboutMatch => "빠른 대결입니다. 지금 상대를 찾는 사람과 1:1로 겨룹니다.".into(),
        AboutRace => {
            "레이스입니다. 모두 같은 정답을 찾고, 가장 적은 횟수로 맞히면 이깁니다.".into()
        }
        AboutChallenge => "도전장입니다. 모두 같은 정답을 각자 편한 때에 찾습니다.".into(),
        AboutUnknown => {
            "이 프로그램보다 나중에 생긴 방식의 방이라 일부가 표시되지 않을 수 있습니다.".into()
        }
        InningLimit(time) => format!("이닝마다 제한 시간은 {time}입니다."),
        FirstInningLimit(time) => format!("첫 이닝은 두 사람이 모이도록 {time}까지 기다립니다."),
        RaceLimit(time) => format!("제한 시간은 {time}입니다."),
        Players(names) => format!("참가자: {names}"),
        Invite => "이 링크를 보내 주세요. 브라우저나 number-baseball play로 열 수 있습니다.".into(),
        LinkIsLocal => "이 링크는 이 컴퓨터에서만 열립니다. 다른 기기에서도 열려면 서버를 --host 0.0.0.0과 --public-url로 실행하세요.".into(),
        AskName => "이름: ".into(),
        AskSecret => "내 비밀 숫자(Enter: 무작위): ".into(),
        OwnSecret(secret) => format!("내 비밀 숫자는 {secret}입니다."),
        OwnName(name) => format!("{name} 팀으로 경기합니다."),
        Home => "홈".into(),
        Away => "원정".into(),
        OwnDefaultName => "나".into(),
        ComputerName => "컴퓨터".into(),
        DuelCommands => "명령어: 순위, 포기, 도움말, 종료".into(),
        RaceCommands => "명령어: 순위, 포기, 끝내기, 도움말, 종료".into(),
        MovedOn => "이미 끝난 방이라 가장 최근의 재대결로 이동합니다.".into(),
        AlreadyFinished => "이미 끝난 방입니다.".into(),
        Full => "방이 가득 찼습니다.".into(),
        Locked => "방장이 방을 잠갔습니다.".into(),
        NotInvited => "이 재대결에는 앞 판의 두 사람만 참가할 수 있습니다.".into(),
        ForStrangers => "이 자리는 빠른 대결을 신청한 사람에게 돌아갑니다.".into(),
        HasLeft => "이미 이 방의 자리를 떠났으므로 관전합니다.".into(),
        Round(round) => format!("{round}번째 판입니다."),
        Awaited(cue, opponent) => awaited(cue, opponent),
        TimeLeft(time) => format!("(남은 시간 {time})"),
        Hurry(time) => format!("남은 시간 {time}! 서두르세요."),
        Joined(name) => format!("{name} 님이 들어왔습니다."),
        Left(name) => format!("{name} 님이 나갔습니다."),
        PlayBall => "플레이 볼!".into(),
        HasMoved(name) => format!("{name} 님이 입력을 마쳤습니다."),
        CannotGuessNow => "지금은 숫자를 입력할 수 없습니다.".into(),
        NotCounted => "그사이 게임이 진행되어 방금 입력은 반영되지 않았습니다.".into(),
        CannotFinish => "레이스는 방장만 끝낼 수 있습니다. 제한 시간이 없는 레이스는 2분 동안 변화가 없으면 누구나 끝낼 수 있습니다.".into(),
        Offline => "연결이 끊겼습니다. 다시 연결하는 중...".into(),
        Online => "다시 연결되었습니다.".into(),
        WentBack => "서버에서 최근 기록이 사라졌습니다. 남아 있는 기록에서 이어서 진행합니다.".into(),
        Removed => "이 방에 더 이상 자리가 없습니다. 방장이 내보냈을 수 있습니다.".into(),
        SeatFreed => "자리를 비우고 방에서 나왔습니다.".into(),
        RematchDeclined => "재대결을 취소했습니다.".into(),
        PressEnterToLeave => "게임을 계속할 수 없습니다. Enter를 눌러 주세요.".into(),
        YouWin => "이겼습니다!".into(),
        Winner(name) => format!("{name} 승리!"),
        SharedWin(names) => format!("공동 1위: {names}"),
        Draw => "무승부입니다.".into(),
        NobodyWins => "승자 없이 끝났습니다.".into(),
        CalledOff(reason) => called_off(reason).into(),
        RunningScore(score) => format!("전적: {score}"),
        Progress(status, attempts) => progress(status, attempts),
    }
}

fn awaited(cue: Cue, opponent: &str) -> String {
    use Cue::*;
    match cue {
        Watch => "관전 중입니다. 나가려면 '종료'를 입력하세요.".into(),
        WaitForOpponent => "상대가 들어오기를 기다립니다.".into(),
        WaitForStranger => "상대를 찾고 있습니다. 그만두려면 '종료'를 입력하세요.".into(),
        MayPlayComputer => {
            "아직 상대가 없습니다. 계속 기다리거나, '컴퓨터'를 입력해 컴퓨터와 대결하세요.".into()
        }
        WaitForPlayers => "다른 참가자를 기다립니다. 모이면 '시작'을 입력하세요.".into(),
        WaitForHost => "방장이 시작하기를 기다립니다.".into(),
        MayStart => "모두 모였으면 '시작'을 입력하세요.".into(),
        GuessInRace => "숫자를 입력하세요.".into(),
        GuessInInning(inning) => format!("{inning}회: 숫자를 입력하세요."),
        WaitForMove => format!("{opponent} 님의 입력을 기다립니다."),
        WaitForFinish => "다른 참가자가 끝내기를 기다립니다.".into(),
        ChallengeDone => "다른 사람의 결과를 지켜보거나 '종료'를 입력하세요.".into(),
        MayRematch => "한 판 더 하시겠습니까? (y/n)".into(),
        RematchIsReady => "재대결이 열렸습니다. 들어가시겠습니까? (y/n)".into(),
        WaitForRematch => "재대결을 기다리거나 '종료'를 입력하세요.".into(),
    }
}

fn called_off(reason: Option<CallOff>) -> &'static str {
    match reason {
        Some(CallOff::NoShow) => {
            "입력이 제시간에 오지 않아 대결이 취소되었습니다. 전적에는 남지 않습니다."
        }
        Some(CallOff::Left) => {
            "첫 이닝이 끝나기 전에 한 사람이 나가 대결이 취소되었습니다. 전적에는 남지 않습니다."
        }
        Some(CallOff::Unmatched) => "상대를 찾지 못한 채 대기가 끝났습니다.",
        Some(CallOff::Declined) => "한 사람이 거절해 재대결이 취소되었습니다.",
        None => "대결이 취소되었습니다. 전적에는 남지 않습니다.",
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "쉬움",
        Level::Normal => "보통",
        Level::Perfect => "완벽",
    }
}

fn progress(status: Status, attempts: u16) -> String {
    match status {
        Status::Waiting => "대기 중".into(),
        Status::Playing => format!("{attempts}번 시도, 진행 중"),
        Status::Solved => format!("{attempts}번 만에 정답"),
        Status::Lost => "기회 소진".into(),
        Status::GaveUp => "포기".into(),
        Status::TimedOut => "시간 초과".into(),
        Status::Stopped if attempts == 0 => "시도 없음".into(),
        Status::Stopped => format!("{attempts}번 시도, 못 맞힘"),
    }
}
