// What can be done with one row: renaming it, and handing it over to a member who has lost their key.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { offerHandover, renameMember } from "../../api/leagues";
import { asApiError } from "../../api/request";
import type { Row } from "../../api/types";
import { Button, SubmitButton } from "../../components/buttons";
import { type Closable, Dialog } from "../../components/dialog";
import { Form, TextField } from "../../components/form";
import { linkOf } from "../../components/invitation";
import { QrCode } from "../../components/qr-code";
import { LinkField, LocalLinkWarning, Sharing } from "../../components/sharing";
import { TaskStatus, useTask } from "../../components/task";
import { nameError, refusal } from "../../game/checks";
import { isPageLocal } from "../../game/links";
import { isolated } from "../../text/compose";
import { words } from "../../text/language";
import type { LeagueProps } from "./live-league";

type Props = LeagueProps & Closable & { row: Row };

export function MemberDialog(props: Props): JSX.Element {
  const { labels, say } = words();
  const { live, league, row, onClose } = props;
  const [task, name, url] = [useTask(), useSignal(row.name), useSignal("")];
  async function rename(): Promise<void> {
    await renameMember(live.code, row.member, live.hostKey, name.value).catch((error) => {
      throw asApiError(error).code === "name_taken" ? refusal("row_name_taken") : error;
    });
    await live.read();
    onClose();
  }
  async function handOver(): Promise<void> {
    const { token } = await offerHandover(live.code, row.member, live.hostKey);
    url.value = `${linkOf({ kind: "league", to: league })}&member=${row.member}&handover=${token}`;
  }
  if (url.value)
    return (
      <Dialog title={say.handoverFor(isolated(row.name))} onClose={onClose}>
        <HandoverLink {...props} url={url.value} />
      </Dialog>
    );
  return (
    <Dialog
      title={row.you ? labels.renameOwnRow : say.manageMember(isolated(row.name))}
      onClose={onClose}
    >
      <Form problem={task.problem} onSubmit={() => task.runUnless(nameError(name.value), rename)}>
        <TextField label="nameInLeague" text={name} />
        <TaskStatus task={task} />
        <div class="buttons">
          {/* On a phone, the focus in the field would bring the keyboard up over the other choice. */}
          <Button label="cancel" autofocus={!row.you} onPress={onClose} />
          <SubmitButton label="saveName" />
        </div>
      </Form>
      {!row.you && [
        <p class="muted">{labels.handoverIntro}</p>,
        <Button label="handOver" onPress={() => task.run(handOver)} />,
      ]}
    </Dialog>
  );
}

function HandoverLink({ league, url, onClose }: Props & { url: string }): JSX.Element {
  const { labels } = words();
  // The button that had the focus has just gone.
  useLayoutEffect(() => document.querySelector<HTMLElement>("dialog [autofocus]")?.focus(), []);
  return (
    <>
      <p>{labels.handoverIsGoodOnce}</p>
      <QrCode url={url} />
      <LinkField label="handoverLink" url={url} />
      {!league.link && isPageLocal() && <LocalLinkWarning />}
      <div class="buttons">
        <Sharing label="copyLink" text={() => url}>
          <Button label="close" autofocus onPress={onClose} />
        </Sharing>
      </div>
    </>
  );
}
