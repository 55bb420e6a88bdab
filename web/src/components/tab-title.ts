// The tab's title and icon, which can call a player who is looking elsewhere.

import { effect, signal } from "@preact/signals";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { assetUrl } from "../lib/assets";

const CALLING_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="#d2382c"/><path d="M16 7v11m0 6v1" stroke="#fff" stroke-width="4" stroke-linecap="round"/></svg>',
)}`;

/** What the player is wanted for. Each room has its own call, and the latest is shown. */
const calls = signal<{ reason: Label }[]>([]);

/** Returns the function that ends the call. */
export function callInTab(reason: Label): () => void {
  const call = { reason };
  calls.value = [...calls.peek(), call];
  return () => (calls.value = calls.peek().filter((other) => other !== call));
}

export function keepTabTitle(): void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  effect(() => {
    const { labels } = words();
    const call = calls.value.at(-1);
    const iconUrl = call ? CALLING_ICON : assetUrl("icon.svg");
    document.title = call ? `🔔 ${labels[call.reason]} · ${labels.title}` : labels.title;
    if (icon && icon.href !== iconUrl) icon.href = iconUrl;
  });
}
