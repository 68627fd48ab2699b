import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Dialog } from "./dialog.js";

/** @param {{title: string, onDelete: () => void, onClose: () => void}} props */
export const ConfirmDeleting = ({ title, onDelete, onClose }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <p>${t("page.delete.note")}</p>
    <div class="actions">
      <button onClick=${onClose}>${t("page.keep")}</button>
      <button class="danger" onClick=${onDelete}>${t("page.delete")}</button>
    </div>
  <//>`;
