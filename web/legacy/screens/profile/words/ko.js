import { isolated } from "../../../text/names.js";

/** @type {typeof import("./en.js").labels} */
export const labels = {
  recordIntro:
    "연속 기록과 통계, 앞으로 시작하는 게임을 서버에 보관해 어느 기기에서나 이어서 할 수 있습니다. 이 브라우저의 기록도 합쳐집니다. 비밀번호나 이메일은 필요 없습니다.",
  startRecord: "기록 시작하기",
  haveLink: "다른 기기에서 받은 링크가 있나요?",
  openLink: "열기",
  newKeyIntro:
    "혼자 한 게임의 통계와 연속 기록은 이 브라우저에 남아 있습니다. 다른 기기에 쓸 수 있는 링크가 있으면 그 링크를 열고, 없으면 남은 기록으로 새로 시작하세요.",
  deadLink: "쓸 수 없는 링크입니다. 링크가 잘렸거나, 키가 바뀌었거나, 기록이 사라졌습니다.",
  onlyOwnLink:
    "본인의 링크일 때만 계속하세요. 함께 쓰는 기기라면 방문 기록에 링크가 남을 수 있으니 나중에 지워 주세요.",
  continueAs: "계속하기",
  addResults: "내 기록이 맞아요, 합치기",
  withoutResults: "합치지 않고 계속하기",
  switchPlayer: "로그아웃하고 계속하기",
  keepTheLink:
    "기기를 하나 더 추가하거나 링크를 보관해 두세요. 이 브라우저의 데이터가 지워지면 그 방법으로만 돌아올 수 있습니다.",
  notDurable: "이 서버는 다시 시작하면 기록이 사라집니다.",
  importRefused: "이 브라우저의 예전 기록 일부를 서버가 받아들이지 않았습니다.",
  addDevice: "기기 추가",
  deviceLink: "내 링크",
  linkIsYou:
    "다른 기기에서 열어 주세요. 이 링크가 있으면 누구나 내 기록으로 로그인할 수 있으니, 남에게 주지 마세요.",
  openGames: "진행 중인 게임과 방",
  hostedRoom: "내가 만든 방",
  soloGames: "혼자 한 게임",
  againstOthers: "함께 한 게임",
  latestResults: "최근 결과",
  reviewAfterRace: "레이스가 끝나야 복기를 볼 수 있습니다.",
  account: "관리",
  rename: "이름 바꾸기",
  downloadData: "내 데이터 내려받기",
  replaceKey: "키 바꾸기",
  replaceKeyQuestion: "키를 바꿀까요?",
  replaceKeyCaution: "예전 링크는 더 이상 쓸 수 없고, 다른 기기에서는 새 링크를 열어야 합니다.",
  deletePlayer: "내 기록 삭제",
  deletePlayerQuestion: "서버에서 내 기록을 삭제할까요? 모든 기기의 연결이 끊깁니다.",
  holdsGames: "이 브라우저에 하던 게임과 기록이 있습니다. 본인의 것인가요?",
};

/** @type {typeof import("./en.js").say} */
export const say = {
  continueAs: (name) => `${isolated(name)} 님으로 계속할까요?`,
  signedInAs: (name) => `지금 로그인되어 있는 ${isolated(name)} 님은 로그아웃됩니다.`,
  outcomes: ({ won, drawn, lost }) => `${won}승 ${drawn}무 ${lost}패`,
  races: (played, won) => `${played}경기, 우승 ${won}번`,
  onlyFirstGuesses: (count) => `처음 ${count}번의 시도만 보관되어 있습니다.`,
  outcome: { won: "승리", drawn: "무승부", lost: "패배" },
  holdsRecordOf: (name) =>
    `이 브라우저에 ${isolated(name)} 님의 기록이 남아 있습니다. 본인의 기록인가요?`,
};
