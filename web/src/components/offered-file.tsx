import type { JSX } from "preact";
import { offeredFile } from "../lib/download";
import { words } from "../text/language";
import { Button } from "./buttons";
import { Dialog } from "./dialog";
import { Sharing } from "./sharing";

export function OfferedFile(): JSX.Element | null {
  const { labels } = words();
  if (!offeredFile.value) return null;
  const { name, mediaType, text } = offeredFile.value;
  const close = () => (offeredFile.value = null);
  const asFile = { files: [new File([text], name, { type: mediaType })] };
  // Closing the sheet without choosing counts as a failure, and needs no message.
  const shareFile = () => navigator.share(asFile).catch(() => {});
  return (
    <Dialog title={labels.cannotDownload} onClose={close}>
      <p class="muted">{labels.copyInstead}</p>
      <div class="buttons">
        {navigator.canShare?.(asFile) && <Button label="shareFile" onPress={shareFile} />}
        <Sharing label="copyContents" text={() => text.replace(/^\ufeff/, "")}>
          <Button label="close" onPress={close} />
        </Sharing>
      </div>
    </Dialog>
  );
}
