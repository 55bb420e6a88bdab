//! Korean messages about leagues.

use crate::rules::{League, Month};
use crate::terminal::words::LeagueLine;

pub fn line(line: LeagueLine) -> String {
    use LeagueLine::*;
    match line {
        Joined => "리그에 참가했습니다.".into(),
        NameTaken => "이 리그에 같은 이름이 있습니다. 본인이라면 그 기기의 링크로 number-baseball login을 실행하거나 방장에게 이어받기 링크를 부탁하고, 아니라면 다른 이름을 써 주세요.".into(),
        Closed { is_final: false } => "종료된 리그입니다. 남은 라운드의 실력 계산이 끝나면 순위가 확정됩니다.".into(),
        Closed { is_final: true } => "종료된 리그이며, 이 순위가 최종 순위입니다.".into(),
        Round(number) => format!("{number}라운드입니다."),
        Rounds(rounds) => format!("총 {rounds}라운드"),
        NoRoundLeft => "모든 라운드를 마쳤습니다.".into(),
        RemovedMeanwhile => "이제 이 리그의 참가자가 아니어서 이 라운드는 순위표에 나오지 않습니다.".into(),
        ClosedMeanwhile => "리그가 먼저 종료되어 이 라운드는 반영되지 않습니다.".into(),
        DeletedMeanwhile => "리그가 삭제되어 이 라운드는 반영되지 않습니다.".into(),
        DeadHandover => "이미 사용했거나 만료된 링크입니다. 방장에게 새 링크를 부탁해 주세요.".into(),
        HasResults => "이 리그에 내 결과가 이미 있어서 다른 기록을 이어받을 수 없습니다.".into(),
        HostSeesRounds => "방장은 내 라운드의 추측을 볼 수 있습니다.".into(),
        WhatSkillIs => "실력은 운을 뺀 점수로, 같은 선택을 했을 때 평균적으로 얻는 점수입니다.".into(),
        RankedBySkill => "순위는 실력으로 정합니다.".into(),
        ReviewsOwed => "+가 붙은 실력 점수는 아직 계산 중입니다.".into(),
        OpensAt(time) => format!("라운드는 {time}부터 할 수 있습니다."),
        ClosesAt(time) => format!("{time} 전에 끝낸 라운드만 반영됩니다."),
        RoundIsGone => "이 라운드는 삭제되어 반영되지 않습니다. 방장이 재도전을 허용했을 수 있습니다.".into(),
        NotOpenYet => "아직 시작하지 않은 시리즈입니다.".into(),
        Made(code) => format!("리그 코드는 {code}입니다. 아래 링크를 보내 주세요. 직접 참가하려면 number-baseball play {code} 명령을 실행해 주세요."),
        NotALeague => "영문과 숫자 열 자로 된 리그 코드나 링크 전체를 입력해 주세요.".into(),
        BadLeagueName => format!("리그 이름은 제어 문자 없이 1~{}자로 입력해 주세요.", League::MAX_NAME_LENGTH),
        SkillNeedsOtherRules => "--rank-by skill은 세 자리, 또는 중복 없는 네 자리에서만 쓸 수 있습니다.".into(),
        BadDeadline => "--closes-at은 현재 시각과 --opens-at 이후여야 합니다.".into(),
        NoSuchMonth => format!("--month는 데일리 리그에서만 쓸 수 있고, 최근 {}개월만 볼 수 있습니다.", Month::KEPT),
        NotAMember => "이 리그의 참가자가 아닙니다.".into(),
        NotTheHost => "리그는 만든 사람만 종료할 수 있습니다.".into(),
        AskTakeRow(name) => format!("이 링크는 한 번만 쓸 수 있습니다. {name} 님의 기록을 이어받으시겠습니까? (y/N) "),
        AskLeave(name) => format!("{name} 리그에서 나가시겠습니까? (y/N) "),
        AskClose(name) => format!("{name} 리그를 종료하시겠습니까? 되돌릴 수 없고, 진행 중인 라운드는 반영되지 않습니다. (y/N) "),
        Left => "리그에서 나갔습니다. 다시 참가하면 기록이 돌아옵니다.".into(),
        Standing { rank, points } => format!("{rank}위, {points}점"),
        StandingBySkill { rank, skill_points } => format!("{rank}위, 실력 {skill_points:.2}점"),
        LeftMark => "(나감)".into(),
        Place { league, row } => {
            format!("{}: {}명 중 {}위, {}점", league.name, league.table.len(), row.rank, row.points)
        }
    }
}
