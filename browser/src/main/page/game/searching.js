/** @import {View} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { createLocalGame } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { go } from "../core/router.js";
import { load } from "../core/storage.js";
import { findOpponent, stopSearching } from "../core/tickets.js";
import { setupOf, USUAL } from "../pages/setup.js";
import { NotifyField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { headline } from "./words.js";

const BEFORE_THE_COMPUTER_MILLIS = 30_000;

/** Waiting for a stranger, or having dropped out of the queue. @param {{view: View, connected: boolean}} props */
export function Searching({ view, connected }) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const [isLong, setLong] = useState(false);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const isHere = () => location.pathname === `/g/${view.id}`;
  // However the player leaves this screen, nobody is paired with them afterwards.
  const leave = (/** @type {string} */ id) => stopSearching(id).catch(() => {});
  useEffect(() => {
    panel.current?.focus();
    return () => isHere() || leave(view.id);
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setLong(true), BEFORE_THE_COMPUTER_MILLIS);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (view.pairedIn) go(`/g/${encodeURIComponent(view.pairedIn)}`, { replace: true });
  }, [view.pairedIn]);

  /** Someone may have come in the last moment. */
  async function playTheComputer() {
    setBusy(true);
    try {
      if (!(await stopSearching(view.id))) return;
      const { level } = { ...USUAL, ...load("options", {}) };
      const id = await createLocalGame(setupOf({ ...USUAL, level }, view.rules.name, [load("name", "")]));
      if (isHere()) go(`/g/${id}`, { replace: true });
    } catch (failure) {
      setError(reason(failure));
      setBusy(false);
    }
  }

  async function again() {
    setBusy(true);
    try {
      const id = await findOpponent(view.rules.name);
      if (isHere()) go(`/g/${id}`, { replace: true });
      else leave(id);
    } catch (failure) {
      setError(reason(failure));
      setBusy(false);
    }
  }

  const isStopped = view.phase === "over" && !view.pairedIn;
  const words = isStopped ? t("search.dropped") : connected ? t("search.wait") : t("online.lost");
  return html`
    <section class="panel narrow searching ${isStopped ? "" : "sweeping"}" ref=${panel} tabindex="-1" aria-label=${t("search.label")}>
      <${Icon} name="radar" />
      <div aria-live="polite"><h1>${headline(view)}</h1><p>${words}</p></div>
      ${error && html`<p class="fault" role="alert">${error}</p>`}
      <div class="actions">
        ${isStopped && html`<button class="main" disabled=${busy} onClick=${again}>${t("search.again")}</button>`}
        ${isLong && html`<button class=${isStopped ? "" : "main"} disabled=${busy} onClick=${playTheComputer}>${t("search.computer")}</button>`}
        <button onClick=${() => go("/", { replace: true })}>${isStopped ? t("search.back") : t("search.cancel")}</button>
      </div>
      ${!isStopped && html`<${NotifyField} />`}
    </section>`;
}
