const MILLIS = 500;
const PIXELS = 32;

/** @typedef {{timeStamp: number, clientX: number, clientY: number}} Tap */

/** @param {Tap} first @param {Tap} second */
export const isDoubleTap = (first, second) =>
  second.timeStamp - first.timeStamp < MILLIS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < PIXELS;

/** When a tap brings up another screen or a dialog, the second half of a double tap must not press what is now there. */
export function guardAgainstDoubleTaps() {
  /** @type {{tap: Tap, target: Element} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function check(event) {
    // A click that a key or a script made has no place.
    if (event.detail === 0) return;
    const target = /** @type {Element} */ (event.target);
    const dialog = target.closest("dialog");
    if (last && isDoubleTap(last.tap, event) && (!last.target.isConnected || dialog?.contains(last.target) === false)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { tap: event, target };
    }
  }
  addEventListener("click", check, { capture: true });
}
