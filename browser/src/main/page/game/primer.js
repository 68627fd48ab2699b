/** @import {Table} from "../core/types.js" */
import { useEffect } from "preact/hooks";
import { html } from "../core/html.js";
import { list } from "../core/messages.js";
import { load, save } from "../core/storage.js";

/** Explains unfamiliar rules, until the player has fired a shot under them. @param {{table: Table, isHidden?: boolean}} props */
export function Primer({ table: { view, chart }, isHidden }) {
  const known = load("known-rules", /** @type {string[]} */ ([]));
  const unknown = chart.primer.filter(({ key }) => !known.includes(key));
  const hasFired = view.shots.some(({ seat }) => seat === view.you);
  useEffect(() => {
    if (hasFired && unknown.length > 0) save("known-rules", [...known, ...unknown.map(({ key }) => key)]);
  }, [hasFired]);
  const isShown = unknown.length > 0 && view.may.resign && !hasFired && !isHidden;
  return isShown && html`<p class="primer" role="note">${list(unknown, "sentences")}</p>`;
}
