/** @import {ComponentChildren} from "preact" */
import { useRef, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Dialog } from "./dialog.js";

/**
 * A button that asks for a file, and says why if the file is refused.
 * @param {{class?: string, onFile: (file: File, isWanted: () => boolean) => Promise<void>, children?: ComponentChildren}} props
 */
export function FileButton({ class: look, onFile, children }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function open({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    await onFile(file, () => input.isConnected).catch((failure) =>
      setFault(t("file.in", { file: file.name, fault: reason(failure) })),
    );
    // Otherwise the same file could not be chosen again.
    input.value = "";
    setBusy(false);
  }

  return html`
    <button class=${look} disabled=${busy} onClick=${() => picker.current?.click()}>${children}</button>
    <input ref=${picker} type="file" hidden onChange=${open} />
    ${fault && html`<${Dialog} title=${t("start.record.refused")} onClose=${() => setFault("")}><p role="alert">${fault}</p><//>`}`;
}
