/** @import {Point, Table} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { save } from "../core/storage.js";
import { Board, Magnifier } from "../parts/board.js";
import { Icon } from "../parts/icon.js";
import { draftKey, useArranging } from "./arranging.js";
import { outlinesOn } from "./fleet-board.js";
import { covers } from "./ship-moves.js";
import { pointsOf, watersOf } from "./standing.js";

/** @typedef {ReturnType<typeof useArranging>} Arranging */

/** @param {Arranging} arranging @param {Point} point */
const shipAt = ({ fleet }, point) => fleet.findIndex(({ cells }) => covers(cells, point));

/** What taps, drags and keys do to the fleet. A rough tap only aims, and a button then drops the ship. @param {Table} table @param {Arranging} arranging */
function useGestures({ chart }, arranging) {
  const { hand, pickUp, carry, drop, letGo, turnInHand, turnInPlace } = arranging;
  const [aim, setAim] = useState(/** @type {Point | undefined} */ (undefined));
  const press = useRef(/** @type {{index: number, grip: Point, dragged: boolean} | null} */ (null));
  const droppedAt = useRef(0);

  /** @param {string} _cell @param {Point} point */
  function aimAt(_cell, point) {
    setAim(point);
    if (hand) carry(point);
    else if (shipAt(arranging, point) >= 0) pickUp(shipAt(arranging, point), point, point);
  }

  /** @param {string} cell @param {Point} point @param {boolean} isRough */
  function choose(cell, point, isRough) {
    if (Date.now() - droppedAt.current < 100) return;
    const index = shipAt(arranging, point);
    if (isRough) return aimAt(cell, point);
    setAim(undefined);
    const isTurned = hand && String(hand.cells) !== String(arranging.fleet[hand.index].cells);
    if (hand && covers([hand.grip], point) && !isTurned) turnInPlace(hand.index);
    else if (index >= 0 && index !== hand?.index) pickUp(index, point);
    else if (hand) drop(hand, point);
  }

  /** @param {Point | null} point @param {Event} event */
  function follow(point, event) {
    const pressed = press.current;
    if (event.type === "pointerdown") {
      const index = point ? shipAt(arranging, point) : -1;
      press.current = point && index >= 0 ? { index, grip: point, dragged: false } : null;
    } else if (pressed && point && event.type === "pointermove") {
      if (pressed.dragged) carry(point);
      else if (!covers([pressed.grip], point)) {
        pressed.dragged = true;
        setAim(undefined);
        pickUp(pressed.index, pressed.grip, point);
      }
    } else if (pressed?.dragged) {
      press.current = null;
      droppedAt.current = Date.now();
      const { index, grip } = pressed;
      if (point) drop(hand?.index === index ? hand : { index, grip, cells: arranging.fleet[index].cells }, point, true);
      else letGo();
    } else {
      press.current = null;
      if (event.type === "keydown" || /** @type {PointerEvent} */ (event).pointerType === "mouse")
        carry(point ?? undefined);
    }
  }

  /** @param {KeyboardEvent} event */
  function hotKey(event) {
    if (event.key === "Escape") letGo();
    if (event.key.toLowerCase() !== "r" || event.ctrlKey || event.metaKey) return;
    const [focused] = pointsOf(chart, [/** @type {HTMLElement} */ (event.target).dataset.cell ?? ""]);
    const under = shipAt(arranging, focused);
    if (hand) turnInHand();
    else turnInPlace(under < 0 ? undefined : under);
  }

  function stopAiming() {
    setAim(undefined);
    letGo();
  }

  async function putDown() {
    if (hand && aim) await drop(hand, aim);
    setAim(undefined);
  }

  return { aim, aimAt, stopAiming, putDown, choose, follow, hotKey };
}

/** @param {{table: Table, children?: import("preact").ComponentChildren}} props */
export function Placing({ table, children }) {
  const { view, chart, play } = table;
  const arranging = useArranging(table);
  const { fleet, hand, ghost, fault, said } = arranging;
  const { aim, aimAt, stopAiming, putDown, choose, follow, hotKey } = useGestures(table, arranging);
  const [busy, setBusy] = useState(false);

  async function launch() {
    setBusy(true);
    if (await play("fleet", { ships: await arranging.finished() })) save(draftKey(table), null);
    else setBusy(false);
  }

  const names = new Map(fleet.flatMap(({ name, cells }) => cells.map((cell) => [String(cell), name])));
  const board = {
    chart,
    area: watersOf(chart, view.you),
    aim,
    ships: [
      ...fleet.map(({ cells }, index) => ({ cells, look: index !== hand?.index ? "" : ghost ? "lifted" : "held" })),
      ...(ghost ? [{ cells: ghost, look: fault ? "refused" : "held" }] : []),
    ],
    /** @param {string} _cell @param {Point} point */
    face(_cell, point) {
      const name = names.get(String(point));
      return name ? { look: "grip", words: [name] } : { look: "", words: [] };
    },
  };
  const idle = busy || fleet.length === 0;
  const aiming = hand ? t("drag.aim", { ship: fleet[hand.index].name }) : t("drag.aim-at-ship");
  const turn = () => (hand?.over ? arranging.turnInHand() : arranging.turnInPlace(hand?.index));
  return html`
    <div class="placing fills">
      ${children}
      <div class="waters" onKeyDown=${hotKey}>
        <${Board} ...${board} label=${t("board.your-fleet")} outlines=${outlinesOn(view, chart, view.you)} onChoose=${choose} onPoint=${follow} />
      </div>
      <section class="panel controls">
        ${aim && html`<${Magnifier} ...${board} label=${t("battle.magnified")} onChoose=${aimAt} />`}
        <p class="guide ${fault ? "fault" : ""}" role="status">${fault || (aim ? aiming : said || t("drag.how"))}</p>
        <div class="actions">
          ${
            aim
              ? html`<button class="square" key="stop" aria-label=${t("battle.cancel-aim")} onClick=${stopAiming}>✕</button>`
              : html`<button key="shuffle" disabled=${busy} onClick=${arranging.shuffle}><${Icon} name="shuffle" />${t("drag.shuffle")}</button>`
          }
          <button key="turn" disabled=${idle || (aim && !hand)} onClick=${turn}><${Icon} name="rotate" />${t("drag.turn")}</button>
          ${
            aim
              ? html`<button class="main" key="put" disabled=${!hand || Boolean(fault)} onClick=${putDown}>${t("drag.put")}</button>`
              : html`<button class="main" key="ready" disabled=${idle} onClick=${launch}>${t("drag.ready")}</button>`
          }
        </div>
        <p class="aside keys">${t("drag.keys")}</p>
      </section>
    </div>`;
}
