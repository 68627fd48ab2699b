import { useRef, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { openRecord } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { go } from "../core/router.js";
import { Dialog } from "../parts/dialog.js";

const MOST_BYTES = 16 * 2 ** 20;

/** A button that opens a record file as a game. @param {{class?: string, children?: import("preact").ComponentChildren}} props */
export function OpenRecord({ class: look, children }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function open({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    try {
      if (file.size > MOST_BYTES) throw new Error(t("record.too-big"));
      const id = await openRecord(await file.text());
      if (input.isConnected) go(`/g/${id}`);
    } catch (failure) {
      setFault(t("file.in", { file: file.name, fault: reason(failure) }));
    }
    // Otherwise the same file could not be chosen again.
    input.value = "";
    setBusy(false);
  }

  return html`
    <button class=${look} disabled=${busy} onClick=${() => picker.current?.click()}>${children}</button>
    <input ref=${picker} type="file" hidden onChange=${open} />
    ${fault && html`<${Dialog} title=${t("start.record.refused")} onClose=${() => setFault("")}><p role="alert">${fault}</p><//>`}`;
}
