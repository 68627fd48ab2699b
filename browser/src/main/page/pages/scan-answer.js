// The odds board's question about a scan.
/** @import {Scan} from "./shot-log.js" */
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { Dialog } from "../parts/dialog.js";

/**
 * @param {{ways: string[][], echo?: string, onDone: (scan: Scan) => void, onRemove?: () => void, onClose: () => void}} props
 * The ways are the cells that it covers in each heading.
 */
export function ScanAnswer({ ways, echo, onDone, onRemove, onClose }) {
  const [turns, setTurns] = useState(0);
  const cells = ways[turns % ways.length];
  /** @param {string} label @param {string} answer */
  const button = (label, answer) =>
    html`<button class=${answer === echo ? "main" : ""} onClick=${() => onDone({ cells, echo: answer })}>${label}</button>`;
  return html`
    <${Dialog} title=${t("odds-board.ask", { cell: list(cells) })} onClose=${onClose}>
      <div class="answers">
        ${button(t("odds-board.no-contact"), "clear")}${button(t("odds-board.contact"), "contact")}
        ${ways.length > 1 && html`<button onClick=${() => setTurns(turns + 1)}>${t("odds-board.turn-scan")}</button>`}
        ${onRemove && html`<button class="danger" onClick=${onRemove}>${t("odds-board.remove-scan")}</button>`}
      </div>
    <//>`;
}
