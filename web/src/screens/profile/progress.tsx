import type { JSX } from "preact";
import { useArrival } from "../../lib/focus";
import { MonthlyCard } from "./monthly";
import { SkillAndLuckCard } from "./skill-and-luck";
import { RecordTabs } from "./tabs";

export function Progress(): JSX.Element {
  useArrival();
  return (
    <div class="view">
      <RecordTabs />
      <MonthlyCard />
      <SkillAndLuckCard />
    </div>
  );
}
