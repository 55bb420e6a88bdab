import type { JSX } from "preact";
import { explainHistory } from "../../api/games";
import { Steps } from "../../board/steps";
import { Unanswered, useReading } from "../../components/reading";
import { words } from "../../text/language";
import { knownIn } from "../../text/reasoning/sentences";
import { outsideGame } from "./outside-game";

/** What the entries prove, and why. It asks once, so another game needs another `key`. */
export function Proof(): JSX.Element {
  const { labels, reason } = words();
  const { options, entries } = outsideGame.value;
  const reading = useReading(() => explainHistory(options, entries));
  const explanation = reading.value;
  return (
    <section id="helper-proof" class="card">
      <h2>{labels.whatIsProven}</h2>
      <Unanswered reading={reading} />
      {explanation?.steps.length === 0 && <p>{labels.nothingProven}</p>}
      {explanation && explanation.steps.length > 0 && (
        <>
          <p>{reason.known(knownIn(explanation.digits, options.length))}</p>
          <details>
            <summary>{labels.why}</summary>
            <Steps steps={explanation.steps} history={entries} name="guess" />
          </details>
        </>
      )}
    </section>
  );
}
