import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { useAction } from "./action.js";
import { Dialog } from "./dialog.js";

/** @param {{player: string, send: (note: string) => Promise<unknown>, onClose: () => void}} props */
export function Report({ player, send, onClose }) {
  const [note, setNote] = useState("");
  const [isSent, setSent] = useState(false);
  const { busy, doing, fault } = useAction();
  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = (event) => setNote(event.currentTarget.value);
  return html`
    <${Dialog} title=${t("report.title", { player })} onClose=${onClose}>
      ${
        isSent
          ? html`<p role="status">${t("report.sent")}</p><button class="main" onClick=${onClose}>${t("page.done")}</button>`
          : html`<form onSubmit=${doing(() => send(note).then(() => setSent(true)))}>
              <label class="field"><span>${t("report.note")}</span><input maxlength="300" placeholder=${t("page.optional")} value=${note} onInput=${type} /></label>
              ${fault}
              <button class="main" disabled=${busy}>${t("report.send")}</button>
            </form>`
      }
    <//>`;
}
