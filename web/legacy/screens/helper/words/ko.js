/** @type {typeof import("./en.js").labels} */
export const labels = {
  helperIntro: "종이나 다른 앱에서 게임 중인가요? 부른 숫자와 받은 판정을 입력해 보세요.",
  entries: "지금까지의 시도",
  digitsPart: "숫자",
  balls: "볼",
  strikes: "스트라이크",
  add: "추가",
  startOver: "처음부터",
  undo: "되돌리기",
  chooseScore: "볼과 스트라이크가 몇 개였는지 골라 주세요.",
  findingSlip: "판정에 맞는 정답이 없습니다. 잘못된 시도를 찾는 중…",
  helperFull: "시도는 100개까지 입력할 수 있습니다. 하나를 지운 뒤 추가해 주세요.",
  nextGuess: "최선의 다음 수",
  suggestedGuess: "추천하는 다음 수",
  thinking: "계산하고 있습니다…",
  candidates: "정답 후보",
  checkThis: "확인 필요",
};

/** @type {typeof import("./en.js").say} */
export const say = {
  firstCandidates: (count) => `앞의 ${count}개만 표시합니다.`,
  removeEntry: (entry) => `${entry}번째 시도 지우기`,
  entryPart: (entry, part) => `${entry}번째 시도의 ${part}`,
  removed: (guesses) => `${guesses.length === 1 ? guesses[0] : `시도 ${guesses.length}개`} 지움`,
  suspects: (entries) =>
    `판정에 맞는 정답이 없습니다. ${entries.join(", ")}번째 시도${entries.length > 1 ? " 중 하나" : ""}가 잘못되었습니다.`,
};
