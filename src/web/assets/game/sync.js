// Keeps the page in step with moves made elsewhere. Tabs tell each other only which game changed;
// what changed always comes from the server.

import * as api from "../api/endpoints.js";
import { asApiError } from "../api/request.js";
import { advance, game, isOver, obstacle, retryOpening } from "./session.js";

const otherTabs = new BroadcastChannel("number-baseball");

/** @param {string} id */
export const tellOtherTabs = (id) => otherTabs.postMessage(id);

export async function catchUp() {
  const shown = game.value;
  if (!shown || isOver(shown)) return;
  try {
    advance(await api.peekAtGame(shown.id));
  } catch (caught) {
    // Any other failure can wait: the player's next move will meet it and say so.
    const error = asApiError(caught);
    if (error.code === "game_not_found" && game.value === shown) obstacle.set(error);
  }
}

export function keepInStep() {
  otherTabs.addEventListener("message", ({ data }) => {
    if (data === game.value?.id) catchUp();
  });
  // A move made on another device sends no message, so look again when the player comes back.
  window.addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
  });
  window.addEventListener("online", () => {
    if (obstacle.value?.transient) retryOpening();
    else catchUp();
  });
}
