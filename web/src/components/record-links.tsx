// The two links to a record. Both hold their secret in the fragment, which a browser sends to no server.

import type { JSX } from "preact";
import { makeDeviceToken } from "../api/players";
import { isPageLocal, pageUrl } from "../game/links";
import { inOwnBrowser } from "../lib/chat-browser";
import { download } from "../lib/download";
import { profile } from "../player/profile";
import { player } from "../storage/player";
import type { Label } from "../text/en";
import { explain, words } from "../text/language";
import { Button } from "./buttons";
import { type Closable, Dialog } from "./dialog";
import { QrCode } from "./qr-code";
import { useReading } from "./reading";
import { LinkField, LocalLinkWarning, Sharing } from "./sharing";

const linkWith = (fields: Record<string, string>): string =>
  `${profile.value?.public_url ?? pageUrl()}#${new URLSearchParams(fields)}`;

const WarningIfLocal = (): JSX.Element | false =>
  !profile.value?.public_url && isPageLocal() && <LocalLinkWarning />;

/** A link that is good once, and so does no harm in a browser's history. */
export const DeviceLink = (props: Closable): JSX.Element => (
  <TokenDialog
    {...props}
    title="addDevice"
    intro="linkIsGoodOnce"
    way={(url) => <QrCode url={url} />}
  />
);

/** The same link, for the way from a chat app's browser to the phone's. It can lead on to a `league`. */
export function CarryOver(props: Closable & { league?: string }): JSX.Element {
  function way(url: string): JSX.Element | null {
    const outside = inOwnBrowser(url);
    return outside ? (
      <a href={outside} class="primary">
        {words().labels.openInOwnBrowser}
      </a>
    ) : null;
  }
  return <TokenDialog {...props} title="carryOver" intro="openInUsualBrowser" way={way} />;
}

function TokenDialog(
  props: Closable & {
    title: Label;
    intro: Label;
    league?: string;
    way: (url: string) => JSX.Element | null;
  },
): JSX.Element {
  const { title, intro, league, way, onClose } = props;
  const { labels } = words();
  const { value: made, error, retry } = useReading(makeDeviceToken);
  const url = made && linkWith({ device: made.token, ...(league && { league }) });
  return (
    <Dialog title={labels[title]} onClose={onClose}>
      <p role="status">{url ? labels[intro] : error ? explain(error) : labels.loading}</p>
      {url && [way(url), <LinkField label="deviceLink" url={url} />, <WarningIfLocal />]}
      <div class="buttons">
        {error && <Button label="tryAgain" onPress={retry} />}
        {url && <Sharing label="copyLink" text={() => url} />}
        <Button label="close" autofocus onPress={onClose} />
      </div>
    </Dialog>
  );
}

/** The link that holds the key itself, and works until that is replaced. */
export function LinkToKeep({ onClose }: Closable): JSX.Element {
  const { labels, say } = words();
  const url = linkWith({ player: player.value.key });
  function save(): void {
    const text = [say.recordOf(player.value.name), url, labels.linkIsYou].join("\n\n");
    // Without the byte order mark, some editors garble Korean.
    download("number-baseball-link.txt", "text/plain", `\ufeff${text}\n`);
    onClose();
  }
  return (
    <Dialog title={labels.saveLink} onClose={onClose}>
      <p>{labels.linkIsYou}</p>
      <LinkField label="deviceLink" url={url} />
      <WarningIfLocal />
      <div class="buttons">
        <Button label="saveAsFile" class="primary" onPress={save} />
        <Sharing label="copyLink" text={() => url}>
          <Button label="close" autofocus onPress={onClose} />
        </Sharing>
      </div>
    </Dialog>
  );
}
