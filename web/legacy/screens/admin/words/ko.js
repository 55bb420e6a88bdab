/** @type {typeof import("./en.js").labels} */
export const labels = {
  adminKey: "관리자 키",
  codeOrLink: "방이나 리그의 코드 또는 링크",
  takeDown: "내리기",
  takeDownRoom: "이 방을 내릴까요?",
  takeDownLeague: "이 리그를 내릴까요?",
  takenDown: "내렸습니다.",
  wrongAdminKey: "이 서버의 관리자 키가 아닙니다.",
};
