// The setup form's choices of pace and level, and the request that they add up to.

/** @import { RoomOptions } from "../../api/types.js" */
/** @import { RoomKind } from "../../storage/rooms.js" */
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { oneOf } from "../../storage/parse.js";
import { Stored } from "../../storage/stored.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { durationText } from "../../text/time.js";
import { choices, field, readOptions } from "../../views/option-fields.js";

/** Whoever sends a duel's link is seldom looking when it is opened. */
const GRACE_SECONDS = 1800;

/** In seconds; 0 is no limit. */
const TIME_LIMITS = {
  duel: { usual: 120, offered: [30, 60, 120, 300, 3600, 28_800, 86_400] },
  race: { usual: 600, offered: [180, 300, 600, 1800, 0] },
};

/** @param {unknown} json */
const asLevel = (json) => oneOf(json, ["easy", "perfect"]) ?? "normal";
export const lastLevel = new Stored("number-baseball.level.v1", asLevel);

export function levelField() {
  const levels = {
    easy: worded("span", "easy"),
    normal: worded("span", "normal"),
    perfect: worded("span", "perfect"),
  };
  const element = choices("level", levels, lastLevel.value);
  element.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) lastLevel.update(() => asLevel(target.value));
  });
  return element;
}

/** @type {(kind: "duel" | "race", signal: AbortSignal) => HTMLElement} */
export function timeField(kind, signal) {
  const { usual, offered } = TIME_LIMITS[kind];
  const select = html(
    "select",
    { name: "time_limit" },
    ...offered.map((value) => html("option", { value })),
  );
  select.value = String(usual);
  watch(signal, [language], () => {
    for (const option of select.options) {
      option.text =
        option.value === "0" ? words().labels.noLimit : durationText(Number(option.value));
    }
  });
  const element = field(kind === "duel" ? "inningLimit" : "timeLimit", select);
  element.classList.add("in-a-row");
  return element;
}

/** @type {(kind: RoomKind, form: HTMLFormElement, secret: string, hostOnly: boolean) => RoomOptions} */
export function roomOptions(kind, form, secret, hostOnly) {
  const fields = new FormData(form);
  const time_limit = Number(fields.get("time_limit"));
  const ofKind = {
    computer: { mode: "duel", computer: String(fields.get("level")) },
    duel: { mode: "duel", time_limit, grace: GRACE_SECONDS },
    race: { mode: "race", time_limit, start: hostOnly ? "host" : "player" },
    challenge: { mode: "race", start: "now", secret },
  };
  return { ...readOptions(form), ...ofKind[kind] };
}
