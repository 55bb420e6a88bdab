// Checks a riddle that somebody has typed or pasted in.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Score } from "../../api/types";
import { announce } from "../../components/announcer";
import { Button } from "../../components/buttons";
import { Field } from "../../components/form";
import { Unanswered, useReading } from "../../components/reading";
import { Alert } from "../../components/task";
import { go } from "../../game/address";
import { codeError } from "../../game/checks";
import { scoreText } from "../../game/notation";
import { times } from "../../lib/lists";
import { codeLength } from "../../storage/schema";
import { words } from "../../text/language";
import { Answers, headlineOf } from "./answers";
import { choices, choose, FoldedRules } from "./choices";
import { Dials, wordingOf } from "./clues";
import { linkValueOf, MAX_CLUES, type Riddle, riddleHash } from "./link";
import { readClues, type TypedClue } from "./read-clues";
import { judge } from "./verdict";

const MAX_TEXT_LENGTH = 5000;

const LOCK = [
  { guess: "682", ball: 0, strike: 1 },
  { guess: "614", ball: 1, strike: 0 },
  { guess: "206", ball: 2, strike: 0 },
  { guess: "738", ball: 0, strike: 0 },
  { guess: "780", ball: 1, strike: 0 },
];

const lineOf = (guess: string, score: Score): string => `${guess} ${wordingOf(score)}`;

export function TypeIn(): JSX.Element {
  const { labels, say } = words();
  const { typed, typedRules } = choices.value;
  const lines = typed.length > MAX_TEXT_LENGTH ? [] : readClues(typed);
  const clues = lines.filter(({ guess }) => guess);
  const repeating = clues.find(({ guess, score }) => score && new Set(guess).size < guess.length);
  const rules = {
    zero: typedRules.zero,
    length: codeLength((clues.find(({ score }) => score) ?? clues[0])?.guess.length),
    repeats: typedRules.repeats || Boolean(repeating),
  };
  const history = clues.flatMap(({ guess, score }) =>
    score && !codeError(guess, rules) ? [{ guess, ...score }] : [],
  );
  const isTooLong = typed.length > MAX_TEXT_LENGTH || clues.length > MAX_CLUES;
  const isComplete = history.length > 0 && history.length === clues.length && !isTooLong;
  const example = LOCK.map((clue) => lineOf(clue.guess, clue)).join("\n");
  const reword = (clue: TypedClue, score: Score) =>
    choose({
      typed: lines
        .map((line) => (line === clue ? lineOf(line.guess, score) : line.text))
        .join("\n"),
    });
  return (
    <>
      <section class="card">
        <h2>{labels.checkRiddle}</h2>
        <p class="muted">{labels.typeInIntro}</p>
        <Field label="typedClues">
          <textarea
            rows={6}
            spellcheck={false}
            placeholder={example}
            value={typed}
            onInput={({ currentTarget }) => choose({ typed: currentTarget.value })}
          />
        </Field>
        {typed === "" && <Button label="tryTheLock" onPress={() => choose({ typed: example })} />}
        <FoldedRules
          rules={rules}
          isLengthKnown
          onChoose={(change) => choose({ typedRules: { ...typedRules, ...change } })}
        />
        {repeating && <p class="fine">{say.hasRepeat(repeating.guess)}</p>}
        <Alert problem={isTooLong ? "riddleTooLong" : null} />
        <ol class="clues typed">
          {clues.slice(0, MAX_CLUES).map((clue, index) => (
            <li>
              <span class="muted">{index + 1}</span> <Dials code={clue.guess.slice(0, 6)} />
              <WordingSelect
                clue={clue}
                number={index + 1}
                length={rules.length}
                onChoose={(score) => reword(clue, score)}
              />
              <Alert
                problem={clue.score ? codeError(clue.guess, rules) : "chooseWording"}
                rules={{ ...rules, hard: false }}
              />
            </li>
          ))}
        </ol>
        {lines
          .filter(({ guess }) => !guess)
          .map(({ text }) => (
            <p class="fine left-out">{say.leftOut(text)}</p>
          ))}
      </section>
      {isComplete && <Judged key={linkValueOf({ rules, history })} riddle={{ rules, history }} />}
    </>
  );
}

/** Shows how a clue was read. The select that corrects it cannot wrap, so it lies unseen on top. */
function WordingSelect(props: {
  clue: TypedClue;
  number: number;
  length: number;
  onChoose: (score: Score) => void;
}): JSX.Element {
  const { labels, say } = words();
  const scores = times(props.length + 1, (right) =>
    times(right + 1, (strike) => ({ ball: right - strike, strike })),
  ).flat();
  function chooseByText(text: string): void {
    const score = scores.find((score) => scoreText(score) === text);
    if (score) props.onChoose(score);
  }
  return (
    <span class="reword">
      <span aria-hidden="true">
        {props.clue.score ? wordingOf(props.clue.score) : labels.chooseOne}
      </span>
      <select
        aria-label={say.wordingOfClue(props.number)}
        value={props.clue.score ? scoreText(props.clue.score) : ""}
        onInput={({ currentTarget }) => chooseByText(currentTarget.value)}
      >
        <option value="" disabled>
          {labels.chooseOne}
        </option>
        {scores.map((score) => (
          <option value={scoreText(score)}>{wordingOf(score)}</option>
        ))}
      </select>
    </span>
  );
}

function Judged({ riddle }: { riddle: Riddle }): JSX.Element {
  const reading = useReading(() => judge(riddle));
  const verdict = reading.value;
  useLayoutEffect(() => void (verdict && announce(headlineOf(verdict))), [verdict]);
  return (
    <section class="card">
      <Unanswered reading={reading} />
      {verdict && <Answers riddle={riddle} verdict={verdict} />}
      {verdict?.remaining === 1 && (
        <Button label="solveOrShare" class="primary" onPress={() => go(riddleHash(riddle))} />
      )}
    </section>
  );
}
