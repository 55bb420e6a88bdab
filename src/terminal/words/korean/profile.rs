//! Korean messages for `login`, `me` and `logout`.

use super::code_shape;
use super::room::level_name;
use crate::api::{DailyView, OutcomesView, RacesView, RulesView, SoloView};
use crate::rules::{self, KindName};
use crate::terminal::words::AccountLine;
use crate::terminal::words::figures::average;

pub fn line(line: AccountLine) -> String {
    use AccountLine::*;
    match line {
        AskLink => "'기기 추가'의 링크를 붙여 넣어 주세요: ".into(),
        NotAPlayersLink => "'기기 추가'의 링크를 #device= 또는 #player= 뒤까지 모두 넣어 주세요. 새 플레이어는 --name 이름 --server URL로 만듭니다.".into(),
        LinkOrName => "링크에 이미 플레이어가 들어 있으니 --name은 빼 주세요.".into(),
        DeadLink => "서버가 모르는 키입니다. 링크가 잘렸거나, 키가 바뀌었거나, 플레이어가 사라졌습니다.".into(),
        UsedLink => "이미 사용했거나 만료되었거나 잘린 링크입니다. 다른 기기에서 새 링크를 만들어 주세요.".into(),
        AlreadyLoggedIn(name) => format!("이 서버에는 이미 {name} 님으로 로그인되어 있습니다. 먼저 number-baseball logout을 실행해 주세요."),
        LoggedIn { name, server } => format!("{name} 님, 이제 {server}에서 하는 게임이 기록됩니다."),
        PlayingOn(server) => format!("게임은 {server}에 기록됩니다."),
        PasswordIsNotSaved => "주소의 user:password@는 저장하지 않으니, 명령마다 --server에 넣어 주세요.".into(),
        NotDurable => "이 서버는 플레이어를 메모리에만 보관하므로, 서버를 다시 켜면 기록이 사라집니다.".into(),
        HowToAddDevice => "다른 기기에서도 이어서 하려면 number-baseball me --add-device를 실행하세요. 기록을 잃지 않도록 me --link의 링크도 보관해 두세요.".into(),
        LinkIsYou => "브라우저에서 열거나 login에 넣어 주세요. 누구든 내 기록을 쓸 수 있는 링크이니 공유하지 마세요.".into(),
        LinkIsGoodOnce => "브라우저에서 열거나 login에 넣어 주세요. 10분 안에 한 번만 쓸 수 있습니다.".into(),
        NotLoggedIn => "로그인되어 있지 않습니다. number-baseball login 링크, 또는 login --name 이름 --server URL을 실행해 주세요.".into(),
        WhichServer(servers) => format!("다음 중 하나를 --server로 골라 주세요: {servers}"),
        AskLogOut => "다른 기기에 로그인되어 있지 않고 me --link의 링크도 없다면, 기록을 다시 열 수 없습니다. 로그아웃할까요? (y/N) ".into(),
        LoggedOut(server) => format!("{server}에서 로그아웃했습니다."),
        CannotUseFile(path) => format!("키를 보관하는 파일을 사용할 수 없습니다: {path}"),
        CannotWrite(cause) => format!("출력을 끝까지 쓰지 못했습니다: {cause}"),

        Daily { totals: DailyView { played, won, best_streak, .. }, streak } => {
            format!("오늘의 문제: {played}번 중 {won}번 성공, {streak}일 연속, 최장 {best_streak}일")
        }
        Solo(totals) => solo(totals),
        Duels(duels) => format!("대결: {}", outcomes(duels)),
        Computer(level, duels) => format!("컴퓨터({}): {}", level_name(level), outcomes(duels)),
        Races(RacesView { played, won }) => format!("레이스: {played}경기, 우승 {won}번"),
        OpenGames => "진행 중인 게임:".into(),
        HostedRooms => "내가 만든 방:".into(),
        Leagues => "내 리그:".into(),
        NoResults => "아직 결과가 없습니다.".into(),
        Results => "최근 결과:".into(),
        Rules(rules) => rule_set(rules),
        Kind(KindName::Solo) => "혼자 하기".into(),
        Kind(KindName::Daily) => "오늘의 문제".into(),
        Kind(KindName::Practice) => "지난 문제 연습".into(),
        Kind(KindName::Race) => "레이스".into(),
        Kind(KindName::Duel) => "대결".into(),
        Kind(KindName::Computer) => "컴퓨터와 대결".into(),
        Kind(KindName::League) => "리그 라운드".into(),
        Kind(KindName::Unknown) => "게임".into(),
        Outcome(rules::Outcome::Won) => "승리".into(),
        Outcome(rules::Outcome::Drawn) => "무승부".into(),
        Outcome(rules::Outcome::Lost) => "패배".into(),
    }
}

fn rule_set(rules: RulesView) -> String {
    code_shape(rules.into()) + if rules.hard { ", 하드 모드" } else { "" }
}

fn solo(SoloView { rules, played, won, attempts, best, .. }: &SoloView) -> String {
    let rules = rule_set(*rules);
    let mut text = format!("혼자 하기, {rules}: {played}경기 {won}승");
    text.extend(average(*attempts, *won).map(|average| format!(", 평균 {average}번")));
    text.extend(best.map(|best| format!(", 최고 {best}번")));
    text
}

fn outcomes(OutcomesView { won, drawn, lost }: OutcomesView) -> String {
    format!("{won}승 {drawn}무 {lost}패")
}
