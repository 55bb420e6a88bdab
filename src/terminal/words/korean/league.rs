//! Korean messages about leagues.

use crate::terminal::words::LeagueLine;

pub fn line(line: LeagueLine) -> String {
    use LeagueLine::*;
    match line {
        Joined => "리그에 참가했습니다.".into(),
        NameTaken => "이 리그에 같은 이름이 있습니다. 본인이라면 그 기기의 링크로 number-baseball login을 실행하고, 아니라면 다른 이름을 써 주세요.".into(),
        Closed => "종료된 리그입니다. 최종 순위는 다음과 같습니다.".into(),
        Round(number) => format!("{number}라운드입니다."),
        Rounds(rounds) => format!("총 {rounds}라운드"),
        NoRoundLeft => "모든 라운드를 마쳤습니다.".into(),
        Place { league, row } => {
            format!("{}: {}명 중 {}위, {}점", league.name, league.table.len(), row.rank, row.points)
        }
    }
}
