import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";

/** @param {{title: string, onClose: () => void, children?: import("preact").ComponentChildren}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  return html`
    <dialog ref=${dialog} aria-label=${title} onCancel=${onClose}>
      <h2>${title}</h2>
      ${children}
      <button class="plain close" aria-label=${t("page.close")} onClick=${onClose}>✕</button>
    </dialog>`;
}
