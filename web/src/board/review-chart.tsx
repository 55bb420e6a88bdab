import type { JSX } from "preact";
import type { KnownDigit, ReviewedTurn } from "../api/types";
import { scoreText } from "../game/notation";
import { oneOf } from "../storage/schema";
import { percent } from "../text/advice";
import { words } from "../text/language";
import { knownIn } from "../text/reasoning/sentences";

const GRADE_LOOKS = {
  best: { symbol: "★", tone: "good" },
  good: { symbol: "○", tone: "good" },
  inaccuracy: { symbol: "△", tone: "fair" },
  mistake: { symbol: "✕", tone: "bad" },
  none: { symbol: "?", tone: "plain" },
};

/** The spec allows new grades. */
const asGrade = oneOf("none", "best", "good", "inaccuracy", "mistake");

/** A bar chart of the secrets left: a row for the start, then one for each guess. */
export function ReviewChart(props: { turns: ReviewedTurn[]; atTurn: number }): JSX.Element | null {
  const { turns, atTurn } = props;
  const { labels } = words();
  const total = turns[0]?.secrets_before;
  if (total === undefined) return null;
  // A turn that proves nothing new has no `digits` of its own.
  const digitsAfter = (index: number) =>
    turns
      .slice(0, index + 1)
      .filter(({ digits }) => digits)
      .at(-1)?.digits;
  return (
    <figure>
      <figcaption class="fine">{labels.reviewChart}</figcaption>
      <ol class="review-chart">
        <li class="plain">
          <span class="muted">{labels.reviewStart}</span>
          <Bar left={total} total={total} />
        </li>
        {turns.map((turn, index) => (
          <TurnRow
            turn={turn}
            digits={digitsAfter(index)}
            total={total}
            isSought={turn.attempt === atTurn}
          />
        ))}
      </ol>
    </figure>
  );
}

/** The focus scrolls the row into view, and takes a screen reader there. */
const SOUGHT = {
  "aria-current": true,
  tabIndex: -1,
  ref: (row: HTMLElement | null) => row?.focus(),
};

function TurnRow(props: {
  turn: ReviewedTurn;
  digits?: KnownDigit[];
  total: number;
  isSought: boolean;
}): JSX.Element {
  const { turn, digits, total, isSought } = props;
  const { labels, say, reason } = words();
  const grade = asGrade(turn.grade);
  const { symbol, tone } = GRADE_LOOKS[grade];
  return (
    <li class={tone} {...(isSought && SOUGHT)}>
      <span class="played">
        <span class="muted">{turn.attempt}. </span>
        <b class="code">{turn.guess}</b> {scoreText(turn)}
      </span>
      <Bar left={turn.secrets_after} total={total} />
      <span class="judgement">
        <span class={`badge ${tone}`}>
          <span aria-hidden="true">{symbol} </span>
          {say.grade[grade]}
        </span>{" "}
        {grade !== "none" && !turn.proven && <i>({say.estimate})</i>} <Alternative {...turn} />{" "}
        <ChanceToWin {...turn} />
      </span>
      {turn.strike < turn.guess.length && (
        <span class="known fine">
          {digits ? reason.known(knownIn(digits, turn.guess.length)) : labels.nothingProven}
        </span>
      )}
    </li>
  );
}

function Alternative({ guess, best_guess, extra_guesses: extra, grade }: ReviewedTurn) {
  const { say } = words();
  if (best_guess === null || best_guess === guess || grade === "best") return null;
  const saving = extra ? say.extraGuesses(extra < 0.01 ? "<0.01" : extra.toFixed(2)) : "";
  return (
    <span>
      {extra === null ? say.unprovenGuess : say.betterGuess} <b class="code">{best_guess}</b>{" "}
      {saving && <span class="muted">({saving})</span>}
    </span>
  );
}

function ChanceToWin({ win_chance: best = null, chance_lost: lost = null }: ReviewedTurn) {
  // Under a generous limit every turn would say 100%.
  if (best === null || lost === null || (best === 1 && lost === 0)) return null;
  const chance = lost === 0 ? percent(best) : `${percent(best)} → ${percent(best - lost)}`;
  return <span class="muted">{words().say.chanceToWin(chance)}</span>;
}

/** The scale is logarithmic, since a good guess divides what is left. */
const Bar = ({ left, total }: { left: number; total: number }): JSX.Element => (
  <span class="bar" role="img" aria-label={words().say.secretsLeft(left)}>
    <svg>
      <rect width={`${(100 * Math.log1p(left)) / Math.log1p(total)}%`} height="100%" rx={4} />
    </svg>
    <b>{left.toLocaleString("en")}</b>
  </span>
);
