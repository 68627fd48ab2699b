// Puts a server's view together from its changes, as docs/api.md describes them.
/** @import {View} from "./types.js" */

/** A whole view is a change from version 0. @param {View | undefined} view @param {View & {from?: number}} change @returns {View} */
export function changed(view, change) {
  const { from = 0 } = change;
  if (!view || from === 0) return change;
  return { ...view, ...change, shots: [...view.shots.filter((shot) => shot.move <= from), ...change.shots] };
}
