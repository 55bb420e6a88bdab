//! Korean messages about leagues.

use crate::terminal::words::LeagueLine;

pub fn line(line: LeagueLine) -> String {
    use LeagueLine::*;
    match line {
        Joined => "리그에 참가했습니다.".into(),
        NameTaken => "이 리그에 같은 이름이 있습니다. 본인이라면 그 기기의 링크로 number-baseball login을 실행하거나 방장에게 이어받기 링크를 부탁하고, 아니라면 다른 이름을 써 주세요.".into(),
        Closed => "종료된 리그입니다. 최종 순위는 다음과 같습니다.".into(),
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
        ReviewsOwed => "+는 아직 계산 중인 실력 점수입니다.".into(),
        OpensAt(time) => format!("라운드는 {time}부터 할 수 있습니다."),
        ClosesAt(time) => format!("{time} 전에 끝낸 라운드만 반영됩니다."),
        RoundIsGone => "이 라운드는 삭제되어 반영되지 않습니다. 방장이 재도전을 허용했을 수 있습니다.".into(),
        NotOpenYet => "아직 시작하지 않은 시리즈입니다.".into(),
        LeftMark => "(나감)".into(),
        Place { league, row } => {
            format!("{}: {}명 중 {}위, {}점", league.name, league.table.len(), row.rank, row.points)
        }
    }
}
