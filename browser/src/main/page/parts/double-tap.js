const MILLIS = 500;
const PIXELS = 32;
const CONTROLS = "button, a, label, summary, [data-cell]";

/** What makes a move, which cannot be taken back. */
const FINAL = ".aiming, .fire, .fills .main";

/** @typedef {{timeStamp: number, clientX: number, clientY: number}} Tap */

/** @param {Tap} first @param {Tap} second */
export const isDoubleTap = (first, second) =>
  second.timeStamp - first.timeStamp < MILLIS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < PIXELS;

/**
 * When a tap brings up another screen or a dialog, the second half of a double tap must not press what is now there.
 * What was there all along, behind a dialog, may be meant, so it takes the tap unless that would make a move.
 */
export function guardAgainstDoubleTaps() {
  /** @type {{tap: Tap, target: Element, shown: Set<Element>} | undefined} */
  let last;

  /** @param {MouseEvent} event @param {Element} target */
  function isStray(event, target) {
    if (!last || !isDoubleTap(last.tap, event)) return false;
    const hasChanged = !last.target.isConnected || target.closest("dialog")?.contains(last.target) === false;
    return hasChanged && (!last.shown.has(target) || target.closest(FINAL) !== null);
  }

  /** @param {MouseEvent} event */
  function check(event) {
    // A click that a key or a script made has no place.
    if (event.detail === 0) return;
    const tapped = /** @type {Element} */ (event.target);
    const target = tapped.closest(CONTROLS) ?? tapped;
    if (isStray(event, target)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      const { timeStamp, clientX, clientY } = event;
      last = { tap: { timeStamp, clientX, clientY }, target, shown: new Set(document.querySelectorAll(CONTROLS)) };
    }
  }
  addEventListener("click", check, { capture: true });
}
