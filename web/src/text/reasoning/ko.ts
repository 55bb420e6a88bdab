// The sentences of an explanation in Korean.

import type { Score } from "../../api/types";
import type { Reason } from "./en";
import type { Cited, Clause, TurnName } from "./sentences";

const NOUN = { guess: "시도", clue: "단서" };
const COUNTER = { guess: "번째", clue: "번" };
const NUMBERS = ["한", "두", "세", "네", "다섯"];
const ORDINALS = ["첫", "두", "세", "네", "다섯"];
/** 이, 사, 오 and 구 end in a vowel, and take a particle's second form. */
const OPEN_DIGITS = [2, 4, 5, 9];

/** Every clause ends in 있 or 없, so the same endings fit them all. */
function stem(clauses: Clause[], particles: "은는" | "이가"): string {
  const clause = ({ digits, are, places }: Clause) => {
    const nth = places.map((place) => `${ORDINALS[place - 1]} 번째`).join(", ");
    const predicates = {
      at: `${nth} 자리에 있`,
      absent: "정답에 없",
      present: "정답에 있",
      only_at: `${nth} 자리에만 올 수 있`,
      not_at: `${nth} 자리에 없`,
    };
    const particle = particles[Number(OPEN_DIGITS.includes(digits.at(-1) ?? 0))];
    return `${digits.join(", ")}${particle} ${predicates[are]}`;
  };
  return clauses.map(clause).join("고, ");
}

const told = (clauses: Clause[]): string => `${stem(clauses, "은는")}습니다.`;

const named = (turn: number, name: TurnName): string => `${turn}${COUNTER[name]} ${NOUN[name]}`;

function wording({ ball, strike }: Score): string {
  const right = `숫자 ${NUMBERS[ball + strike - 1]} 개가`;
  if (ball + strike === 0) return "맞는 숫자가 없습니다";
  if (strike === 0) return `${right} 맞지만 자리는 틀립니다`;
  if (ball === 0) return `${right} 맞고 자리도 맞습니다`;
  return `${right} 맞고, 그중 ${NUMBERS[strike - 1]} 개만 자리도 맞습니다`;
}

function scored({ number, guess, ball, strike }: Cited, name: TurnName): string {
  if (name === "clue")
    return `${named(number, name)}(${guess})에서는 ${wording({ ball, strike })}.`;
  if (ball + strike === 0) return `${named(number, name)}는 아웃입니다.`;
  return `${named(number, name)}(${guess})는 ${ball}볼 ${strike}스트라이크입니다.`;
}

export const reason: Reason = {
  wording,
  scored,
  scoredSo: (turn, facts, name) => `${scored(turn, name)} 그래서 ${told(facts)}`,
  together: (turns, name) =>
    `${turns.map(({ number, guess }) => `${number}${COUNTER[name]}(${guess})`).join(", ")} ${NOUN[name]}를 함께 봅시다.`,
  given: (facts) => `앞에서 보았듯이 ${told(facts)}`,
  suppose: (facts) => `만약 ${stem(facts, "이가")}다고 해 봅시다.`,
  shows: (turn, facts, name) => `그러면 ${named(turn, name)}에 따라 ${told(facts)}`,
  breaks: (turn, name) => `하지만 이것은 ${named(turn, name)}와 맞지 않습니다.`,
  so: (facts) => `그래서 ${told(facts)}`,
  also: (facts, name) => `또 이 ${NOUN[name]}들에 따르면 ${told(facts)}`,
  inEveryCase: (facts) => `어떤 경우를 따져 보아도 ${told(facts)}`,
  allShow: (facts, name) => `모든 ${NOUN[name]}를 함께 보면 ${told(facts)}`,
  oneChoiceLeft: (facts) => `이제 남은 경우는 하나뿐입니다. ${told(facts)}`,
  soSecretIs: (secret) => `따라서 정답은 ${secret}입니다.`,
  markedShow: (facts) => `표시한 줄을 보면 ${told(facts)}`,
  known: (facts) => `지금까지 알아낸 것: ${told(facts)}`,
};
