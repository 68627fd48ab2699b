/** @import {Options} from "./setup.js" */
import { useMemo } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Scene } from "./scenes.js";
import { forTwo } from "./setup.js";

/** The best known come first. They are listed here so that the first page need not wait for the engine. */
export const PRESETS = new Map([
  ["classic", t("preset.classic")],
  ["salvo", t("preset.salvo")],
  ["arsenal", t("preset.arsenal")],
  ["russian", t("preset.russian")],
  ["shapes", t("preset.shapes")],
  ["race", t("preset.race")],
  ["tabletop", t("preset.tabletop")],
  ["no-touch", t("preset.no-touch")],
  ["blind-salvo", t("preset.blind-salvo")],
  ["polish", t("preset.polish")],
  ["brazilian", t("preset.brazilian")],
]);

/** @param {{scene: string, title: string, note: string, onClick: () => void}} props */
function Card({ scene, title, note, onClick }) {
  const picture = useMemo(() => html`<${Scene} name=${scene} />`, [scene]);
  return html`<button class="card" onClick=${onClick}>${picture}<b>${title}</b><span>${note}</span></button>`;
}

/** @param {string} scene @param {string} title @param {string} note @param {() => void} onClick */
const card = (scene, title, note, onClick) => html`<${Card} ...${{ scene, title, note, onClick }} />`;

/** @param {{onChoose: (way: string, change: Partial<Options>) => void, onHouseRules: () => void}} props */
export function Gallery({ onChoose, onHouseRules }) {
  const presets = [...PRESETS].map(([rules, note]) =>
    card(rules, t("name.rules", { rules }), note, () => onChoose("computer", forTwo(rules))),
  );
  const teams = [0, 1].map((team) => [team, team + 2]);
  return html`
    <h2>${t("start.ways")}</h2>
    <div class="ways">
      ${presets.slice(0, 3)}
      ${card("teams", t("options.teams"), t("start.teams.note"), () => onChoose("computer", { ...forTwo("classic"), seats: 4, teams }))}
      ${presets.slice(3)}
      ${card("melee", t("start.melee"), t("start.melee.note"), () => onChoose("computer", { ...forTwo("classic"), seats: 3, seas: "shared" }))}
      ${card("solo", t("start.solo"), t("start.solo.note"), () => onChoose("solo", {}))}
      ${card("house", t("house.title"), t("start.house.note"), onHouseRules)}
    </div>`;
}
