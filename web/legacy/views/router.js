/** @import { ScreenName } from "../game/address.js" */
import { address } from "../game/address.js";
import { find, html } from "../lib/dom.js";
import { mountEach, Observable, WHOLE_VISIT } from "../lib/observable.js";
import { button, worded } from "../text/elements.js";
import { goHome } from "./focus.js";

/** @typedef {() => Promise<{ mount: (signal: AbortSignal) => HTMLElement }>} LoadScreen */

/**
 * Shows the screen that the address names, and unmounts the one before.
 * @param {Record<ScreenName, LoadScreen>} screens
 */
export function mountScreens(screens) {
  const holder = find("#screen", HTMLElement);
  const name = new Observable(address.value.screen);
  address.subscribe(WHOLE_VISIT, () => name.set(address.value.screen));

  let isFirst = true;
  mountEach(WHOLE_VISIT, name, async (wanted, signal) => {
    holder.replaceChildren(worded("p", "loading", { class: "interlude", role: "status" }));
    const screen = await screens[wanted]().catch(() => null);
    if (signal.aborted) return;
    // `reload.js` may reload a page that has shown nothing yet. Later, that is the player's choice.
    if (!screen && isFirst) window.dispatchEvent(new Event("first-screen-missing"));
    isFirst = false;
    holder.replaceChildren(screen ? screen.mount(signal) : missingScreen());
    goHome();
  });
}

/** Either the connection is gone, or the server runs a new release, whose files a reload fetches. */
const missingScreen = () =>
  html(
    "div",
    { class: "interlude" },
    worded("p", "screenMissing", { role: "alert" }),
    button("reload", () => location.reload()),
  );
