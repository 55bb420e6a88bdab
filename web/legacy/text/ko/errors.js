import { MAX_NAME_LENGTH } from "../../api/limits.js";
import { scoreText } from "../../game/notation.js";

/** @type {typeof import("../en/errors.js").errors} */
export const errors = {
  not_digits: () => "0부터 9까지의 숫자만 입력해 주세요.",
  wrong_length: ({ length }) => `숫자 ${length}개를 입력해 주세요.`,
  repeated_digit: () => "같은 숫자는 한 번만 쓸 수 있습니다.",
  zero_not_allowed: ({ zero }) =>
    zero === "never" ? "이 게임에서는 0을 쓸 수 없습니다." : "첫 자리에는 0을 쓸 수 없습니다.",
  body_too_large: () => "입력한 내용이 너무 깁니다.",
  game_not_found: () => "만료되었거나 링크가 잘못된 게임입니다.",
  game_over: () => "이미 끝난 게임입니다.",
  attempt_mismatch: () => "그사이 게임이 바뀌었습니다. 결과 로그를 확인하고 다시 시도해 주세요.",
  too_many_guesses: () => "더는 시도할 수 없습니다. 포기하면 정답을 볼 수 있습니다.",
  rate_limited: () => "게임을 너무 많이 시작했습니다. 잠시 후 다시 시도해 주세요.",
  store_full: () => "서버에 남은 자리가 없습니다. 나중에 다시 시도해 주세요.",
  store_unavailable: () => "서버가 게임을 불러오지 못했습니다. 잠시 후 다시 시도해 주세요.",
  solver_busy: () => "코치가 바쁩니다. 잠시 후 다시 시도해 주세요.",
  hints_off: () => "이 게임에는 힌트가 없습니다.",
  room_not_found: () => "만료되었거나 코드가 잘못된 방입니다.",
  room_over: () => "이미 끝난 방입니다.",
  room_full: () => "방이 가득 찼습니다.",
  room_locked: () => "방장이 방을 잠갔습니다.",
  name_taken: () =>
    "이미 쓰고 있는 이름입니다. 본인이라면 자리를 하나 더 차지하지 않도록 처음 참가한 브라우저로 돌아가고, 아니라면 다른 이름을 골라 주세요.",
  bad_name: () => `이름을 1자에서 ${MAX_NAME_LENGTH}자 사이로 입력해 주세요.`,
  not_allowed: () => "여기서는 할 수 없는 일입니다.",
  too_few_players: () => "참가자가 더 있어야 시작할 수 있습니다.",
  not_started: () => "아직 경기가 시작되지 않았습니다.",
  waiting_for_opponent: () => "상대가 던진 뒤에 던져 주세요.",
  puzzle_not_found: () => "그 날짜의 문제가 없습니다.",
  puzzle_closed: () => "그 날짜의 문제는 마감되었습니다.",
  already_played: () => "이미 참가한 게임입니다.",
  bad_player_key: () => "내 기록이 있어야 합니다. ☰에서 기록을 되살린 뒤 다시 시도해 주세요.",
  league_not_found: () => "삭제 또는 만료되었거나 코드가 잘못된 리그입니다.",
  league_locked: () => "방장이 리그를 잠갔습니다.",
  league_full: () => "리그의 정원이 찼습니다.",
  league_closed: () => "종료된 리그입니다.",
  too_many_leagues: () => "참가할 수 있는 리그 수를 넘었습니다. 먼저 다른 리그를 나가 주세요.",
  member_name_taken: () =>
    "이 리그에 같은 이름이 있습니다. 본인이라면 처음 참가한 기기에서 ‘기기 추가’ 링크를 받아 열고, 아니라면 다른 이름을 골라 주세요.",
  no_connection: () => "서버에 연결할 수 없습니다. 연결을 확인하고 다시 시도해 주세요.",
};

/** @type {typeof import("../en/errors.js").unknownError} */
export const unknownError = (status, detail) =>
  detail
    ? `요청을 처리하지 못했습니다. ${detail}`
    : `문제가 생겼습니다(오류 ${status}). 다시 시도해 주세요.`;

/** @type {typeof import("../en/errors.js").ruledOut} */
export const ruledOut = ({ guess, attempt, earlier_guess, scored, would_score }) =>
  `정답일 수 없는 숫자입니다. 정답이 ${guess}일 경우 ${attempt}번째 시도(${earlier_guess})의 결과는 ${scoreText(scored)}가 아니라 ${scoreText(would_score)}여야 합니다.`;
