import { signal } from "@preact/signals";
import type { JSX } from "preact";

const latest = signal({ text: "" });

/** Has a screen reader say something that the page shows in another way. */
export function announce(text: string): void {
  latest.value = { text };
}

/** Each announcement is a new node, which is read out even if it says the same as the last. */
export const Announcer = (): JSX.Element => (
  <p id="announcer" class="unseen" role="status">
    <span key={latest.value}>{latest.value.text}</span>
  </p>
);
