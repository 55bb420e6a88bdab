import type { JSX } from "preact";
import { FoldedQrCode } from "../../components/qr-code";
import { LinkField, LocalLinkWarning, Sharing } from "../../components/sharing";
import { isLocal, isPageLocal, pageUrl } from "../../game/links";
import { words } from "../../text/language";
import { type Riddle, riddleHash } from "./link";

export function ShareCard({ riddle }: { riddle: Riddle }): JSX.Element {
  const { labels } = words();
  const url = sharedPageUrl() + riddleHash(riddle);
  return (
    <section class="card invite">
      <h2>{labels.shareRiddle}</h2>
      <LinkField label="riddleLink" url={url} />
      <div class="buttons">
        <Sharing label="copyLink" text={() => url} />
      </div>
      <FoldedQrCode url={url} />
      {isLocal(new URL(url).hostname) && <LocalLinkWarning />}
    </section>
  );
}

/** No reply about a riddle has a link. The page knows `--public-url` from its preview picture's address. */
function sharedPageUrl(): string {
  const preview = document.querySelector<HTMLMetaElement>("[property='og:image']")?.content ?? "";
  return isPageLocal() && preview.startsWith("http") ? new URL("..", preview).href : pageUrl();
}
