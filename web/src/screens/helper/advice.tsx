import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ApiError } from "../../api/request";
import type { Solution } from "../../api/types";
import { Bulbs } from "../../board/lights";
import { Button } from "../../components/buttons";
import { faultyEntry, isContradiction } from "../../game/checks";
import { describeAdvice } from "../../text/advice";
import { explain, words } from "../../text/language";
import type { Solving } from "./solving";
import { isOutOfAttempts, winningAttempt, outsideGame } from "./outside-game";

/** The best next guess, or what is wrong. */
export function Advice(props: { solving: Solving; onUse: (guess: string) => void }): JSX.Element {
  const { labels } = words();
  const { solving } = props;
  const [solution, error] = [solving.solution.value, solving.error.value];
  const unknown = "?".repeat(outsideGame.value.options.length);
  const isWaiting = !solution && !error;
  const { caption, code, quality, isAdvice } = describe(solution);
  // On a phone the list pushes the advice down, so each answer about some entries is brought up.
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const isEntering = document.activeElement?.closest("#helper-form");
    if (isEntering && outsideGame.value.entries.length > 0)
      board.current?.scrollIntoView({ block: "nearest" });
  }, [solution, error]);
  return (
    <section ref={board} class="board helper-board">
      <h2 class="caption">{caption}</h2>
      <div class="stack" role="status">
        <Bulbs id="helper-code" code={code ?? unknown} />
        <p id="helper-quality" class={isWaiting ? "progress" : ""}>
          {isWaiting ? labels.thinking : quality}
        </p>
      </div>
      <p id="helper-error" role="alert">
        {error && describeError(error, solving.suspects.value)}
      </p>
      {isAdvice && <Button label="useHint" onPress={() => props.onUse(code)} />}
      {error && faultyEntry(error) === null && (
        <Button label="tryAgain" onPress={() => solving.retry()} />
      )}
    </section>
  );
}

function describe(solution: Solution | null) {
  const { labels, say } = words();
  if (!solution) return { caption: labels.nextGuess };
  if (winningAttempt())
    return {
      caption: labels.secret,
      code: solution.guess,
      quality: say.sharedWin(winningAttempt()),
    };
  if (isOutOfAttempts()) return { caption: labels.secret, quality: labels.lost };
  return {
    caption: solution.optimal ? labels.nextGuess : labels.suggestedGuess,
    code: solution.guess,
    quality: describeAdvice(solution),
    isAdvice: true as const,
  };
}

function describeError(error: ApiError, suspects: number[] | null): string {
  const { labels, say } = words();
  const index = faultyEntry(error);
  const reason = explain(error, outsideGame.value.options);
  if (index === null) return reason;
  if (!isContradiction(error)) return `${say.attempt(index + 1)} ${reason}`;
  return suspects ? say.suspects(suspects.map((at) => at + 1)) : labels.findingSlip;
}

export function Candidates({ secrets_left, candidates }: Solution): JSX.Element {
  const { labels, say } = words();
  return (
    <section class="card">
      <div class="heading">
        <h2>{labels.candidates}</h2>
        <p id="candidate-count" class="muted">
          {say.secretsLeft(secrets_left)}
        </p>
      </div>
      <ul id="candidates" class="code">
        {candidates.map((code) => (
          <li>{code}</li>
        ))}
      </ul>
      {candidates.length < secrets_left && (
        <p class="fine">{say.firstCandidates(candidates.length)}</p>
      )}
    </section>
  );
}
