import { isolated } from "../names.js";

/** @type {typeof import("../en/profile.js").labels} */
export const labels = {
  keepRecord: "내 기록 남기기",
  serverRestarted:
    "서버에서 내 기록이 사라졌습니다. 직접 삭제하지 않았다면 서버가 다시 시작되었기 때문입니다.",
  keyReplaced: "다른 기기에서 키를 바꿔, 이 기기의 연결이 끊겼습니다.",
  playerGone: "내 기록이 삭제되었거나, 400일 동안 쓰지 않아 만료되었습니다.",
  restoreRecord: "되살리기",
  playerStatsHelp:
    "내 모든 기기에서 무작위 정답으로 혼자 한 게임을 셉니다. 힌트를 쓴 게임은 최고 기록에서 빠집니다.",
  monthBefore: "이전 달",
  monthAfter: "다음 달",
  notSolved: "못 맞힘",
  saveName: "저장",
  signOut: "로그아웃",
  signOutNeedsLink:
    "이 브라우저에서 키와 기록, 방의 자리를 모두 지웁니다. 돌아오려면 ‘기기 추가’의 링크가 필요합니다. 그 링크를 여기서 열었다면 방문 기록도 지워 주세요.",
  signOutErases:
    "이 브라우저에서 키와 기록, 방의 자리를 모두 지웁니다. 그중에는 다른 곳에 보관되지 않은 기록도 있습니다.",
};

/** @type {typeof import("../en/profile.js").say} */
export const say = {
  recordOf: (name) => `${isolated(name)} 님의 기록`,
  signOutQuestion: (name) => `${isolated(name)} 님, 이 브라우저에서 로그아웃할까요?`,
};
