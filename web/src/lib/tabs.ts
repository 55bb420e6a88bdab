/**
 * A channel to this page's other tabs. With cookies blocked Firefox refuses to make one, and each
 * tab is then on its own.
 */
export function channelToOtherTabs(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
