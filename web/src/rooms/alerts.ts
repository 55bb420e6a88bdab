// The ways to reach a player who is not looking: a sound, a vibration and a notification.

import { assetUrl } from "../lib/assets";
import { sleep } from "../lib/sleep";
import { soundIsOn } from "../storage/settings";
import { words } from "../text/language";

const CHIME_HERTZ = 880;
const CHIME_SECONDS = 0.3;
const VIBRATION_MS = 200;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only if it set that up during a tap or a key press. */
function prepareSound(): void {
  if (audio || !soundIsOn.value) return;
  audio = new AudioContext();
  audio.suspend();
}
for (const gesture of ["click", "keydown", "change"])
  document.addEventListener(gesture, prepareSound);

export function ring(call: string): void {
  if (soundIsOn.value && audio) chime(audio);
  if (soundIsOn.value) navigator.vibrate?.(VIBRATION_MS);
  if (document.hidden && window.Notification?.permission === "granted") notify(call);
}

function chime(context: AudioContext): void {
  const tone = new OscillatorNode(context, { frequency: CHIME_HERTZ });
  const volume = new GainNode(context);
  const end = context.currentTime + CHIME_SECONDS;
  volume.gain.setValueAtTime(0.2, context.currentTime).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  // A running context keeps a phone's sound hardware awake.
  tone.addEventListener("ended", () => context.suspend());
  tone.start();
  tone.stop(end);
  context.resume();
}

async function notify(call: string): Promise<void> {
  const [title, options] = [words().labels.title, { body: call, silent: !soundIsOn.value }];
  try {
    new Notification(title, options).addEventListener("click", () => window.focus());
  } catch {
    // On Android only a service worker may show one.
    const worker = await navigator.serviceWorker.register(assetUrl("notifier.js"));
    while (!worker.active) await sleep(50);
    worker.showNotification(title, { ...options, data: location.href });
  }
}
