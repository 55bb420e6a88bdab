// The player's record: the offer to keep one, a link from another device, and the profile itself.

import { offeredKey } from "../../game/address.js";
import { slot } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { refreshProfile } from "../../player/profile.js";
import { player } from "../../storage/player.js";
import { addWords } from "../../text/vocabulary.js";
import { goHome } from "../../views/focus.js";
import { linkView } from "./link.js";
import { overview } from "./overview.js";
import { signUpView } from "./sign-up.js";
import * as en from "./words/en.js";
import * as ko from "./words/ko.js";

addWords({ en, ko });

/** @param {AbortSignal} signal */
export function mount(signal) {
  refreshProfile();
  const isSignedIn = new Observable(false);
  watch(signal, [player], () => isSignedIn.set(player.value.key !== "" && !player.value.lost));
  return slot(signal, offeredKey, (key, signal) => [
    key === null ? slot(signal, isSignedIn, ownView) : linkView(key, signal),
  ]);
}

/** @type {(isSignedIn: boolean, signal: AbortSignal) => HTMLElement[]} */
function ownView(isSignedIn, signal) {
  queueMicrotask(goHome);
  scrollTo(0, 0);
  return [isSignedIn ? overview(signal) : signUpView(signal)];
}
