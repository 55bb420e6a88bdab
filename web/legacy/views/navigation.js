import { address, HELPER_HASH } from "../game/address.js";
import { find } from "../lib/dom.js";
import { watch, WHOLE_VISIT } from "../lib/observable.js";
import { lastGame } from "../storage/last-game.js";
import { language, words } from "../text/language.js";

/** The link from the solo game to the helper, and from everywhere else back to that game. */
export function mountNavigation() {
  const link = find("#other-view", HTMLAnchorElement);
  watch(WHOLE_VISIT, [address, lastGame, language], () => {
    const { labels } = words();
    const elsewhere = address.value.screen !== "game";
    link.href = elsewhere ? lastGame.value.hash || "#" : HELPER_HASH;
    link.textContent = elsewhere ? labels.toGame : labels.toHelper;
    for (const mode of document.querySelectorAll("nav a")) {
      if (mode.getAttribute("href") === location.hash) mode.setAttribute("aria-current", "page");
      else mode.removeAttribute("aria-current");
    }
  });
}
