import type { JSX } from "preact";
import { Tabs } from "../../components/tabs";
import { address } from "../../game/address";
import { HISTORY_HASH, PROFILE_HASH, PROGRESS_HASH } from "../../game/links";
import { words } from "../../text/language";

export function RecordTabs(): JSX.Element {
  const { labels } = words();
  return (
    <Tabs
      label={labels.stats}
      current={`#${address.value.partOfRecord}`}
      tabs={[
        [PROFILE_HASH, labels.overview],
        [HISTORY_HASH, labels.history],
        [PROGRESS_HASH, labels.progress],
      ]}
    />
  );
}
