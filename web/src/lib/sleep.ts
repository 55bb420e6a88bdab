import { assetUrl } from "./assets";

let timer: Worker | undefined;

/**
 * Chromium runs a hidden tab's timers as seldom as once a minute, but not a worker's. The page's own
 * timer is set too, since a server of a newer release refuses the worker's file.
 */
export function sleep(milliseconds: number): Promise<void> {
  return new Promise((wake) => {
    setTimeout(wake, milliseconds);
    if (!document.hidden) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => wake(port1.close());
    timer ??= new Worker(assetUrl("timer.js"));
    timer.postMessage(milliseconds, [port2]);
  });
}
