// The first half of a double tap or a double Enter often puts something else in the second one's
// way: it closes a dialog, removes a row or moves the focus. That second half is dropped.

/** Two presses closer together than this are one slip, not two decisions. */
export const DOUBLE_PRESS_MS = 500;
const SAME_SPOT_PX = 24;

export function ignoreStraySecondPresses() {
  /** @type {{ target: Element, time: number, x: number, y: number } | null} */
  let lastTap = null;
  /** @type {{ target: EventTarget | null, time: number } | null} */
  let lastEnter = null;

  /** @param {MouseEvent} event */
  function isStrayTap({ timeStamp, clientX, clientY }) {
    if (!lastTap || timeStamp - lastTap.time > DOUBLE_PRESS_MS) return false;
    const { target, x, y } = lastTap;
    const sameSpot = Math.hypot(clientX - x, clientY - y) < SAME_SPOT_PX;
    return sameSpot && !target.contains(document.elementFromPoint(x, y));
  }

  // A press on a field acts on `mousedown`, which a tap sends too.
  document.addEventListener("mousedown", (event) => isStrayTap(event) && drop(event), CAPTURE);
  document.addEventListener(
    "click",
    (event) => {
      if (!isByPointer(event)) return;
      if (isStrayTap(event)) return drop(event);
      const target = event.target instanceof Element && event.target.closest("button");
      lastTap = target
        ? { target, time: event.timeStamp, x: event.clientX, y: event.clientY }
        : null;
      lastEnter = null;
    },
    CAPTURE,
  );
  document.addEventListener("input", () => (lastEnter = null), CAPTURE);
  document.addEventListener(
    "keydown",
    (event) => {
      const { key, repeat, target, timeStamp: time } = event;
      const moved =
        lastEnter && time - lastEnter.time <= DOUBLE_PRESS_MS && target !== lastEnter.target;
      if (key === "Enter" && (repeat || moved)) return drop(event);
      lastEnter = key === "Enter" ? { target, time } : null;
      lastTap = null;
    },
    CAPTURE,
  );
}

const CAPTURE = { capture: true };

/**
 * A click that comes from Enter or Space has a `detail` of 0.
 * @param {MouseEvent} click
 */
export const isByPointer = (click) => click.detail > 0;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}
