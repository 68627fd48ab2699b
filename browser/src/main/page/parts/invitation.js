import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { useSharedOrigin } from "../core/server.js";
import { copySelected, shareOr } from "../core/sharing.js";
import { Dialog } from "./dialog.js";
import { Icon } from "./icon.js";

/** A link to share, and its QR code. @param {{title: string, page: string, api: string}} props */
export function Invitation({ title, page, api }) {
  const { origin, isOnlyHere } = useSharedOrigin();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const link = origin + page;

  async function copy() {
    field.current?.select();
    setCopied(await copySelected(link));
  }

  const share = () => shareOr({ text: t("lobby.share.text"), url: link }, copy);
  const canShare = "share" in navigator;
  const code = html`<img src="${api}/qr?origin=${encodeURIComponent(origin)}" alt=${t("lobby.qr-code")} width="280" height="280" />`;

  return html`
    <section class="panel invitation">
      <h2>${title}</h2>
      <div>
        <input ref=${field} readonly aria-label=${t("lobby.link")} value=${link} onFocus=${() => field.current?.select()} />
        <div class="actions">
          ${canShare && html`<button class="main" onClick=${share}><${Icon} name="share" />${t("lobby.share")}</button>`}
          <button class=${canShare ? "" : "main"} onClick=${copy}>${copied ? t("lobby.copied") : t("lobby.copy")}</button>
        </div>
      </div>
      <button class="code" title=${t("lobby.enlarge")} onClick=${() => setEnlarged(true)}>${code}</button>
      ${isOnlyHere && html`<p class="aside">${t("link.only-here")}</p>`}
      ${enlarged && html`<${Dialog} title=${t("lobby.scan")} onClose=${() => setEnlarged(false)}>${code}<//>`}
    </section>`;
}
