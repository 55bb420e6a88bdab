// Timers and listeners as signal effects. One that is set up inside `useOwned` stops when its
// component is unmounted. Any other lasts until the page is closed.

import { computed, effect, untracked } from "@preact/signals-core";

export function onDispose(cleanUp: () => void): void {
  effect(() => cleanUp);
}

/** Tells work that is still under way that its owner has gone. */
export function lifetime(): AbortSignal {
  const controller = new AbortController();
  onDispose(() => controller.abort());
  return controller.signal;
}

export function listen(target: EventTarget, type: string, listener: (event: Event) => void): void {
  target.addEventListener(type, listener, { signal: lifetime() });
}

export function every(milliseconds: number, tick: () => void): void {
  const timer = setInterval(tick, milliseconds);
  onDispose(() => clearInterval(timer));
}

/** Calls `wake` whenever the player or the network comes back. */
export function onReturn(wake: () => void): void {
  listen(window, "focus", () => wake());
  listen(window, "online", () => wake());
  listen(document, "visibilitychange", () => document.hidden || wake());
}

/** Calls `start` now and for each new value, with a signal that lasts as long as the value. */
export function forEachValue<T>(
  read: () => T,
  start: (value: T, until: AbortSignal) => void,
): void {
  const value = computed(read);
  effect(() => {
    const [current, controller] = [value.value, new AbortController()];
    untracked(() => start(current, controller.signal));
    return () => controller.abort();
  });
}

/** Calls `react` for each new value, but not for the one that there is now. */
export function onChange<T>(read: () => T, react: (value: T, before: T) => void): void {
  let known = untracked(read);
  forEachValue(read, (value) => {
    const before = known;
    known = value;
    if (value !== before) react(value, before);
  });
}

/** Waits until `holds` is true of the signals that it reads, which it may be already. */
export async function until(holds: () => boolean): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => (stop = effect(() => void (holds() && resolve()))));
  stop();
}

/** Has the browser ask before the page is closed, whenever something would be lost. */
export const askBeforeClosing = (wouldLose: () => boolean): void =>
  listen(window, "beforeunload", (event) => wouldLose() && event.preventDefault());
