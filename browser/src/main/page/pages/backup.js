// Saving everything that this browser keeps as one file, and restoring it.
/** @import {Player} from "../core/keys.js" */
/** @import {Seats} from "../core/seats.js" */
/** @import {HouseList} from "./house-list.js" */
import { useState } from "preact/hooks";
import { dayOf } from "../core/daily.js";
import { engine } from "../core/engine.js";
import { isLocal } from "../core/games.js";
import { html } from "../core/html.js";
import { keepAside, knownPlayer } from "../core/keys.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { remember, takeProfile } from "../core/player.js";
import { seatsIn } from "../core/seats.js";
import { saveFile } from "../core/sharing.js";
import { askToPersist, keysFrom, load, save } from "../core/storage.js";
import { useAction } from "../parts/action.js";
import { Dialog } from "../parts/dialog.js";
import { FileButton } from "../parts/file-button.js";
import { receive } from "./house-list.js";

const MOST_BYTES = 256 * 2 ** 20;

/** @type {Record<string, string>} */
const FAULTS = { other: t("games.backup.not-one"), newer: t("games.backup.newer"), damaged: t("games.backup.damaged") };

/** @typedef {{text: string, origin: string, settings: Record<string, any>}} Backup */

async function saveEverything() {
  // A request that is under way is this visit's affair.
  const keys = keysFrom("").filter((key) => !key.startsWith("request."));
  const text = await engine("writeBackup", { settings: Object.fromEntries(keys.map((key) => [key, load(key, null)])) });
  saveFile(`battleship-${dayOf()}.json`, "application/json", text);
}

/** A key or a token must not be sent to any server but its own. @param {string} key */
const isSecret = (key) => key.endsWith("player") || key.endsWith("players") || (isGame(key) && !isLocal(key.slice(5)));

/** @param {string} key */
const isGame = (key) => key.startsWith("game.");

/** @param {Backup} backup */
const usable = ({ origin, settings }) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => origin === location.origin || !isSecret(key)));

/** @param {Seats} saved */
function mergedSeats(saved) {
  const own = seatsIn(saved.id);
  return { ...(own.result ? { ...saved, ...own } : { ...own, ...saved }), tokens: { ...saved.tokens, ...own.tokens } };
}

/** @param {HouseList} saved */
function mergedHouses(saved) {
  let list = load("house-rules", saved);
  for (const rules of Object.values(saved)) list = receive(list, rules).list;
  return list;
}

/** @param {Backup} backup */
async function restore(backup) {
  await engine("restoreBackup", { text: backup.text });
  const { player, "earlier-players": earlier = [], ...settings } = usable(backup);
  for (const [key, saved] of Object.entries(settings)) {
    save(key, isGame(key) ? mergedSeats(saved) : key === "house-rules" ? mergedHouses(saved) : load(key, saved));
  }
  earlier.forEach(keepAside);
  // Of two keys to one player, the file's is tried if the browser's own has been replaced.
  if (player && player.id === knownPlayer()?.id) keepAside({ ...player, isLost: true });
  else if (player) await remember(takeProfile(player, player.key));
  askToPersist();
}

/** Nobody is made another player unasked. @param {{backup: Backup, onDone: () => void, onClose: () => void}} props */
function Restoring({ backup, onDone, onClose }) {
  const { busy, doing, fault } = useAction();
  const settings = usable(backup);
  /** @type {Player | undefined} */
  const player = settings.player;
  const isPartial = Object.keys(settings).length < Object.keys(backup.settings).length;
  return html`
    <${Dialog} title=${t("games.backup.restore")} onClose=${onClose}>
      <p>${t("games.backup.holds", { games: Object.keys(settings).filter(isGame).length })}</p>
      ${player && player.id !== knownPlayer()?.id && html`<p><b>${t("me.arrival", { name: playerName(player) })}</b> ${t("games.backup.only-yours")}</p>`}
      ${isPartial && html`<p>${t("games.backup.elsewhere", { address: backup.origin })}</p>`}
      ${fault}
      <div class="actions">
        <button onClick=${onClose}>${t("search.cancel")}</button>
        <button class="main" disabled=${busy} onClick=${doing(() => restore(backup).then(onDone))}>${t("games.backup.confirm")}</button>
      </div>
    <//>`;
}

/** @param {{onChange: () => void}} props */
export function Backups({ onChange }) {
  const { busy, doing, fault } = useAction();
  const [backup, setBackup] = useState(/** @type {Backup | undefined} */ (undefined));
  const [isRestored, setRestored] = useState(false);
  /** @param {File} file */
  async function read(file) {
    setRestored(false);
    if (file.size > MOST_BYTES) throw new Error(t("games.backup.too-big"));
    const text = await file.text();
    const { fault, ...parts } = await engine("readBackup", { text });
    if (fault) throw new Error(FAULTS[fault]);
    setBackup({ text, ...parts });
  }
  function done() {
    setBackup(undefined);
    setRestored(true);
    onChange();
  }
  return html`
    <section class="panel">
      <h2>${t("games.backup.title")}</h2>
      <p>${t("games.backup.note")}</p>
      <div class="actions">
        <button disabled=${busy} onClick=${doing(saveEverything)}>${t("games.backup.save")}</button>
        <${FileButton} onFile=${read}>${t("games.backup.restore")}<//>
      </div>
      ${fault}
      <p class="passed" role="status">${isRestored && t("games.backup.restored")}</p>
    </section>
    ${backup && html`<${Restoring} backup=${backup} onDone=${done} onClose=${() => setBackup(undefined)} />`}`;
}
