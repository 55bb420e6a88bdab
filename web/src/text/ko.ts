// The Korean words of the first screen.

import { MAX_ATTEMPTS, MAX_NAME_LENGTH } from "../api/limits";
import type { Rules } from "../api/types";
import { scoreText } from "../game/notation";
import { inParts, isolated } from "./compose";
import { reason } from "./reasoning/ko";
import type { FirstWords } from "./en";

const ZERO = { anywhere: "", not_first: "첫 자리 0 제외", never: "0 제외" };

const rules = ({ length, zero, repeats, hard }: Rules): string =>
  inParts(`${length}자리`, ZERO[zero], repeats && "중복 허용", hard && "하드 모드");

const labels: FirstWords["labels"] = {
  // The frame, and a game
  title: "숫자 야구",
  otherLanguage: "English",
  toHelper: "도우미",
  toGame: "게임",
  modes: "게임 종류",
  apiDocs: "API 문서",
  loading: "불러오는 중…",
  screenMissing: "화면을 불러오지 못했습니다. 연결이 끊겼거나 페이지가 새 버전으로 바뀌었습니다.",
  reload: "새로 고침",
  scoreboard: "전광판",
  attempts: "현재 도전 횟수",
  playBall: "플레이 볼!",
  warmingUp: "몸 푸는 중…",
  lastGuess: "마지막 시도",
  secret: "정답",
  out: "아웃",
  challengeGame: "친구의 도전장",
  log: "결과 로그",
  logEmpty: "첫 공을 던져 보세요. 입력한 숫자와 판정이 여기에 쌓입니다.",
  showEarlier: "이전 시도 더 보기",
  notes: "숫자 메모",
  notesByPlace: "자리별 메모",
  notesInShort: "메모",
  notesHelp:
    "결과 로그 아래의 메모에서 숫자를 누르면 빗금이, 한 번 더 누르면 동그라미가 표시됩니다. ‘메모’를 누르면 자리마다 따로 표시할 수 있습니다.",
  yourGuess: "숫자 입력",
  guess: "던지기",
  keypad: "키패드",
  backspace: "한 자리 지우기",
  clear: "모두 지우기",
  hint: "힌트",
  why: "왜?",
  pressAgain: "힌트를 한 번 더 누르면 추천 숫자가 나옵니다.",
  whatIsProven: "지금까지의 결과로 알 수 있는 것",
  nothingProven: "아직은 어느 숫자에 대해서도 확실히 알 수 있는 것이 없습니다.",
  marked: "표시됨",
  useHint: "입력하기",
  giveUp: "포기",
  giveUpQuestion: "이 게임을 포기할까요?",
  cannotBeUndone: "되돌릴 수 없습니다.",
  keepPlaying: "계속하기",
  reallyGiveUp: "포기하기",
  newGame: "새 게임",
  backToGame: "하던 게임으로 돌아가기",
  options: "게임 설정",
  sending: "보내는 중…",
  retrying: "다시 보내는 중…",
  repeatedGuess: "이미 던진 숫자입니다. 한 번 더 던지면 시도로 셉니다.",
  notPlayed: "시도로 세지 않았습니다.",
  tooManyWaiting: "이미 10개가 대기 중입니다. 앞의 판정이 나온 뒤에 보내 주세요.",
  tryAgain: "다시 시도",
  homeRun: "홈런!",
  gameOver: "경기 종료",
  rainDelay: "경기 중단",
  lost: "기회를 모두 썼습니다",
  gaveUp: "게임을 포기했습니다",
  ended: "끝난 게임입니다",
  playAgain: "한 판 더",
  copyResult: "결과 복사",
  share: "공유…",
  copied: "복사했습니다.",
  copyByHand: "브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.",
  length: "자릿수",
  zero: "숫자 0",
  zeroAnywhere: "어디든",
  zeroNotFirst: "첫 자리 제외",
  zeroNever: "사용 안 함",
  repeats: "같은 숫자 중복 허용",
  hard: "하드 모드: 지금까지의 결과와 맞는 숫자만 낼 수 있음",
  maxAttempts: "시도 횟수 제한 (비워 두면 무제한)",
  badMaxAttempts: `시도 횟수 제한은 1부터 ${MAX_ATTEMPTS.toLocaleString("ko")}까지의 정수로 입력해 주세요.`,
  start: "게임 시작",
  close: "닫기",
  stats: "내 기록",
  ruleSet: "기록을 볼 규칙",
  played: "경기",
  won: "승리",
  average: "평균",
  best: "최고",
  histogram: "시도 횟수별 승리",
  statsHelp:
    "도전장과 다른 브라우저에서 한 게임은 기록되지 않고, 힌트를 쓴 게임은 최고 기록에서 빠집니다.",
  howToPlay: "게임 방법",
  goal: "숨겨진 숫자를 되도록 적은 횟수로 맞혀 보세요.",
  strike: "스트라이크",
  strikeRule: "숫자와 자리가 모두 맞습니다.",
  ball: "볼",
  ballRule: "숫자는 맞지만 자리가 다릅니다.",
  outRule: "맞는 숫자가 하나도 없습니다.",
  example: "정답이 280이라면",
  exampleWhy: "2는 스트라이크, 8은 볼이고, 3은 정답에 없습니다.",
  review: "경기 복기",
  reviewLoading: "코치가 경기를 돌아보고 있습니다…",
  reviewChart: "시도마다 남은 정답 후보 수 (로그 눈금)",
  reviewStart: "시작",
  reviewHelp: "운이 좋았는지가 아니라, 평균적으로 얼마나 좋은 수였는지로 평가합니다.",
  showMore: "다음 시도 더 보기",

  // What the first screen shows of the other screens
  daily: "오늘의 문제",
  everyone: "모두의 결과",
  nobodyFinished: "아직 비교할 결과가 없습니다.",
  pastPuzzles: "지난 문제",
  practice: "연습",
  practiceHelp: "연습은 연속 기록과 통계, 리그 점수에 들어가지 않습니다.",
  riddle: "수수께끼",
  computer: "컴퓨터",
  duel: "대결",
  race: "레이스",
  challenge: "도전장",
  yourName: "이름",
  roomAttempts: "시도 횟수 제한",
  myGames: "내 게임",
  cancel: "취소",
  oneMoment: "잠시만요…",
  notLive: "연결이 끊겼습니다. 다시 연결하는 중…",
  linkIsLocal:
    "이 링크와 QR 코드는 이 컴퓨터에서만 열립니다. 휴대폰에서도 열려면 서버를 --host 0.0.0.0과 --public-url http://서버-주소:포트로 실행하세요.",
  keepRecord: "내 기록 남기기",
  serverRestarted:
    "서버에서 내 기록이 사라졌습니다. 직접 삭제하지 않았다면 서버가 다시 시작되었기 때문입니다.",
  keyReplaced: "다른 기기에서 키를 바꿔, 이 기기의 연결이 끊겼습니다.",
  playerGone: "내 기록이 삭제되었거나, 400일 동안 쓰지 않아 만료되었습니다.",
  restoreRecord: "되살리기",
  playerStatsHelp:
    "내 모든 기기에서 무작위 정답으로 혼자 한 게임을 셉니다. 힌트를 쓴 게임은 최고 기록에서 빠집니다.",
  signOut: "로그아웃",
  signOutNeedsLink:
    "이 브라우저에서 키와 기록, 방의 자리를 모두 지웁니다. 돌아오려면 저장해 둔 링크나 로그인되어 있는 다른 기기가 필요합니다.",
  signOutErases:
    "이 브라우저에서 키와 기록, 방의 자리를 모두 지웁니다. 그중에는 다른 곳에 보관되지 않은 기록이나 방장 권한도 있습니다.",
  cannotDownload: "이 앱의 브라우저에서는 파일을 저장할 수 없습니다",
  copyInstead: "대신 내용을 복사하거나 공유할 수 있습니다.",
  shareFile: "파일로 공유",
  copyContents: "내용 복사",
  league: "리그",
};

const say: FirstWords["say"] = {
  // The frame, and a game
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
  inDoubt: {
    hint: "힌트가 아직 오지 않았습니다.",
    giveUp: "포기가 처리되었는지 아직 알 수 없습니다.",
  },
  mark: { unmarked: "표시 안 함", in: "정답에 있음", out: "정답에 없음" },
  placeInShort: (place) => ["첫째", "둘째", "셋째", "넷째", "다섯째"][place],
  placeMark: (digit, place, mark) =>
    `${place + 1}번째 자리에 ${digit}: ${{ unmarked: "표시 없음", in: "있음", out: "없음" }[mark]}`,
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

  // What the first screen shows of the other screens
  everyone: (finished, solved) =>
    `${finished.toLocaleString("ko")}명 중 ${solved.toLocaleString("ko")}명이 맞혔습니다.`,
  betterThan: (percent) => `다른 참가자의 ${percent}%보다 잘했습니다.`,
  signOutQuestion: (name) => `${isolated(name)} 님, 이 브라우저에서 로그아웃할까요?`,

  // Refusals that `errors` cannot word
  ruledOut: ({ guess, attempt, earlier_guess, scored, would_score }) =>
    `정답일 수 없는 숫자입니다. 정답이 ${guess}일 경우 ${attempt}번째 시도(${earlier_guess})의 결과는 ${scoreText(scored)}가 아니라 ${scoreText(would_score)}여야 합니다.`,
  unknownError: (status, detail) =>
    detail
      ? `요청을 처리하지 못했습니다. ${detail}`
      : `문제가 생겼습니다(오류 ${status}). 다시 시도해 주세요.`,
};

const errors: FirstWords["errors"] = {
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
  too_many_leagues: () =>
    "참가할 수 있는 리그 수를 넘었습니다. 먼저 다른 리그를 나가거나 종료 또는 삭제해 주세요.",
  member_name_taken: () =>
    "이 리그에 같은 이름이 있습니다. 본인이라면 저장해 둔 링크를 열거나 방장에게 이어받기 링크를 부탁하고, 아니라면 다른 이름을 골라 주세요.",
  row_name_taken: () => "이 리그에 같은 이름이 있습니다.",
  dead_handover: () => "이미 사용했거나 만료된 링크입니다. 방장에게 새 링크를 부탁해 주세요.",
  has_own_results: () =>
    "이 리그에 내 결과가 이미 있습니다. 방장에게 그 이름을 내보내 달라고 하거나, 로그아웃한 뒤 계속해 주세요.",
  no_connection: () => "서버에 연결할 수 없습니다. 연결을 확인하고 다시 시도해 주세요.",
};

export const ko: FirstWords = { labels, say, errors, reason };
