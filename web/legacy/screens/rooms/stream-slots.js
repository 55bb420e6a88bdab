// A browser opens at most six HTTP/1.1 connections to a host, for all its tabs together, and a
// stream holds one. So only the tabs that were used last keep a stream, and the others poll.

import { channelToOtherTabs } from "../../lib/tabs.js";

const MAX_STREAMS = 3;
const tabs = channelToOtherTabs("number-baseball.streams");
const thisTab = Math.random();

/**
 * Makes this tab one of those that may keep a stream.
 * @param {AbortSignal} signal
 * @returns {AbortSignal} aborted with `signal`, or once enough other tabs have claimed a slot
 */
export function claimStreamSlot(signal) {
  const slot = new AbortController();
  const untilOver = { signal: slot.signal };
  const laterTabs = new Set();
  signal.addEventListener("abort", () => slot.abort(), untilOver);
  tabs?.addEventListener(
    "message",
    ({ data: tab }) => {
      if (laterTabs.add(tab).size >= MAX_STREAMS) slot.abort();
    },
    untilOver,
  );
  tabs?.postMessage(thisTab);
  return slot.signal;
}
