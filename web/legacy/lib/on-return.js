/**
 * Calls `wake` whenever the player or the network comes back.
 * @type {(signal: AbortSignal, wake: () => void) => void}
 */
export function onReturn(signal, wake) {
  window.addEventListener("focus", wake, { signal });
  window.addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
}
