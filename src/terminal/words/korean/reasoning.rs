//! Korean text for explanations and riddles.

use crate::api::ClueView;
use crate::rules::RiddleLevel;
use crate::terminal::words::reasoning::{Cited, Clause, Predicate, RiddleLine, Sentence, TurnName};

/// A particle's forms after a final consonant, and after a vowel.
type Particle = [&'static str; 2];

const TOPIC: Particle = ["은", "는"];
const SUBJECT: Particle = ["이", "가"];

pub fn sentence(sentence: Sentence, name: TurnName) -> String {
    let (counter, noun) = match name {
        TurnName::Guess => ("번째", "시도"),
        TurnName::Clue => ("번", "단서"),
    };
    let told = |facts: &[Clause]| format!("{}습니다.", stem(facts, TOPIC));
    match sentence {
        Sentence::ScoredSo(turn, facts) => {
            format!("{} 그래서 {}", scored(turn, name), told(&facts))
        }
        Sentence::Scored(turn) => scored(turn, name),
        Sentence::Together(turns) => {
            let cited = |(number, turn): &Cited| format!("{number}{counter}({})", turn.guess);
            let turns: Vec<_> = turns.iter().map(cited).collect();
            format!("{} {noun}를 함께 봅시다.", turns.join(", "))
        }
        Sentence::Given(facts) => format!("앞에서 보았듯이 {}", told(&facts)),
        Sentence::Suppose(facts) => format!("만약 {}다고 해 봅시다.", stem(&facts, SUBJECT)),
        Sentence::Then(turn, facts) => {
            format!("그러면 {turn}{counter} {noun}에 따라 {}", told(&facts))
        }
        Sentence::Breaks(turn) => format!("하지만 이것은 {turn}{counter} {noun}와 맞지 않습니다."),
        Sentence::So(facts) => format!("그래서 {}", told(&facts)),
        Sentence::Also(facts) => format!("또 이 {noun}들에 따르면 {}", told(&facts)),
        Sentence::InEveryCase(facts) => format!("어떤 경우를 따져 보아도 {}", told(&facts)),
        Sentence::OneChoiceLeft(facts) => {
            format!("이제 남은 경우는 하나뿐입니다. {}", told(&facts))
        }
        Sentence::AllShow(facts) => format!("모든 {noun}를 함께 보면 {}", told(&facts)),
    }
}

pub fn riddle_line(line: RiddleLine) -> String {
    match line {
        RiddleLine::Title(RiddleLevel::Easy) => "쉬운 수수께끼입니다.".into(),
        RiddleLine::Title(RiddleLevel::Normal) => "보통 난이도의 수수께끼입니다.".into(),
        RiddleLine::Title(RiddleLevel::Hard) => "어려운 수수께끼입니다.".into(),
        RiddleLine::Clue(clue) => wording(clue),
        RiddleLine::Link(link) => format!("링크: {link}"),
        RiddleLine::StepOf(step, steps) => format!("풀이 {step}/{steps}."),
        RiddleLine::Breaks(clue) => format!("{clue}번 단서와 맞지 않습니다."),
        RiddleLine::SoSecretIs(secret) => format!("따라서 정답은 {secret}입니다."),
        RiddleLine::SeveralAnswers(count) => {
            format!("이 수수께끼는 답이 하나가 아니라 {count}개입니다.")
        }
        RiddleLine::NoAnswer(clue) => {
            format!("이 수수께끼는 답이 없습니다. {clue}번 단서까지 모두 맞는 숫자가 없습니다.")
        }
    }
}

fn scored((number, turn): Cited, name: TurnName) -> String {
    let ClueView { guess, ball, strike } = turn;
    match (name, ball, strike) {
        (TurnName::Clue, ..) => format!("{number}번 단서({guess})에서는 {}.", wording(turn)),
        (_, 0, 0) => format!("{number}번째 시도는 아웃입니다."),
        _ => format!("{number}번째 시도({guess})는 {ball}볼 {strike}스트라이크입니다."),
    }
}

/// A score in the words of a lock puzzle.
fn wording(&ClueView { ball, strike, .. }: &ClueView) -> String {
    let number = |count: u8| ["한", "두", "세", "네", "다섯"][usize::from(count.clamp(1, 5)) - 1];
    let right = format!("숫자 {} 개가", number(ball.saturating_add(strike)));
    match (ball, strike) {
        (0, 0) => "맞는 숫자가 없습니다".into(),
        (_, 0) => format!("{right} 맞지만 자리는 틀립니다"),
        (0, _) => format!("{right} 맞고 자리도 맞습니다"),
        _ => format!("{right} 맞고, 그중 {} 개만 자리도 맞습니다", number(strike)),
    }
}

/// Every clause ends in 있 or 없, so the same endings fit them all.
fn stem(clauses: &[Clause], particle: Particle) -> String {
    let nth = |&place: &usize| {
        format!("{} 번째", ["첫", "두", "세", "네", "다섯"][place.clamp(1, 5) - 1])
    };
    let clause = |Clause { digits, are }: &Clause| {
        let predicate = match are {
            Predicate::At(place) => format!("{} 자리에 있", nth(place)),
            Predicate::Absent => "정답에 없".into(),
            Predicate::Present => "정답에 있".into(),
            Predicate::OnlyAt(place) => format!("{} 자리에만 올 수 있", nth(place)),
            Predicate::NotAt(places) => {
                format!("{} 자리에 없", places.iter().map(nth).collect::<Vec<_>>().join(", "))
            }
        };
        // 이, 사, 오 and 구 end in a vowel.
        let particle = particle[usize::from(matches!(digits.last(), Some(2 | 4 | 5 | 9)))];
        let subject = digits.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        format!("{subject}{particle} {predicate}")
    };
    clauses.iter().map(clause).collect::<Vec<_>>().join("고, ")
}
