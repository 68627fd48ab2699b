import { useState } from "preact/hooks";
import { useStorageTrouble } from "../core/games.js";
import { html } from "../core/html.js";
import { fetchCatalogue, languages } from "../core/languages.js";
import { language, t } from "../core/messages.js";
import { load, save, useSavingTrouble } from "../core/storage.js";
import { useAction } from "../parts/action.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";

/** Says whether the choice was stored. If not, it must not be stored later, unasked. @param {string} tag */
function remember(tag) {
  const before = load("language", null);
  if (save("language", tag)) return true;
  save("language", before);
  return false;
}

export function LanguagePicker() {
  const [isOpen, setOpen] = useState(false);
  const [games, settings] = [useStorageTrouble(), useSavingTrouble()];
  // A reload would lose what could not be saved.
  const canReload = !games && !settings;
  return html`
    <button class="plain language" aria-label=${t("page.language")} title=${t("page.language")} onClick=${() => setOpen(true)}><${Icon} name="globe" /></button>
    ${isOpen && html`<${Languages} canReload=${canReload} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{canReload: boolean, onClose: () => void}} props */
function Languages({ canReload, onClose }) {
  const { busy, doing, fault } = useAction();

  /** Modules word their tables as they load, so another language takes a reload. @param {string} tag */
  async function pick(tag) {
    if (tag === language) {
      remember(tag);
      return onClose();
    }
    await fetchCatalogue(tag).catch(() => Promise.reject(new Error(t("page.language.not-loaded"))));
    if (!canReload || !remember(tag)) throw new Error(t("page.language.not-saved"));
    location.reload();
  }

  return html`
    <${Dialog} title=${t("page.language")} onClose=${onClose}>
      <div class="answers">
        ${Object.entries(languages).map(([tag, { name }]) => html`<button lang=${tag} class=${tag === language ? "main" : ""} aria-current=${tag === language} aria-disabled=${busy} onClick=${doing(() => pick(tag))}>${name}</button>`)}
      </div>
      ${fault}
    <//>`;
}
