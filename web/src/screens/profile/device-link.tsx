import type { JSX } from "preact";
import { Button } from "../../components/buttons";
import { type Closable, Dialog } from "../../components/dialog";
import { QrCode } from "../../components/qr-code";
import { LinkField, LocalLinkWarning, Sharing } from "../../components/sharing";
import { isPageLocal, pageUrl } from "../../game/links";
import { profile } from "../../player/profile";
import { player } from "../../storage/player";
import { words } from "../../text/language";

/** The key goes in the fragment, which a browser sends to no server. */
export function DeviceLink({ onClose }: Closable): JSX.Element {
  const { labels } = words();
  const publicUrl = profile.value?.public_url;
  const url = `${publicUrl ?? pageUrl()}#player=${player.value.key}`;
  return (
    <Dialog title={labels.addDevice} onClose={onClose}>
      <p>{labels.linkIsYou}</p>
      <QrCode url={url} />
      <LinkField label="deviceLink" url={url} />
      {!publicUrl && isPageLocal() && <LocalLinkWarning />}
      <div class="buttons">
        <Sharing label="copyLink" text={() => url}>
          <Button label="close" autofocus onPress={onClose} />
        </Sharing>
      </div>
    </Dialog>
  );
}
