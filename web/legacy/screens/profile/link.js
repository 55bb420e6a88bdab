// A link from "Add a device". Nothing changes until the player has said yes.

/** @import { Profile } from "../../api/types.js" */
/** @import { Label } from "../../text/vocabulary.js" */
import { getProfile } from "../../api/players.js";
import { ApiError, asApiError } from "../../api/request.js";
import { offeredKey } from "../../game/address.js";
import { html, slot } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import {
  holdsGames,
  isSamePlayer,
  setResultsAside,
  signIn,
  signOut,
  signOutWarning,
} from "../../player/signing.js";
import { asKey, player } from "../../storage/player.js";
import { button, worded } from "../../text/elements.js";
import { explain, language, words } from "../../text/language.js";
import { goHome } from "../../views/focus.js";

const HEADING = { tabindex: -1, "data-home": "" };
const close = () => offeredKey.set(null);

/** @type {(offered: string, signal: AbortSignal) => HTMLElement} */
export function linkView(offered, signal) {
  const key = asKey(offered);
  const answer = new Observable(/** @type {Profile | ApiError | null} */ (null));
  async function lookUp() {
    answer.set(null);
    const found = await getProfile(key).catch(asApiError);
    if (signal.aborted) return;
    if (key === player.value.key) close();
    else answer.set(found);
  }
  lookUp();

  return slot(signal, answer, (found, signal) => {
    if (!found) return [worded("p", "loading", { class: "interlude progress", role: "status" })];
    const card = html("section", { class: "card narrow" });
    watch(signal, [player, language], () => {
      card.replaceChildren(
        ...(found instanceof ApiError ? failure(found, lookUp) : question(key, found)),
      );
      queueMicrotask(goHome);
    });
    return [card];
  });
}

/** @type {(error: ApiError, retry: () => void) => HTMLElement[]} */
function failure(error, retry) {
  const isDead = error.code === "bad_player_key";
  const buttons = [...(isDead ? [] : [button("tryAgain", retry)]), button("close", close)];
  return [
    html("h2", HEADING, isDead ? words().labels.deadLink : explain(error)),
    html("div", { class: "buttons" }, ...buttons),
  ];
}

/** @type {(key: string, found: Profile) => HTMLElement[]} */
function question(key, found) {
  const { labels, say } = words();
  /** @type {(label: Label, prepare?: () => void) => HTMLElement} */
  const answer = (label, prepare) =>
    button(label, () => {
      prepare?.();
      signIn(key, found);
      close();
    });
  /** @type {(notes: string[], ...answers: HTMLElement[]) => HTMLElement[]} */
  const asking = (notes, ...answers) => [
    html("h2", HEADING, say.continueAs(found.name)),
    ...notes.map((note) => html("p", {}, note)),
    worded("p", "onlyOwnLink", { class: "fine" }),
    html("div", { class: "fields" }, ...answers, button("cancel", close)),
  ];

  const { key: ownKey, lost, name } = player.value;
  if (isSamePlayer(key, found) || !(ownKey || holdsGames()))
    return asking([], answer("continueAs"));
  if (ownKey && !lost)
    return asking(
      [say.signedInAs(name), labels[signOutWarning()]],
      answer("switchPlayer", makeRoom),
    );
  return asking(
    [lost ? say.holdsRecordOf(name) : labels.holdsGames],
    answer("addResults"),
    answer("withoutResults", setResultsAside),
  );
}

/** Signing out may bring back what somebody else had set aside. */
function makeRoom() {
  signOut();
  if (player.value.key || holdsGames()) setResultsAside();
}
