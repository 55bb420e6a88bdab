import type { JSX } from "preact";
import { addMonths } from "../game/calendar";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { monthText } from "../text/time";

/** Pages through the months from `first` to `last`. */
export function MonthBar(props: {
  month: string;
  first: string;
  last: string;
  onTurn: (month: string) => void;
}): JSX.Element {
  const { month, first, last, onTurn } = props;
  const arrow = (face: string, label: Label, step: number, disabled: boolean) => (
    <button
      type="button"
      aria-label={words().labels[label]}
      disabled={disabled}
      onClick={() => onTurn(addMonths(month, step))}
    >
      {face}
    </button>
  );
  return (
    <div class="month-bar">
      {arrow("‹", "monthBefore", -1, month <= first)}
      <h3 aria-live="polite">{monthText(month)}</h3>
      {arrow("›", "monthAfter", 1, month >= last)}
    </div>
  );
}
