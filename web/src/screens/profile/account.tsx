// What a player seldom needs: a new name or key, their data, and the two ways to leave.

import type { JSX } from "preact";
import { findResults, getProgress } from "../../api/history";
import { replaceKey } from "../../api/new-key";
import * as api from "../../api/players";
import { Button } from "../../components/buttons";
import {
  AskingButton,
  type Closable,
  Dialog,
  DialogButton,
  useDialog,
} from "../../components/dialog";
import { NameForm } from "../../components/name-form";
import { LinkToKeep } from "../../components/record-links";
import { SignOutButton } from "../../components/signing";
import { TaskStatus, useTask } from "../../components/task";
import { download } from "../../lib/download";
import { refreshProfile } from "../../player/profile";
import { deleteRecord } from "../../player/signing";
import { player } from "../../storage/player";
import { rememberName } from "../../storage/rooms";
import { words } from "../../text/language";

export function AccountCard(): JSX.Element {
  const { labels } = words();
  const task = useTask();
  const [showNewLink, newLink] = useDialog((close) => <LinkToKeep onClose={close} />);
  const run = (work: (key: string) => Promise<void>) => () => task.run(() => withKey(work));
  return (
    <section class="card wide">
      <h2>{labels.account}</h2>
      <div class="buttons">
        <DialogButton label="rename" dialog={(close) => <RenameDialog onClose={close} />} />
        <Button label="downloadData" onPress={run(downloadRecord)} />
        <AskingButton
          label="replaceKey"
          question={labels.replaceKeyQuestion}
          caution="replaceKeyCaution"
          onYes={() => task.run(() => replaceKey().then(refreshProfile).then(showNewLink))}
        />
        <SignOutButton />
        <AskingButton
          label="deletePlayer"
          question={labels.deletePlayerQuestion}
          caution="deletePlayerCaution"
          onYes={run(deleteRecord)}
        />
      </div>
      <TaskStatus task={task} />
      {newLink}
    </section>
  );
}

function RenameDialog({ onClose }: Closable): JSX.Element {
  const rename = (name: string) =>
    withKey(async (key) => {
      rememberName((await api.rename(key, name)).name);
      await refreshProfile();
      onClose();
    });
  return (
    <Dialog title={words().labels.rename} onClose={onClose}>
      <NameForm submit="saveName" send={rename} />
      <Button label="cancel" onPress={onClose} />
    </Dialog>
  );
}

/** A key that the server refuses is no error here: the screen changes, and says why. */
function withKey(work: (key: string) => Promise<void>): Promise<void> {
  const { key } = player.value;
  return work(key).catch((error) => {
    if (!api.noteIfLost(key, error)) throw error;
  });
}

async function downloadRecord(key: string): Promise<void> {
  const [profile, results, progress] = await Promise.all([
    api.getProfile(key),
    findResults(),
    getProgress(),
  ]);
  const json = JSON.stringify({ ...profile, results, progress }, null, 2);
  download("number-baseball-record.json", "application/json", json);
}
