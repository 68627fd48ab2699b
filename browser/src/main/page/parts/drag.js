/**
 * Listens for `touchstart` where something can be dragged. Chromium takes a quick drag for a fling, even where nothing
 * can scroll, and would spend the next tap on stopping it.
 * @param {TouchEvent} event
 */
export function keepFromFlinging(event) {
  const touched = /** @type {HTMLElement} */ (event.target);
  const held = touched.closest("button") ?? touched;
  held.ontouchmove = getComputedStyle(held).touchAction === "none" ? (move) => move.preventDefault() : null;
}
