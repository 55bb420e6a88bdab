import { expect, test } from "@playwright/test";
import { readClues } from "../../src/screens/riddles/read-clues";
import { reason as en } from "../../src/text/reasoning/en";
import { reason as ko } from "../../src/text/reasoning/ko";

const read = (text) =>
  readClues(text)
    .map(({ guess, score }) =>
      guess ? `${guess} ${score ? `${score.ball}B${score.strike}S` : "?"}` : "-",
    )
    .join(", ");

const WORDINGS = {
  "0B0S": [
    "None of the three digits is correct",
    "All numbers and positions are wrong",
    "숫자와 위치 모두 틀림",
    "세 숫자 모두 숫자도 위치도 틀림",
    "3아웃",

    "Nothing is correct",
    "No numbers are correct.",
    "All digits are wrong",
    "all three numbers are incorrect",
    "none correct",
    "0 correct",
    "OUT",
    "0S 0B",
    "아웃",
    "맞는 숫자가 하나도 없다",
    "모두 틀림",
    "세 숫자 모두 틀렸습니다",
    "아무것도 맞지 않아요",
  ],
  "0B1S": [
    "Strikes: 1, Balls: 0",
    "1스",
    "1스트라이크 2아웃",
    "One is well placed, the other two are wrong",

    "One number is correct and well placed",
    "one digit is right and in its place",
    "1 digit correct and correctly placed",
    "A digit is correct and in the correct position",
    "One correct number, right spot",
    "1S",
    "1 strike",
    "1스트라이크",
    "숫자 하나가 맞고 위치도 맞다",
    "1개의 숫자가 맞고 자리도 정확함",
    "숫자와 자리가 모두 맞는 것이 한 개",
    "한 숫자가 올바른 위치에 있습니다",
  ],
  "1B0S": [
    "B1 S0",

    "One number is correct but not at the right place",
    "One number is correct but not in a correct position",
    "One number is correct but isnt in the right place",
    "One number is correct but not in it's right place",
    "One number is correct but does not have the right position",
    "One number is correct but improperly placed",
    "숫자 하나는 맞지만 위치가 정확하지 않습니다",
    "숫자 하나는 맞지만 위치는 일치하지 않습니다",
    "숫자 하나는 맞지만 자리가 맞진 않아요",
    "숫자 하나는 맞지만 올바른 위치에 있지는 않다",
    "숫자 하나는 맞지만 위치 불일치",

    "One number is correct but wrongly placed",
    "One number is correct but wrong place",
    "one digit is right but not in the right place",
    "One is correct but isn’t well placed",
    "One number is correct but incorrectly placed",
    "1 correct, misplaced",
    "1 cow, 0 bulls",
    "1볼",
    "하나는 맞지만 위치가 틀림",
    "숫자 한 개는 맞지만 자리가 맞지 않습니다",
    "숫자 하나는 맞지만 제자리에 있지 않다",
    "1개 맞음, 자리는 다름",
  ],
  "2B0S": [
    "Two numbers are correct but wrong placed",
    "Two digits are right but both are in the wrong place",
    "Two are correct, but neither is in the right position",
    "두 개는 맞지만 위치가 모두 틀려요",
    "숫자 두 개가 맞지만 둘 다 자리가 달라요",
  ],
  "1B1S": [
    "1스 1볼",
    "1A1B",
    "Bulls 1, cows 1",
    "스트라이크 1 볼 1",
    "원 스트라이크 원 볼",

    "Two numbers are correct, one well placed and the other wrongly placed",
    "Two digits are right: one is in the right place and one is in the wrong place",
    "One number is correct and well placed, another is misplaced",
    "1 strike, 1 ball",
    "1스트라이크 1볼",
    "하나는 자리까지 맞고 하나는 자리가 틀립니다",
  ],
  "3B0S": [
    "All digits are right but in the wrong places",
    "All three are correct but misplaced",
    "숫자는 모두 맞지만 순서가 틀립니다",
  ],
  "?": [
    "Two numbers are correct but not both in the right place",
    "One number is correct and is not misplaced",
    "All digits are wrong and in the wrong place",
    "One is correct but lacks the right position",
    "No cheating!",

    "",
    "One number is correct",
    "Three digits are correct",
    "No digit is in the right place",
    "One digit is wrong",
    "Four digits are right and well placed",
    "Two are right: two well placed and one misplaced",
    "All are correct, but something is wrong",
  ],
};

test("a clue is read in its usual wordings, and never guessed at", () => {
  for (const [score, wordings] of Object.entries(WORDINGS))
    for (const wording of wordings)
      for (const line of [`682 ${wording}`, `6 8 2 - ${wording}`])
        expect.soft(read(line), line).toBe(`682 ${score}`);
});

test("the page reads its own wording of every score, in both languages", () => {
  for (let ball = 0; ball <= 5; ball++)
    for (let strike = 0; ball + strike <= 5; strike++)
      for (const { wording } of [en, ko])
        expect.soft(read(`96417 ${wording({ ball, strike })}`)).toBe(`96417 ${ball}B${strike}S`);
});

test("the digits are found however they are laid out", () => {
  for (const text of [
    "682 0B1S, 614 1B0S",
    "682: 1S\r\n\r\n614: 1B\r\n",
    "\ufeff６８２ １Ｓ\n６１４ １Ｂ",
    "1. 6 8 2 1 digit is well placed\n2) 6,1,4 1 ball",
    "Clue 1: [6][8][2] 1S\nClue 2: (6) (1) (4) 1B",
    "①682 1S\n②614 1B",
    "1번 단서 6 8 2 1스트라이크\n힌트 2: 6-1-4 1볼",
    "6️⃣8️⃣2️⃣ 1S\n6️⃣ 1️⃣ 4️⃣ 1B",
    "682\nOne number is correct\nand well placed\n614\t1B",
    "One number is well placed\n682\nOne number is wrongly placed\n614",
    "682\n0 balls\n1 strike\n614\n1 ball\n0 strikes",
    "1회 682 1S\n2 614 one digit is misplaced",
    "One number is correct and well placed: 682\nOne number is wrongly placed: 614",
  ])
    expect.soft(read(text), text).toBe("682 0B1S, 614 1B0S");
  expect(read("682\n1 strike\n1 ball")).toBe("682 1B1S");
  expect(read("Can you crack the 3-digit code?\n682 1S\nGood luck")).toBe("-, 682 0B1S, -");
});
