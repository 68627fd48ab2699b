// Both ends of a link to house rules.
/** @import {Offerings, Rules} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { html } from "../core/html.js";
import { say, t } from "../core/messages.js";
import { copySelected, shareOr } from "../core/sharing.js";
import { root } from "../core/site.js";
import { Dialog } from "../parts/dialog.js";
import { linkTo } from "./house-list.js";

/** @param {{rules: Rules, onClose: () => void}} props */
export function ShareRules({ rules, onClose }) {
  const [isCopied, setCopied] = useState(false);
  const url = linkTo(root, rules);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  function copy() {
    field.current?.select();
    copySelected(url).then(setCopied);
  }
  return html`
    <${Dialog} title=${t("house.share.title", { name: rules.name })} onClose=${onClose}>
      <p>${t("house.share.note")}</p>
      <input ref=${field} readonly aria-label=${t("house.share.link")} value=${url} onFocus=${() => field.current?.select()} />
      <div class="actions">
        ${"share" in navigator && html`<button class="main" onClick=${() => shareOr({ title: rules.name, url }, copy)}>${t("lobby.share")}</button>`}
        <button onClick=${copy}>${isCopied ? t("lobby.copied") : t("lobby.copy")}</button>
      </div>
    <//>`;
}

/** @param {{rules: Rules, onAccept: (rules: Rules) => void}} props */
function Offer({ rules, onAccept }) {
  const { answer: chart, error, loading } = useEngine("chart", { rules });
  if (error) return html`<p class="fault" role="alert">${error}</p>`;
  if (loading) return html`<p>${t("page.loading")}</p>`;
  return html`
    <ul>${chart.sentenceMessages.map((/** @type {import("../core/catalogue.js").Message} */ sentence) => html`<li>${say(sentence)}</li>`)}</ul>
    <button class="main" onClick=${() => onAccept(rules)}>${t("house.received.accept")}</button>`;
}

/**
 * Nothing is kept until the engine has passed the rules and the player has taken them.
 * @param {{shared: object | null, offerings: Offerings, onAccept: (rules: Rules) => void, onClose: () => void}} props
 */
export const ReceiveRules = ({ shared, offerings, onAccept, onClose }) => html`
  <${Dialog} title=${t("house.received")} onClose=${onClose}>
    ${shared ? html`<${Offer} rules=${{ ...offerings.presets[0].rules, ...shared }} onAccept=${onAccept} />` : html`<p class="fault" role="alert">${t("house.received.damaged")}</p>`}
  <//>`;
