// What a player can do with their player: take it elsewhere, replace its key, download it and have it forgotten.
/** @import {Player} from "../core/keys.js" */
import { useRef, useState } from "preact/hooks";
import { ask, hasStatus, insist, useAnswerTo } from "../core/api.js";
import { isLocal } from "../core/games.js";
import { html } from "../core/html.js";
import { forgetPlayer } from "../core/keys.js";
import { t } from "../core/messages.js";
import { askAsPlayer, replaceKey } from "../core/player.js";
import { go, Link } from "../core/router.js";
import { allSeats, forgetGame } from "../core/seats.js";
import { useSharedOrigin } from "../core/server.js";
import { copySelected, saveFile } from "../core/sharing.js";
import { useAction } from "../parts/action.js";
import { Dialog } from "../parts/dialog.js";

/** @param {{own: Player, onClose: () => void}} props */
function PrivateLink({ own, onClose }) {
  const { origin } = useSharedOrigin();
  const link = `${origin}/me#${own.key}`;
  const code = useAnswerTo(link, () =>
    askAsPlayer(`/api/players/${own.id}/qr?origin=${encodeURIComponent(origin)}`),
  ).answer;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  async function copy() {
    field.current?.select();
    setCopied(await copySelected(link));
  }
  return html`
    <${Dialog} title=${t("me.link")} onClose=${onClose}>
      <p>${t("account.link-note")}</p>
      <div class="typing">
        <input ref=${field} readonly aria-label=${t("me.link")} value=${link} />
        <button class="main" onClick=${copy}>${copied ? t("lobby.copied") : t("lobby.copy")}</button>
      </div>
      ${code && html`<svg class="private-code" viewBox="0 0 ${code.size} ${code.size}" role="img" aria-label=${t("lobby.qr-code")}><path d=${code.path} /></svg>`}
      <p class="aside">${t("me.link.terminal")}</p>
    <//>`;
}

/** @param {{title: string, note: string, work: () => Promise<unknown>, onClose: () => void}} props */
export function Confirm({ title, note, work, onClose }) {
  const { busy, doing, fault } = useAction();
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <p>${note}</p>
      ${fault}
      <div class="actions">
        <button onClick=${onClose}>${t("search.cancel")}</button>
        <button class="danger" disabled=${busy} onClick=${doing(work)}>${title}</button>
      </div>
    <//>`;
}

/** @param {Player} own */
async function download({ id }) {
  const { next: second, ...data } = await askAsPlayer(`/api/players/${id}/data`);
  for (let next = second; next; ) {
    const page = await askAsPlayer(`/api/players/${id}/data?after=${next}`);
    data.games.push(...page.games);
    next = page.next;
  }
  saveFile("battleship-player.json", "application/json", JSON.stringify(data, null, 1));
}

/** @param {Player} own */
async function forget({ id, key }) {
  await insist(`/api/players/${id}`, { method: "DELETE", player: key }).catch((failure) => {
    // An earlier try has worked, and its answer was lost.
    if (!hasStatus(failure, 404)) throw failure;
  });
  for (const game of allSeats()) if (!isLocal(game.id) && game.player === id) forgetGame(game.id);
  forgetPlayer(id);
  await ask("/api/remembered", { method: "DELETE" }).catch(() => {});
  go("/", { replace: true });
}

/** @param {{own: Player, onChange: () => void}} props */
export function Account({ own, onChange }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { busy, doing, fault } = useAction();
  async function renew() {
    await replaceKey(own);
    onChange();
    setOpen("link");
  }
  return html`
    <section class="panel">
      <h2>${t("me.devices")}</h2>
      <p>${t("me.devices.note")}</p>
      <div class="actions">
        <button class="main" onClick=${() => setOpen("link")}>${t("me.link")}</button>
        <button onClick=${() => setOpen("key")}>${t("me.replace")}</button>
        <button disabled=${busy} onClick=${doing(() => download(own))}>${t("me.download")}</button>
        <button class="danger" onClick=${() => setOpen("forget")}>${t("me.forget")}</button>
      </div>
      ${fault}
      <p class="aside"><${Link} to="/about">${t("about.title")}<//></p>
    </section>
    ${open === "link" && html`<${PrivateLink} own=${own} onClose=${close} />`}
    ${open === "key" && html`<${Confirm} title=${t("me.replace")} note=${t("me.replace.note")} work=${renew} onClose=${close} />`}
    ${open === "forget" && html`<${Confirm} title=${t("me.forget")} note=${t("me.forget.note")} work=${() => forget(own)} onClose=${close} />`}`;
}
