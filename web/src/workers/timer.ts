// A timer that Chromium does not slow down in a hidden tab. `lib/sleep.ts` uses it.

declare const self: DedicatedWorkerGlobalScope;

self.addEventListener("message", ({ data: milliseconds, ports: [port] }) =>
  setTimeout(() => port?.postMessage(null), milliseconds),
);
