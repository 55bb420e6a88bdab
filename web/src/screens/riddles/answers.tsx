import type { JSX } from "preact";
import { solve } from "../../api/games";
import { Steps } from "../../board/steps";
import { useReading } from "../../components/reading";
import { words } from "../../text/language";
import { describeSolution, knownIn } from "../../text/reasoning/sentences";
import type { Riddle } from "./link";
import { levelOf, secretIn, type Verdict } from "./verdict";

const MAX_CANDIDATES = 12;

/** Whether a riddle has one answer, several or none, and why. */
export function Answers({ riddle, verdict }: { riddle: Riddle; verdict: Verdict }): JSX.Element {
  const { labels, say, reason } = words();
  const { remaining, digits, steps, broken } = verdict;
  const { length } = riddle.rules;
  const reasoning = <Steps steps={steps} history={riddle.history} name="clue" />;
  if (remaining === 1)
    return (
      <>
        <h2 class="verdict solved">{headlineOf(verdict)}</h2>
        <details>
          <summary>{labels.answerAndReasoning}</summary>
          {reasoning}
          <p class="solved">{describeSolution(secretIn(verdict, length), steps)}</p>
        </details>
      </>
    );
  return (
    <>
      <h2 class="verdict problem">{headlineOf(verdict)}</h2>
      {!broken && <Candidates riddle={riddle} />}
      {reasoning}
      {steps.length > 0 && <p>{reason.known(knownIn(digits, length))}</p>}
      <p>{broken ? say.clueCannotFit(broken) : labels.needsAnotherClue}</p>
    </>
  );
}

export function headlineOf({ remaining, steps }: Verdict): string {
  const { labels, say } = words();
  if (remaining === 1) return say.oneAnswer(say.riddleLevel[levelOf(steps)]);
  return remaining === 0 ? labels.noAnswer : say.severalAnswers(remaining);
}

function Candidates({ riddle: { rules, history } }: { riddle: Riddle }): JSX.Element {
  const solution = useReading(() => solve({ ...rules, hard: false }, history)).value;
  const codes = solution?.candidates ?? [];
  return (
    <p id="riddle-answers" class="code">
      {codes.slice(0, MAX_CANDIDATES).join(", ")}
      {codes.length > MAX_CANDIDATES && ", …"}
    </p>
  );
}
