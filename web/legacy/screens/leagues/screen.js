// Leagues: making one, its table, and a round of a series.

import { address } from "../../game/address.js";
import { slot } from "../../lib/dom.js";
import { refreshProfile } from "../../player/profile.js";
import { addWords } from "../../text/vocabulary.js";
import { goHome } from "../../views/focus.js";
import { leagueView } from "./league.js";
import { roundView } from "./round.js";
import { setupView } from "./setup.js";
import * as en from "./words/en.js";
import * as ko from "./words/ko.js";

addWords({ en, ko });

/** @param {AbortSignal} signal */
export function mount(signal) {
  return slot(signal, address, ({ league, round }, signal) => {
    queueMicrotask(goHome);
    scrollTo(0, 0);
    if (league && round) return [roundView(league, round, signal)];
    refreshProfile();
    return [league ? leagueView(league, signal) : setupView(signal)];
  });
}
