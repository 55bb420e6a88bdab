// A series' start and deadline, which the host gives in their own time zone.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { serverNow } from "../../api/server-clock";
import type { League } from "../../api/types";
import { Field } from "../../components/form";
import { useOwned } from "../../lib/hooks";
import type { Label } from "../../text/en";
import { words } from "../../text/language";

/** A time that is absent is left as it is, and `null` removes one. */
export type Schedule = Pick<League, "opens_at" | "closes_at">;

export const isBeforeStart = ({ opens_at }: League): boolean =>
  Boolean(opens_at && serverNow() < Date.parse(opens_at));

/** `changes` gets the times that the host has edited. */
export function ScheduleFields(props: { changes: Signal<Schedule>; now?: Schedule }): JSX.Element {
  const { changes, now } = props;
  // Writing a field again would wipe what is half typed, so each gets only its first text.
  const first = useOwned(() => ({ ...now, ...changes.peek() }));
  const field = (label: Label, name: keyof Schedule) => (
    <Field label={label}>
      <input
        type="datetime-local"
        max="9999-12-30T23:59"
        defaultValue={asLocalText(first[name])}
        onInput={({ currentTarget }) =>
          (changes.value = { ...changes.value, [name]: timestampOf(currentTarget) })
        }
      />
    </Field>
  );
  return (
    <>
      {field("opensAt", "opens_at")}
      {field("closesAt", "closes_at")}
      <p class="fine">{words().say.timesAreIn(Intl.DateTimeFormat().resolvedOptions().timeZone)}</p>
    </>
  );
}

export function scheduleProblem(changes: Schedule, now?: Schedule): Label | null {
  // A field that is half filled in has no value and sends no event, so only the browser knows of it.
  if (document.querySelector("input[type=datetime-local]:invalid")) return "halfATime";
  const { opens_at, closes_at } = { ...now, ...changes };
  const earliest = Math.max(serverNow(), opens_at ? Date.parse(opens_at) : 0);
  return closes_at && Date.parse(closes_at) <= earliest ? "badDeadline" : null;
}

/** JavaScript reads a date and a time without an offset as local. */
const timestampOf = ({ value, validity }: HTMLInputElement): string | null =>
  value && validity.valid ? new Date(value).toISOString() : null;

function asLocalText(timestamp?: string | null): string {
  if (!timestamp) return "";
  const time = new Date(timestamp);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, "2027-03-02T09:00".length);
}
