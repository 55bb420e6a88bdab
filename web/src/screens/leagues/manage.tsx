// What is seldom needed: leaving a league, and all that only its host can do.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import * as api from "../../api/leagues";
import type { Row, Schemas } from "../../api/types";
import { Button } from "../../components/buttons";
import { AskingButton, type Closable, DialogButton, Question } from "../../components/dialog";
import { TextField, Toggle } from "../../components/form";
import { type Task, TaskStatus, useTask } from "../../components/task";
import { watchIfStillHere } from "../../game/address";
import { NEW_LEAGUE_HASH } from "../../game/links";
import { downloadFrom } from "../../lib/download";
import { refreshProfile } from "../../player/profile";
import { forgetHostedLeague, hostedLeagues } from "../../storage/leagues";
import { isolated } from "../../text/compose";
import { words } from "../../text/language";
import { EditDialog } from "./edit-dialog";
import { leagueNameProblem } from "./joining";
import type { LeagueProps, LiveLeague } from "./live-league";
import { MemberDialog } from "./member";
import { type Schedule, ScheduleFields, scheduleProblem } from "./schedule";

export function ManageCard(props: LeagueProps & { offersLock: boolean }): JSX.Element | null {
  const { labels } = words();
  const { live, league } = props;
  const [task, { member }, row] = [useTask(), league, live.ownRow];
  if (!live.hostKey && !member) return null;
  return (
    <section class="card manage">
      {live.hostKey && (
        <div class="buttons">
          {props.offersLock && <LockButton live={live} league={league} task={task} />}
          <Button label="downloadCsv" onPress={() => downloadFrom(api.tableCsvUrl(league))} />
          <DialogButton
            label="renameLeague"
            dialog={(close) => <RenameDialog live={live} league={league} onClose={close} />}
          />
          {!league.closed && league.kind === "series" && (
            <DialogButton
              label="schedule"
              dialog={(close) => <ScheduleDialog league={league} live={live} onClose={close} />}
            />
          )}
          {!league.closed && (
            <AskingButton
              label="closeLeague"
              question={labels.closeLeagueQuestion}
              caution="closeLeagueCaution"
              onYes={() => task.run(() => change(live, { closed: true }))}
            />
          )}
          <AskingButton
            label="deleteLeague"
            question={labels.deleteLeagueQuestion}
            onYes={() => task.run(() => deleteLeague(live))}
          />
        </div>
      )}
      {member && row && (
        <DialogButton
          label="renameOwnRow"
          class="minor"
          dialog={(close) => <MemberDialog live={live} league={league} row={row} onClose={close} />}
        />
      )}
      {member && (
        <AskingButton
          label="leaveLeague"
          class="minor"
          question={labels.leaveLeagueQuestion}
          caution={
            league.closed
              ? "leaveClosedCaution"
              : league.locked
                ? "leaveLockedCaution"
                : "leaveLeagueCaution"
          }
          onYes={() => task.run(() => leave(live, member))}
        />
      )}
      <TaskStatus task={task} />
    </section>
  );
}

export const LockButton = ({ live, league, task }: LeagueProps & { task: Task }) =>
  !league.closed && (
    <Button
      label={league.locked ? "unlock" : "lock"}
      onPress={() => task.run(() => change(live, { locked: !league.locked }))}
    />
  );

export function RemovalQuestion(
  props: LeagueProps & Closable & { row: Row; task: Task },
): JSX.Element {
  const { live, league, row, task } = props;
  const locksToo = useSignal(false);
  async function remove(): Promise<void> {
    // The lock comes first, so that there is no moment in which to join again.
    if (locksToo.value) await api.changeLeague(live.code, live.hostKey, { locked: true });
    await api.removeMember(live.code, row.member, live.hostKey);
    await live.read();
  }
  return (
    <Question
      question={words().say.removeMemberQuestion(isolated(row.name))}
      caution={league.closed ? "removalFromFinal" : "removalKeepsResults"}
      yes="remove"
      onYes={() => task.run(remove)}
      onClose={props.onClose}
    >
      {!league.locked && !league.closed && <Toggle label="lockLeagueToo" isOn={locksToo} />}
    </Question>
  );
}

function RenameDialog({ live, league, onClose }: LeagueProps & Closable): JSX.Element {
  const name = useSignal(league.name);
  return (
    <EditDialog
      title="renameLeague"
      objection={() => leagueNameProblem(name.value)}
      save={() => change(live, { name: name.value })}
      onClose={onClose}
    >
      <TextField label="leagueName" text={name} />
    </EditDialog>
  );
}

function ScheduleDialog({ live, league, onClose }: LeagueProps & Closable): JSX.Element {
  const changes = useSignal<Schedule>({});
  return (
    <EditDialog
      title="schedule"
      objection={() => scheduleProblem(changes.value, league)}
      save={() => change(live, changes.value)}
      onClose={onClose}
    >
      <ScheduleFields changes={changes} now={league} />
    </EditDialog>
  );
}

async function change(live: LiveLeague, wanted: Schemas["LeagueChange"]): Promise<void> {
  const { code, name } = await api.changeLeague(live.code, live.hostKey, wanted);
  hostedLeagues.update((all) => all.map((it) => (it.code === code ? { ...it, name } : it)));
  refreshProfile();
  await live.read();
}

async function leave(live: LiveLeague, member: number): Promise<void> {
  await api.removeMember(live.code, member);
  refreshProfile();
  await live.read();
}

async function deleteLeague({ code, hostKey }: LiveLeague): Promise<void> {
  const isStillHere = watchIfStillHere();
  await api.deleteLeague(code, hostKey);
  forgetHostedLeague(code);
  if (isStillHere()) location.replace(NEW_LEAGUE_HASH);
}
