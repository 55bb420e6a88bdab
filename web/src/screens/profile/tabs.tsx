import type { JSX } from "preact";
import { address } from "../../game/address";
import { HISTORY_HASH, PROFILE_HASH, PROGRESS_HASH } from "../../game/links";
import { words } from "../../text/language";

export function RecordTabs(): JSX.Element {
  const { labels } = words();
  const tab = (href: string, text: string) => (
    <a href={href} aria-current={href === `#${address.value.partOfRecord}` ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <nav class="tabs wide" aria-label={labels.stats}>
      {tab(PROFILE_HASH, labels.overview)}
      {tab(HISTORY_HASH, labels.history)}
      {tab(PROGRESS_HASH, labels.progress)}
    </nav>
  );
}
