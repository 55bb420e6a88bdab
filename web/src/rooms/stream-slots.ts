// A browser opens at most six HTTP/1.1 connections to a host, for all its tabs together, and a
// stream holds one. So only the tabs that were used last keep a stream, and the others poll.

import { channelToOtherTabs } from "../lib/tabs";

const MAX_STREAMS = 3;
const tabs = channelToOtherTabs("number-baseball.streams");
const thisTab = Math.random();

/** The slot is aborted with `until`, or once enough other tabs have claimed one. */
export function claimStreamSlot(until: AbortSignal): AbortSignal {
  const slot = new AbortController();
  const laterTabs = new Set();
  const noteClaim = ({ data: tab }: MessageEvent) =>
    laterTabs.add(tab).size >= MAX_STREAMS && slot.abort();
  until.addEventListener("abort", () => slot.abort(), { signal: slot.signal });
  tabs?.addEventListener("message", noteClaim, { signal: slot.signal });
  tabs?.postMessage(thisTab);
  return slot.signal;
}
