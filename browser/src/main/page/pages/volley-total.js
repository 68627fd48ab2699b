// The odds board's question about a volley that was answered by its total.
/** @import {Volley} from "./shot-log.js" */
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { shipName } from "../game/words.js";
import { Dialog } from "../parts/dialog.js";
import { Choice, numbers } from "../parts/fields.js";

/**
 * @param {{volley: Volley, afloat: string[], named: string, onDone: (volley: Volley) => void, onRemove?: () => void, onClose: () => void}} props
 */
export function VolleyTotal({ volley, afloat, named, onDone, onRemove, onClose }) {
  const { cells } = volley;
  const [hits, setHits] = useState(volley.hits);
  const [told, setTold] = useState(volley.told);
  /** @param {string} label @param {number} most @param {"hit" | "sunk"} result @param {string} [ship] */
  function counter(label, most, result, ship) {
    const others = told.filter((each) => each.result !== result || each.ship !== ship);
    return html`<${Choice} label=${label} value=${told.length - others.length} options=${numbers(0, Math.min(most, cells.length))}
      onChange=${(/** @type {string} */ count) => setTold([...others, ...Array(Number(count)).fill({ result, ship })])} />`;
  }
  const names = named === "never" ? [] : [...new Set(afloat)];
  return html`
    <${Dialog} title=${t("odds-board.ask", { cell: list(cells) })} onClose=${onClose}>
      <div class="actions totals" role="group" aria-label=${t("over.hits")}>
        ${numbers(0, cells.length).map(([count]) => html`<button aria-pressed=${count === hits} onClick=${() => setHits(count)}>${t("count.hits", { count })}</button>`)}
      </div>
      <div class="answers">
        ${named === "every-hit" && names.map((ship) => counter(t("odds-board.hit-ship", { ship: shipName(ship) }), cells.length, "hit", ship))}
        ${names.map((ship) => counter(t("odds-board.sunk-ship", { ship: shipName(ship) }), afloat.filter((twin) => twin === ship).length, "sunk", ship))}
        ${afloat.length > 0 && counter(t("odds-board.sunk-unnamed"), afloat.length, "sunk")}
      </div>
      <div class="answers">
        ${onRemove && html`<button class="danger" onClick=${onRemove}>${t("odds-board.remove-volley")}</button>`}
        <button class="main" onClick=${() => onDone({ cells, hits, told })}>${t("page.done")}</button>
      </div>
    <//>`;
}
