/** @import {Table} from "../core/types.js" */
import { html } from "../core/html.js";
import { say } from "../core/messages.js";

/** A fault shows as soon as there is one, and any other verdict at the end. @param {{table: Table}} props */
export function FairPlay({ table: { view } }) {
  const [verdict, ...reasons] = view.fairPlay ?? [];
  const why = reasons.map((sentence) => html`<p>${say(sentence)}</p>`);
  if (!verdict) return null;
  if (verdict.key === "fair-play.checked") return html`<p class="fair-play passed">✓ ${say(verdict)}</p>`;
  return verdict.key === "fair-play.failed"
    ? html`<div class="fair-play fault" role="alert"><p>✗ ${say(verdict)}</p>${why}</div>`
    : html`<div class="fair-play"><p>${say(verdict)}</p>${why}</div>`;
}
