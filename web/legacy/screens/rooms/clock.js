/** @import { LiveRoom } from "./live-room.js" */
import { html, setText } from "../../lib/dom.js";
import { every, watch } from "../../lib/observable.js";
import { named } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { clockText } from "../../text/time.js";
import { announce } from "../../views/announcer.js";

const HURRY_SECONDS = 10;

/** @type {(live: LiveRoom, signal: AbortSignal) => HTMLElement} */
export function clock(live, signal) {
  const element = html("b", { class: "clock", role: "timer", ...named("timeLeft") });
  function render() {
    const seconds = live.secondsLeft;
    const hurry = seconds !== null && seconds <= HURRY_SECONDS;
    if (hurry && element.textContent === clockText(HURRY_SECONDS + 1))
      announce(words().labels.tenSeconds);
    element.hidden = seconds === null;
    element.classList.toggle("hurry", hurry);
    setText(element, clockText(seconds ?? 0));
  }
  watch(signal, [live.room], render);
  every(signal, 200, render);
  return element;
}
