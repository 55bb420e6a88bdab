// The ways to reach a player who is not looking: the tab, a sound, a vibration and a notification.

import { find, html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { Stored } from "../../storage/stored.js";
import { button, worded } from "../../text/elements.js";
import { words } from "../../text/language.js";

const CHIME_HERTZ = 880;
const CHIME_SECONDS = 0.3;
const VIBRATION_MS = 200;
const CALLING_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="#d2382c"/><path d="M16 7v11m0 6v1" stroke="#fff" stroke-width="4" stroke-linecap="round"/></svg>',
)}`;

const icon = find("link[rel=icon]", HTMLLinkElement);
const usualIcon = icon.href;
const soundIsOn = new Stored("number-baseball.sound.v1", (json) => json !== false);

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sound only if it set that up during a tap or a key press. */
function prepareSound() {
  if (audio || !soundIsOn.value) return;
  audio = new AudioContext();
  audio.suspend();
}
for (const gesture of ["click", "keydown", "change"])
  document.addEventListener(gesture, prepareSound);

/** @param {string} call what the player is wanted for, or nothing */
export function showInTab(call) {
  const { title } = words().labels;
  document.title = call ? `🔔 ${call} · ${title}` : title;
  icon.href = call ? CALLING_ICON : usualIcon;
}

/** @param {string} call */
export function ring(call) {
  if (soundIsOn.value && audio) chime(audio);
  if (soundIsOn.value) navigator.vibrate?.(VIBRATION_MS);
  if (document.hidden && window.Notification?.permission === "granted") notify(call);
}

/** @param {AudioContext} context */
function chime(context) {
  const [tone, volume] = [
    new OscillatorNode(context, { frequency: CHIME_HERTZ }),
    new GainNode(context),
  ];
  const end = context.currentTime + CHIME_SECONDS;
  volume.gain.setValueAtTime(0.2, context.currentTime).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  // A running context keeps a phone's sound hardware awake.
  tone.addEventListener("ended", () => context.suspend());
  tone.start();
  tone.stop(end);
  context.resume();
}

/** @param {string} call */
async function notify(call) {
  const [title, options] = [words().labels.title, { body: call, silent: !soundIsOn.value }];
  try {
    new Notification(title, options).addEventListener("click", () => window.focus());
  } catch {
    // On Android only a service worker may show one.
    const worker = await navigator.serviceWorker.register(new URL("notifier.js", usualIcon));
    while (!worker.active) await new Promise((resolve) => setTimeout(resolve, 50));
    worker.showNotification(title, { ...options, data: location.href });
  }
}

/**
 * The switch for sound and vibration, and the offer of notifications.
 * @param {AbortSignal} signal
 */
export function alertSettings(signal) {
  const sound = html("input", { type: "checkbox" });
  sound.addEventListener("change", () => soundIsOn.update(() => sound.checked));
  watch(signal, [soundIsOn], () => (sound.checked = soundIsOn.value));
  const offer = button("notifyMe", async () => {
    offer.hidden = (await Notification.requestPermission()) !== "default";
  });
  offer.hidden = window.Notification?.permission !== "default";
  return [html("label", { class: "check" }, sound, worded("span", "soundAndVibration")), offer];
}
