/** @import { Rules } from "../../api/types.js" */

const ZERO = { anywhere: "", not_first: "첫 자리 0 제외", never: "0 제외" };

/** @param {Rules} rules */
const rules = ({ length, zero, repeats, hard }) =>
  [`${length}자리`, ZERO[zero], repeats && "중복 허용", hard && "하드 모드"]
    .filter(Boolean)
    .join(" · ");

/** @type {typeof import("../en/phrases.js").say} */
export const say = {
  rules,
  options: ({ max_attempts, ...rest }) =>
    max_attempts ? `${rules(rest)} · 기회 ${max_attempts}번` : rules(rest),
  prompt: ({ length, repeats }) => `${repeats ? "" : "서로 다른 "}숫자 ${length}개`,
  attempt: (attempt) => `${attempt}번째 시도:`,
  spokenScore: ({ ball, strike }) => `${ball}볼 ${strike}스트라이크`,
  attemptsLeft: (count) => `남은 기회 ${count}번`,
  won: (attempts) => `${attempts}번 만에 맞히셨습니다`,
  secretWas: (secret) => `정답은 ${secret}입니다.`,
  sharedWin: (attempts) => `${attempts}번 만에 성공`,
  sharedLoss: (attempts) => `${attempts}번 시도 끝에 실패`,
  hintsUsed: (count) => `힌트 ${count}번 사용`,
  doing: {
    start: "새 게임을 시작하는 중…",
    open: "게임을 여는 중…",
    hint: "코치에게 묻는 중…",
    giveUp: "포기하는 중…",
  },
  failed: {
    start: "새 게임을 시작하지 못했습니다.",
    hint: "힌트를 받지 못했습니다.",
    giveUp: "포기 요청이 처리되지 않았습니다.",
  },
  mark: { unmarked: "표시 안 함", in: "정답에 있음", out: "정답에 없음" },
  histogramBar: (attempts, wins) => `시도 ${attempts}번: ${wins}승`,
  secretsLeft: (count) => `남은 후보 ${count.toLocaleString("ko")}개`,
  provenBest: (average) => `증명된 최선의 수입니다. 이 수를 포함해 평균 ${average}번이면 맞힙니다.`,
  provenWin: (average) =>
    `증명된 최선의 수입니다. 승률은 100%이고, 이 수를 포함해 평균 ${average}번이면 맞힙니다.`,
  provenChance: (chance) => `증명된 최선의 수입니다. 승률은 ${chance}입니다.`,
  notProvenBest: "최선이라고 증명된 수는 아닙니다.",
  onlySecret: "가능한 정답은 이것뿐입니다.",
  cannotWin: "정답일 수는 없지만 후보를 잘 좁혀 줍니다.",
  grade: {
    best: "최선",
    good: "좋은 수",
    inaccuracy: "아쉬운 수",
    mistake: "실수",
    none: "평가 없음",
  },
  estimate: "추정",
  chanceToWin: (chance) => `승률 ${chance}`,
  flawless: "수 선택에서는 손해가 없었습니다",
  choicesCost: (guesses, points) => {
    if (!points && !guesses) return "수 선택에서는 손해가 거의 없었습니다";
    if (!points) return `수 선택에서 ${guesses}번을 손해 봤습니다`;
    return `수 선택에서 ${guesses && `${guesses}번을 손해 보고 `}승률 ${points}%p를 잃었습니다`;
  },
  chanceGiven: (points) => `운이 좋아 승률이 ${points}%p 올랐습니다`,
  chanceTaken: (points) => `운이 나빠 승률이 ${points}%p 떨어졌습니다`,
  guessesSaved: (guesses) => `운이 좋아 ${guesses}번을 아꼈습니다`,
  guessesAdded: (guesses) => `운이 나빠 ${guesses}번이 더 들었습니다`,
  fairSecret: "운은 보통이었습니다",
  betterGuess: "더 좋은 수:",
  unprovenGuess: "코치 추천:",
  extraGuesses: (extra) => `평균 ${extra}번 절약`,
};
