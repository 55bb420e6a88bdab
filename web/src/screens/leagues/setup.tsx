import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { createLeague, joinLeague } from "../../api/leagues";
import { hasSkillPoints, SERIES } from "../../api/limits";
import { asApiError } from "../../api/request";
import type { Options, Schemas } from "../../api/types";
import { SubmitButton } from "../../components/buttons";
import { CodeBox } from "../../components/code-box";
import { LeagueList } from "../../components/entries";
import {
  Choices,
  Form,
  NameField,
  NumberField,
  TextField,
  Toggle,
  usePlayerName,
} from "../../components/form";
import { FoldedOptions, hasBadLimit, OptionFields } from "../../components/option-fields";
import { TaskStatus, useTask } from "../../components/task";
import { nameError } from "../../game/checks";
import { leagueHash } from "../../game/links";
import { lifetime } from "../../lib/effects";
import { HOME } from "../../lib/focus";
import { useOwned } from "../../lib/hooks";
import { withRecord } from "../../player/signing";
import { keepHostedLeague } from "../../storage/leagues";
import { isSignedIn } from "../../storage/player";
import { settings } from "../../storage/settings";
import { type Problem, words } from "../../text/language";
import { leagueNameProblem } from "./joining";
import { type Schedule, ScheduleFields, scheduleProblem } from "./schedule";

export const Setup = (): JSX.Element => (
  <div class="stack narrow">
    <LeagueList />
    <section class="card">
      <h2 {...HOME}>{words().labels.newLeague}</h2>
      <LeagueForm />
    </section>
    <section class="card">
      <CodeBox />
    </section>
  </div>
);

function LeagueForm(): JSX.Element {
  const { labels } = words();
  const [task, stay] = [useTask(), useOwned(lifetime)];
  const kind = useSignal<Schemas["LeagueKind"]>("daily");
  const [title, name, hostsOnly] = [useSignal(""), usePlayerName(), useSignal(false)];
  const rounds = useSignal<number | null>(SERIES.usualRounds);
  const options = useSignal<Options>({
    ...settings.value.options,
    max_attempts: SERIES.usualAttempts,
  });
  const [rankBy, schedule] = [useSignal<Schemas["RankBy"]>("points"), useSignal<Schedule>({})];
  const isSeries = kind.value === "series";
  const plays = !isSeries || !hostsOnly.value;
  const needsName = plays || !isSignedIn();

  function objection(): Problem | null {
    if (leagueNameProblem(title.value)) return "badLeagueName";
    if (isSeries && !rounds.value) return "badRounds";
    if (isSeries && hasBadLimit(options.value)) return "badRoomAttempts";
    if (isSeries && rankBy.value === "skill" && !hasSkillPoints(options.value))
      return "noSkillUnderRules";
    return (
      (isSeries && scheduleProblem(schedule.value)) || (needsName ? nameError(name.value) : null)
    );
  }
  async function makeLeague(): Promise<void> {
    const series = isSeries && {
      kind: kind.value,
      rounds: rounds.value,
      rank_by: rankBy.value,
      ...options.value,
      ...schedule.value,
    };
    const [request, playerName] = [{ name: title.value, ...series }, name.value];
    let code = "";
    await withRecord(playerName, async (key) => {
      const league = await createLeague(key, request);
      code = league.code;
      keepHostedLeague({ code, name: league.name, hostKey: league.host_key });
      // The league exists now. If this fails, its page offers to join.
      if (plays) await joinLeague(key, code, { name: playerName }).catch(asApiError);
    });
    if (!stay.aborted) location.replace(leagueHash(code));
  }
  return (
    <Form
      noValidate
      problem={task.problem}
      onSubmit={() => task.runUnless(objection(), makeLeague)}
    >
      <Choices
        label="leagueKind"
        choices={[
          ["daily", labels.dailyLeague],
          ["series", labels.series],
        ]}
        chosen={kind.value}
        onChoose={(chosen) => (kind.value = chosen)}
      />
      <p class="muted">{isSeries ? labels.seriesIntro : labels.dailyLeagueIntro}</p>
      <TextField label="leagueName" text={title} />
      {isSeries && (
        <div class="fields">
          <NumberField
            label="numberOfRounds"
            value={rounds.value}
            onValue={(count) => (rounds.value = count)}
            most={SERIES.mostRounds}
            required
          />
          <Choices
            label="rankBy"
            choices={[
              ["points", labels.byPoints],
              ["skill", labels.bySkill],
            ]}
            chosen={rankBy.value}
            onChoose={(chosen) => (rankBy.value = chosen)}
          />
          <FoldedOptions chosen={options.value}>
            <div class="fields">
              <OptionFields options={options} withOthers />
            </div>
          </FoldedOptions>
          <details>
            <summary data-text="schedule">{labels.schedule}</summary>
            <div class="fields">
              <ScheduleFields changes={schedule} />
            </div>
          </details>
          <Toggle label="hostOnly" isOn={hostsOnly} />
        </div>
      )}
      {needsName && <NameField label="ownName" text={name} />}
      {!isSignedIn() && <p class="fine">{labels.hostingMakesRecord}</p>}
      <TaskStatus task={task} />
      <SubmitButton label="makeLeague" />
    </Form>
  );
}
