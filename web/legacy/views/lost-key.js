import { address, PROFILE_HASH } from "../game/address.js";
import { find, html } from "../lib/dom.js";
import { watch, WHOLE_VISIT } from "../lib/observable.js";
import { player } from "../storage/player.js";
import { language, words } from "../text/language.js";

/** Why the server refuses this browser's key. */
export function whyKeyIsLost() {
  const { lost, durable } = player.value;
  if (lost === "replaced") return words().labels.keyReplaced;
  return durable ? words().labels.playerGone : words().labels.serverRestarted;
}

/** This stays, whatever screen is shown, until the player has closed it or has a key again. */
export function mountLostKeyNotice() {
  const reason = html("p", { role: "status" });
  const [restore, close] = [
    html("a", { href: PROFILE_HASH }),
    html("button", { type: "button", class: "minor" }),
  ];
  close.addEventListener("click", () => player.update((saved) => ({ ...saved, told: true })));
  const notice = html("div", { class: "lost-key" }, reason, restore, close);
  watch(WHOLE_VISIT, [player, address, language], () => {
    const { lost, told } = player.value;
    reason.textContent = whyKeyIsLost();
    restore.textContent = words().labels.restoreRecord;
    close.textContent = words().labels.close;
    if (!lost || told || address.value.screen === "profile") notice.remove();
    else if (!notice.isConnected) find("#screen", HTMLElement).before(notice);
  });
}
