// The average attempts by month under one rule set, beside the perfect player's.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { reviewInBackground } from "../../api/games";
import { getProgress } from "../../api/history";
import type { MonthTally, Rules } from "../../api/types";
import { RuleSetSelect } from "../../components/figures";
import { Unanswered, useReading } from "../../components/reading";
import { HOME } from "../../lib/focus";
import { sum } from "../../lib/lists";
import { averageOf, byMonth, ENOUGH_GAMES, type Totals, trendOf } from "../../player/trend";
import { keyOf, rulesOfKey } from "../../storage/tallies";
import { sentences } from "../../text/compose";
import { words } from "../../text/language";
import { monthText, shortMonthText } from "../../text/time";

export function MonthlyCard(): JSX.Element {
  const { labels, say } = words();
  const [reading, chosen] = [useReading(getProgress), useSignal("")];
  // Whoever practises a puzzle may know its secret.
  const tallies = reading.value?.months.filter(({ kind }) => kind !== "practice") ?? [];
  const talliesOf = (ruleSet: string) => tallies.filter((tally) => keyOf(tally) === ruleSet);
  const games = (ruleSet: string) => sum(talliesOf(ruleSet).map(({ played }) => played));
  const ruleSets = [...new Set(tallies.map(keyOf))].sort((a, b) => games(b) - games(a));
  const shown = chosen.value || ruleSets[0];
  return (
    <section class="card wide monthly">
      <div class="heading">
        <h2 {...HOME}>{labels.averageByMonth}</h2>
        {shown && (
          <RuleSetSelect ruleSets={ruleSets} shown={shown} onChoose={(it) => (chosen.value = it)} />
        )}
      </div>
      <Unanswered reading={reading} />
      {shown && <Months key={shown} rules={rulesOfKey(shown)} tallies={talliesOf(shown)} />}
      {reading.value && !shown && <p>{labels.noProgressYet}</p>}
      {reading.value && (
        <p class="fine">
          {sentences(labels.monthlyHelp, say.completeFrom(monthText(reading.value.complete_from)))}
        </p>
      )}
    </section>
  );
}

/** The chart is a table whose rows have a bar, so a screen reader gets all of its figures. */
function Months({ rules, tallies }: { rules: Rules; tallies: MonthTally[] }): JSX.Element {
  const { labels, say } = words();
  const months = byMonth(tallies);
  const perfectPlay = useReading((until) => reviewOfLuckyGuess(rules, until));
  const { par = 0, proven } = perfectPlay.value?.summary ?? {};
  const longest = Math.max(1, par, ...months.filter(({ won }) => won > 0).map(averageOf));
  const bar = (average: number) => <Bar average={average} par={par} longest={longest} />;
  return (
    <>
      <p class="trend">{describeTrend(months)}</p>
      <table class="numbers">
        <thead>
          <tr>
            <th>{labels.month}</th>
            <th class="chart">{labels.averageAttempts}</th>
            <th>{say.playerStatus.solved}</th>
          </tr>
        </thead>
        <tbody>
          {months.map((totals) => (
            <tr>
              <th scope="row">{shortMonthText(totals.month)}</th>
              <td>{totals.won > 0 ? bar(averageOf(totals)) : "–"}</td>
              <td>{`${totals.won}/${totals.played}`}</td>
            </tr>
          ))}
          {par > 0 && (
            <tr class="par">
              <th scope="row">{labels.perfectPlayer}</th>
              <td>{bar(par)}</td>
              <td>{!proven && say.estimate}</td>
            </tr>
          )}
        </tbody>
      </table>
      <Unanswered reading={perfectPlay} waiting={labels.thinking} />
    </>
  );
}

/** Every review tells the perfect player's average, and this is the shortest. */
function reviewOfLuckyGuess(rules: Rules, until: AbortSignal) {
  const secret = "12345".slice(0, rules.length);
  return reviewInBackground({ ...rules, max_attempts: null, secret, guesses: [secret] }, until);
}

function Bar({ average, par, longest }: Record<"average" | "par" | "longest", number>) {
  const at = (attempts: number) => `${(100 * attempts) / longest}%`;
  return (
    <span class="bar">
      <svg aria-hidden="true">
        <rect width={at(average)} height="100%" rx={4} />
        {par > 0 && <line x1={at(par)} x2={at(par)} y1="-30%" y2="130%" />}
      </svg>
      <b>{average.toFixed(2)}</b>
    </span>
  );
}

function describeTrend(months: Totals[]): string {
  const { say } = words();
  const trend = trendOf(months);
  if (!trend) return say.tooFewForTrend(ENOUGH_GAMES);
  const [from, to] = [monthText(trend.from), monthText(trend.to)];
  if (!trend.isComparable) return say.notComparable(from, to);
  if (trend.mayBeLuck) return say.noClearTrend(from, to);
  const describe = trend.change < 0 ? say.fewerAttempts : say.moreAttempts;
  return describe(Math.abs(trend.change).toFixed(1), from, to);
}
