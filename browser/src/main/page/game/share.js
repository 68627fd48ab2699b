import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { copySelected, shareOr } from "../core/sharing.js";
import { Icon } from "../parts/icon.js";

/** A button that shares a result. Failing that it copies the text, and failing that it selects it. @param {string | undefined} text */
export function useSharing(text = "") {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const [outcome, setOutcome] = useState("");

  async function copy() {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    const isCopied = await copySelected(text);
    if (isCopied) getSelection()?.removeAllRanges();
    setOutcome(isCopied ? "copied" : "selected");
  }

  return {
    /** For the element that holds the text. */
    shown,
    isSelected: outcome === "selected",
    button: html`<button disabled=${!text} aria-live="polite" onClick=${() => shareOr({ text }, copy)}><${Icon} name="share" />${outcome === "copied" ? t("lobby.copied") : t("lobby.share")}</button>`,
  };
}
