import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Rules } from "../api/types";
import { today } from "../game/calendar";
import { sum } from "../lib/lists";
import { useSampled } from "../lib/hooks";
import { playedDays, soloTallies, streaks } from "../player/record";
import { player } from "../storage/player";
import { asTally, keyOf, rulesOfKey } from "../storage/tallies";
import type { Label } from "../text/en";
import { words } from "../text/language";

const Figures = (figures: Partial<Record<Label, string | number>>): JSX.Element => (
  <dl class="figures">
    {Object.entries(figures).map(([label, value]) => (
      <div>
        <dt>{words().labels[label as Label]}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** A bar for the wins in 1 attempt, in 2, and so on. */
export function Histogram(props: {
  wins: number[];
  /** The last bar holds all longer games too. */
  lastIsOpen?: boolean;
  /** The number of attempts whose bar stands out. */
  own?: number;
}): JSX.Element {
  const { labels, say } = words();
  const most = Math.max(1, ...props.wins);
  const bars = props.wins.map((wins, index) => {
    const attempts = index + 1;
    const label = `${attempts}${props.lastIsOpen && attempts === props.wins.length ? "+" : ""}`;
    const height = (100 * wins) / most;
    const look = props.own && props.own !== attempts ? "others" : "";
    return (
      <div role="img" aria-label={say.histogramBar(label, wins)} class={look}>
        <b>{wins || ""}</b>
        <svg>
          <rect y={`${100 - height}%`} width="100%" height={`${height}%`} />
        </svg>
        <span>{label}</span>
      </div>
    );
  });
  return (
    <figure>
      <figcaption class="fine">{labels.histogram}</figcaption>
      <div class="histogram">{bars}</div>
    </figure>
  );
}

export const RuleSetSelect = (props: {
  ruleSets: string[];
  shown: string;
  onChoose: (ruleSet: string) => void;
}): JSX.Element => (
  <select
    aria-label={words().labels.ruleSet}
    value={props.shown}
    onInput={({ currentTarget }) => props.onChoose(currentTarget.value)}
  >
    {props.ruleSets.map((key) => (
      <option value={key}>{words().say.rules(rulesOfKey(key))}</option>
    ))}
  </select>
);

/** It shows the `usual` rule set until the player chooses another. */
export function StatsCard({ title, usual }: { title: Label; usual: Rules }): JSX.Element {
  const { labels } = words();
  const chosen = useSignal("");
  const ruleSets = [...new Set([...Object.keys(soloTallies.value), keyOf(usual)])].sort();
  const shown = ruleSets.includes(chosen.value) ? chosen.value : keyOf(usual);
  const { played, attempts, best, histogram } = asTally(soloTallies.value[shown]);
  const won = sum(histogram);
  const average = won > 0 ? (attempts / won).toFixed(1) : "–";
  return (
    <section class="card">
      <div class="heading">
        <h2>{labels[title]}</h2>
        <RuleSetSelect ruleSets={ruleSets} shown={shown} onChoose={(it) => (chosen.value = it)} />
      </div>
      <Figures played={played} won={won} average={average} best={best ?? "–"} />
      <Histogram wins={histogram} lastIsOpen />
      <p class="fine">{player.value.key ? labels.playerStatsHelp : labels.statsHelp}</p>
    </section>
  );
}

export function StreakFigures(): JSX.Element {
  const played = playedDays.value;
  const won = played.filter(({ attempts }) => attempts > 0);
  const { current, longest } = streaks(useSampled(1000, today));
  return <Figures played={played.length} won={won.length} streak={current} bestStreak={longest} />;
}
