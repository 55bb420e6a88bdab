// The first half of a double tap or a double Enter often puts something else in the second one's
// way: it closes a dialog, removes a row or moves the focus. That second half is dropped.

/** Two presses closer together than this are one slip, not two decisions. */
export const DOUBLE_PRESS_MS = 500;
const SAME_SPOT_PX = 24;

let lastTap: { target: Element; time: number; x: number; y: number } | null = null;
let lastEnter: { target: EventTarget | null; time: number } | null = null;

export function ignoreStraySecondPresses(): void {
  const first = { capture: true };
  // A press on a field acts on `mousedown`, which a tap sends too.
  document.addEventListener("mousedown", (event) => isStrayTap(event) && drop(event), first);
  document.addEventListener("click", checkClick, first);
  document.addEventListener("keydown", checkKey, first);
  document.addEventListener("input", () => (lastEnter = null), first);
}

/** A click that comes from Enter or Space has a `detail` of 0. */
export const isByPointer = (click: MouseEvent): boolean => click.detail > 0;

function isStrayTap({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!lastTap || timeStamp - lastTap.time > DOUBLE_PRESS_MS) return false;
  const { target, x, y } = lastTap;
  const sameSpot = Math.hypot(clientX - x, clientY - y) < SAME_SPOT_PX;
  return sameSpot && !target.contains(document.elementFromPoint(x, y));
}

function checkClick(event: MouseEvent): void {
  if (!isByPointer(event)) return;
  if (isStrayTap(event)) return drop(event);
  const target = event.target instanceof Element && event.target.closest("button");
  lastTap = target ? { target, time: event.timeStamp, x: event.clientX, y: event.clientY } : null;
  lastEnter = null;
}

function checkKey(event: KeyboardEvent): void {
  const { key, repeat, target, timeStamp: time } = event;
  const moved =
    lastEnter && time - lastEnter.time <= DOUBLE_PRESS_MS && target !== lastEnter.target;
  if (key === "Enter" && (repeat || moved)) return drop(event);
  lastEnter = key === "Enter" ? { target, time } : null;
  lastTap = null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
