// Every result that the server keeps, a page at a time.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { findResults, getResults, type Kind } from "../../api/history";
import { Button } from "../../components/buttons";
import { Paged } from "../../components/paged";
import { TaskStatus, useTask } from "../../components/task";
import { HOME, useArrival } from "../../lib/focus";
import type { Label } from "../../text/en";
import { words } from "../../text/language";
import { PastGames } from "./games";
import { downloadResults } from "./results-csv";
import { RecordTabs } from "./tabs";

const KINDS: Record<Kind, Label> = {
  solo: "soloGame",
  daily: "dailyPuzzle",
  practice: "practice",
  computer: "computer",
  duel: "duel",
  race: "race",
  league: "league",
};

export function History(): JSX.Element {
  const { labels } = words();
  const [kind, task] = [useSignal<Kind | "">(""), useTask()];
  useArrival();
  return (
    <div class="view">
      <RecordTabs />
      <section class="card wide">
        <div class="heading">
          <h2 {...HOME}>{labels.history}</h2>
          <select
            aria-label={labels.kindOfGame}
            value={kind.value}
            onInput={({ currentTarget }) => (kind.value = currentTarget.value as Kind | "")}
          >
            <option value="">{labels.everyKind}</option>
            {Object.entries(KINDS).map(([value, label]) => (
              <option value={value}>{labels[label]}</option>
            ))}
          </select>
        </div>
        <p class="fine">{labels.historyHelp}</p>
        <div class="buttons">
          <Button
            label="downloadHistory"
            onPress={() => task.run(() => findResults().then(downloadResults))}
          />
        </div>
        <TaskStatus task={task} />
        <Results key={kind.value} kind={kind.value || undefined} />
      </section>
    </div>
  );
}

function Results({ kind }: { kind?: Kind }): JSX.Element {
  const load = (before?: string) =>
    getResults({ kind, before }).then(({ results, next }) => ({ items: results, next }));
  return <Paged load={load} draw={(results) => <PastGames results={results} />} />;
}
