/** @import {Front, Hint, Point, Table, View} from "../core/types.js" */
/** @import {Face} from "../parts/board.js" */
/** @import {Focus} from "./rivals.js" */
import { useEffect, useMemo } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Board, Magnifier } from "../parts/board.js";
import { heatMap } from "../parts/heat.js";
import { Icon } from "../parts/icon.js";
import { useAiming } from "./aiming.js";
import { useChoices } from "./choices.js";
import { FleetBoard, FleetTitle, outlinesOn, ShipsLeft } from "./fleet-board.js";
import { useHeldWeapon } from "./held-weapon.js";
import { hintText, useHint } from "./hints.js";
import { faces, hulls } from "./marks.js";
import { usePencil } from "./pencil.js";
import { Primer } from "./primer.js";
import { WeaponGuide, WeaponOrders, Weapons } from "./rack.js";
import { Rivals, Score } from "./rivals.js";
import { Banner, LatestNews, ShotList } from "./shots.js";
import { boardOf, sideOf, watersOf } from "./standing.js";
import { aimedTorpedo, outline, weaponMarks } from "./weapon-marks.js";
import { fleetOf, isPartner } from "./words.js";

/** @typedef {ReturnType<typeof useAiming>} Aiming */

/**
 * The target's marks, under the shots being made and the hint.
 * @param {(cell: string) => Face} marked @param {Aiming} aiming @param {Front} [front] @param {Hint} [hint]
 * @returns {(cell: string) => Face}
 */
function targetFaces(marked, { picked, queued, flying }, front, hint) {
  const heat = heatMap(hint?.chances ?? {}, hint?.error);
  const open = new Set(front?.open);
  return (cell) => {
    if (flying.includes(cell)) return { look: "flying", words: [t("mark.firing")] };
    if (cell === queued) return { look: "queued", words: [t("mark.next")] };
    if (picked.includes(cell))
      return { look: "picked", words: [t("mark.picked")], text: String(picked.indexOf(cell) + 1) };
    const warm = heat(cell);
    if (warm && (open.has(cell) || !marked(cell).tally))
      return !hint?.weapon && hint?.cells.includes(cell)
        ? { ...warm, look: `${warm.look} advised`, words: [...warm.words, t("mark.suggested")] }
        : warm;
    const mark = marked(cell);
    return open.has(cell) ? { ...mark, look: `${mark.look} open` } : mark;
  };
}

/** Lights up the cells that the weapon in hand would try. @param {(cell: string) => Face} under @param {string[]} covered @returns {(cell: string) => Face} */
const covering = (under, covered) => (cell) => {
  const face = under(cell);
  return covered.includes(cell)
    ? { ...face, look: `${face.look} covered`, words: [...face.words, t("mark.covered")] }
    : face;
};

/** The second action, after a tap has aimed. @param {{aiming: Aiming, cell: string}} props */
function Confirm({ aiming: { take, cancel, isOpen, isVolley, picked }, cell }) {
  const picking = picked.includes(cell) ? t("battle.unpick", { cell }) : t("battle.pick-cell", { cell });
  return html`
    <button class="square" aria-label=${t("battle.cancel-aim")} onClick=${cancel}>✕</button>
    <button class="fire" disabled=${!isOpen(cell)} onClick=${() => take(cell)}>${isVolley ? picking : t("battle.fire-at", { cell })}</button>`;
}

/** @param {{aiming: Aiming, front?: Front}} props */
function FireVolley({ aiming: { fire, picked, flying }, front }) {
  const isReady = picked.length === front?.shots && flying.length === 0;
  const words = !front
    ? t("battle.fire")
    : picked.length < front.shots
      ? t("battle.pick", { count: front.shots - picked.length })
      : t("battle.fire-volley", { count: front.shots });
  // A button that is disabled outright loses the focus.
  return html`<button class="fire" aria-disabled=${!isReady} onClick=${() => isReady && fire(picked)}>${words}</button>`;
}

/** @param {{icon: string, label: string, isOn: boolean, onToggle: () => void}} props */
const Tool = ({ icon, label, isOn, onToggle }) =>
  html`<button class="tool tool-${icon}" aria-pressed=${isOn} onClick=${onToggle}><${Icon} name=${icon} /><span>${label}</span></button>`;

/** Whose waters are shown, and whose could be. @param {Table} table */
function useFocus({ view, chart }) {
  const owners = chart.waters.map((waters) => waters.owner);
  const beside = view.hidden ? undefined : (view.you ?? (owners.length === 2 ? 0 : undefined));
  const rivals = owners.filter((owner) => owner !== beside);
  const left = rivals.filter((owner) => !sideOf(view, owner).out);
  const [choices, choose] = useChoices(view);
  /** @type {Focus} */
  const focus =
    choices.focus ?? (view.seas === "shared" && rivals.length > 1 ? "all" : (view.opponents[0] ?? rivals[0]));
  // Once the fleet in view is out, the next is shown.
  useEffect(() => {
    if (typeof choices.focus === "number" && !left.includes(choices.focus)) choose({ focus: undefined });
  }, [left.length]);
  return { beside, rivals, focus, choices, choose };
}

/** @param {{table: Table}} props */
export function Battle({ table }) {
  const { view, chart } = table;
  const { beside, rivals, focus, choices, choose } = useFocus(table);
  const isPartners = focus !== "all" && isPartner(view, focus);
  const shown = boardOf(view, focus);
  const front = shown.front === undefined ? undefined : view.fronts?.[shown.front];
  const aiming = useAiming(table, front, String(focus), shown);
  const wantsHints = view.may.haveHints && Boolean(choices.hints);
  const given = useHint(table, wantsHints, ({ target }) =>
    choose({ focus: target ?? (isPartners || (view.seas === "overlap" && rivals.length > 1) ? "all" : choices.focus) }),
  );
  const hint = front && given?.target === front.target ? given : undefined;

  const weapon = useHeldWeapon(table, aiming, hint);
  const marked = faces(shown, chart);
  const pencil = usePencil(table, shown.mayPencil ? String(focus) : undefined, marked);
  /** Cells too small for a finger are marked in the magnifier. @param {string} cell @param {Point} point @param {boolean} isRough */
  const write = (cell, point, isRough) => (isRough ? aiming.aimAt(cell, point) : pencil.mark(cell));
  function togglePencil() {
    aiming.cancel();
    pencil.toggle();
  }

  const title = focus === "all" ? t("battle.all-waters") : fleetOf(view, focus);
  const { aim } = aiming;
  const board = {
    chart,
    area: watersOf(chart, focus),
    face: covering(pencil.over(targetFaces(marked, aiming, front, hint)), weapon.covered.filter(aiming.isOpen)),
    ships: hulls(shown, chart),
    drawn:
      view.rules.weapon &&
      html`${weaponMarks(shown, chart)}${outline(chart, weapon.covered, "")}${weapon.kind === "torpedo" && weapon.covered.length > 0 && aimedTorpedo(chart, weapon.covered, weapon.direction)}`,
    aim: aim?.point,
  };
  const own = useMemo(
    () =>
      beside !== undefined
        ? html`<${FleetBoard} table=${table} owner=${beside} isUnderFire />`
        : view.hidden && html`<${Score} view=${view} daily=${table.daily} />`,
    [view, table.daily?.par],
  );
  const hasRack = view.may.resign && view.rules.weapon;
  const actions = html`
    <div class="actions ${hasRack ? "rack" : ""}">
      ${
        weapon.name
          ? html`<${WeaponOrders} weapon=${weapon} mayFire=${Boolean(front)} />`
          : aim && !pencil.isHeld
            ? html`<${Confirm} aiming=${aiming} cell=${aim.cell} />`
            : html`
              ${hasRack && html`<${Weapons} view=${view} hint=${hint} onTake=${weapon.take} />`}
              ${view.may.haveHints && html`<${Tool} icon="hint" label=${t("battle.hints")} isOn=${wantsHints} onToggle=${() => choose({ hints: !wantsHints })} />`}
              ${pencil.isOffered && html`<${Tool} icon="pencil" label=${t("battle.pencil")} isOn=${pencil.isHeld} onToggle=${togglePencil} />`}
              ${aiming.isVolley && view.may.resign && !pencil.isHeld && html`<${FireVolley} aiming=${aiming} front=${front} />`}`
      }
    </div>`;
  const news = pencil.isHeld
    ? html`<div class="news"><p>${t("battle.pencil.how")}</p><p class="unseen" role="status">${pencil.said}</p></div>`
    : weapon.isLatestNews
      ? html`<${WeaponGuide} weapon=${weapon} mayFire=${Boolean(front)} />`
      : html`<${LatestNews} view=${view} />`;
  const sights = front ? "aiming" : "";
  const handling = weapon.name
    ? { look: `holding ${sights}`, onChoose: weapon.choose, onPoint: weapon.point }
    : pencil.isHeld
      ? { look: "pencilling", onChoose: write }
      : { look: sights, onChoose: aiming.choose };
  return html`
    <div class="battle fills ${view.rules.weapon ? "armed" : ""}" onKeyDown=${weapon.press}>
      <section class="waters target">
        ${rivals.length > 1 && html`<${Rivals} view=${view} rivals=${rivals} focus=${focus} onFocus=${(/** @type {Focus} */ next) => choose({ focus: next })} />`}
        <header>
          ${focus === "all" ? html`<h2>${title}</h2>` : html`<${FleetTitle} table=${table} owner=${focus} /><${ShipsLeft} table=${table} owner=${focus} />`}
          <${Banner} view=${view} of="sunk" />
        </header>
        <${Board} ...${board} label=${title} outlines=${outlinesOn(view, chart, focus)} ...${handling}>
          <${Primer} table=${table} isHidden=${wantsHints || pencil.isHeld || weapon.name || aim || aiming.picked.length > 0} />
        <//>
        ${wantsHints && html`<p class="hint" role="status" tabindex="0">${hint && hintText(hint)}</p>`}
      </section>
      <div class="beside ${aim ? "magnifying" : ""}">
        ${hasRack && actions}
        ${own}
        <div class="orders">
          ${news}
          ${aim && html`<${Magnifier} ...${board} label=${t("battle.magnified")} onChoose=${pencil.isHeld ? pencil.mark : aiming.aimAt} />`}
          <${Banner} view=${view} of="lost" />
          ${!hasRack && actions}
        </div>
        <section class="panel log"><h2>${t("label.shots")}</h2><${ShotList} view=${view} /></section>
      </div>
    </div>`;
}
