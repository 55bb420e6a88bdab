import { MAX_LEAGUE_NAME_LENGTH } from "../../../api/limits.js";

/** @type {typeof import("./en.js").labels} */
export const labels = {
  newLeague: "새 리그",
  leagueKind: "종류",
  dailyLeagueIntro: "다 같이 오늘의 문제를 풀고, 달마다 순위와 우승자를 가립니다.",
  seriesIntro: "정해진 라운드를 각자의 속도로 풀고, 종합 순위를 가립니다.",
  leagueName: "리그 이름",
  ownName: "내 이름",
  badLeagueName: `리그 이름을 1자에서 ${MAX_LEAGUE_NAME_LENGTH}자 사이로 입력해 주세요.`,
  numberOfRounds: "라운드 수",
  badRounds: "라운드 수는 1부터 1,000까지의 정수로 입력해 주세요.",
  makeLeague: "리그 만들기",
  leagueLink: "리그 링크",
  leagueCode: "코드",
  leagueNotDurable: "이 서버는 다시 시작하면 리그가 사라집니다.",
  leagueIsClosed: "종료된 리그입니다. 순위는 더 바뀌지 않습니다.",
  leagueIsFull: "리그의 정원이 찼습니다.",
  joiningMakesRecord: "참가하면 이 이름으로 기록이 시작됩니다. 비밀번호는 없습니다.",
  haveRecord: "다른 기기에 기록이 있어요",
  playToo: "나도 참가하기",
  nextRound: "다음 라운드",
  allRoundsPlayed: "모든 라운드를 마쳤습니다.",
  closedMeanwhile: "리그가 먼저 종료되어 이 라운드는 반영되지 않습니다.",
  playedWithoutRecord:
    "오늘의 문제는 기록 없이 시작해서 이 리그에 반영되지 않습니다. 내일부터 반영됩니다.",
  hasPlayedToday: "오늘 문제를 풀었음",
  todayLegend: "표시는 오늘의 문제를 푼 사람입니다. 나도 풀고 나면 시도 횟수가 보입니다.",
  copyTable: "순위표 복사",
  renameLeague: "이름 바꾸기",
  closeLeague: "리그 종료",
  closeLeagueQuestion: "이 리그를 종료할까요? 다시 열 수 없습니다.",
  closeLeagueCaution: "지금의 순위로 확정됩니다. 진행 중인 게임은 반영되지 않습니다.",
  deleteLeague: "삭제",
  deleteLeagueQuestion: "이 리그와 모두의 결과를 삭제할까요?",
  leaveLeague: "리그 나가기",
  leaveLeagueQuestion: "이 리그에서 나갈까요?",
  leaveLeagueCaution: "다시 참가하면 지금까지의 결과가 돌아옵니다.",
  removalKeepsResults: "다시 참가하면 지금까지의 결과가 돌아옵니다.",
  lockLeagueToo: "다시 들어오지 못하게 리그도 잠그기",
  forgetLeague: "내 목록에서 지우기",
};

/** @type {typeof import("./en.js").say} */
export const say = {
  rounds: (count) => `총 ${count}라운드`,
  days: (count) => `${count}일`,
  averageOf: (attempts) => `평균 ${attempts}`,
  pointsRule: (most) => `맞히면 ${most}점에서 시도 횟수를 뺀 만큼 얻습니다.`,
  playRound: (round) => `${round}라운드 하기`,
  champion: (names) => `우승: ${names}`,
  removeMemberQuestion: (name) => `${name} 님을 리그에서 내보낼까요?`,
};
