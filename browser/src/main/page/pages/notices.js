// What any page may have to say about the browser or the app itself.
import { useEffect, useState } from "preact/hooks";
import { engine, missingListeners } from "../core/engine.js";
import { useStorageTrouble } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { askToPersist, useSavingTrouble } from "../core/storage.js";
import { useUpdate } from "../core/updates.js";

const TROUBLES = { blocked: t("page.storage-blocked"), full: t("page.storage-full") };

/** Loads the engine once the page is drawn. Counts its failures to load, then or later. */
function useEngineLoading() {
  const [isSettled, setSettled] = useState(false);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    missingListeners.add(() => setFailures((before) => before + 1));
    const settle = () => setSettled(true);
    engine("dailyLog").then(settle, settle);
  }, []);
  return { isSettled, failures };
}

/** @param {{isInGame: boolean}} props A game has no room for what can wait. */
export function Notices({ isInGame }) {
  const { isSettled, failures } = useEngineLoading();
  const hasUpdate = useUpdate(isSettled, failures);
  const [games, settings] = [useStorageTrouble(), useSavingTrouble()];
  const trouble = games || settings;
  const [dismissed, setDismissed] = useState("");
  const [hasPlayed, setPlayed] = useState(false);
  useEffect(() => {
    if (isInGame && !hasPlayed) {
      setPlayed(true);
      askToPersist();
    }
  }, [isInGame]);

  const reload = html`<button onClick=${() => location.reload()}>${t("page.reload")}</button>`;
  if (trouble && trouble !== dismissed) {
    return html`<div class="bar ${isInGame ? "floating" : ""}"><span role="alert">${TROUBLES[trouble]}</span><button class="plain" aria-label=${t("page.close")} onClick=${() => setDismissed(trouble)}>✕</button></div>`;
  }
  // A reload would lose what could not be saved.
  if (trouble) return null;
  if (hasUpdate && (failures > 0 || !isInGame))
    return html`<p class="bar" role="status">${t("page.update")}${reload}</p>`;
  return failures > 0 && !isInGame && html`<p class="bar" role="status">${t("page.engine-missing")}${reload}</p>`;
}
