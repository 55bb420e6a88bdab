import { address, HELPER_HASH } from "../game/address.js";
import { byId, find } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { language, words } from "../text/language.js";

/** Shows the game or the helper, and a link to the other. */
export function mountNavigation() {
  const link = find("#other-view", HTMLAnchorElement);
  let gameHash = "#";
  watch([address, language], () => {
    const { labels } = words();
    const { helper } = address.value;
    if (!helper) gameHash = location.hash || "#";
    byId("game-view").hidden = helper;
    byId("helper-view").hidden = !helper;
    link.href = helper ? gameHash : HELPER_HASH;
    link.textContent = helper ? labels.toGame : labels.toHelper;
  });
}
