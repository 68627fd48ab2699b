/** @import {Point, Table} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { save } from "../core/storage.js";
import { Board, Magnifier } from "../parts/board.js";
import { Icon } from "../parts/icon.js";
import { draftKey, useArranging } from "./arranging.js";
import { useBending } from "./bending.js";
import { outlinesOn } from "./fleet-board.js";
import { Primer } from "./primer.js";
import { covers } from "./ship-moves.js";
import { pointsOf, watersOf } from "./standing.js";

/** @typedef {ReturnType<typeof useArranging>} Arranging */
/** @typedef {ReturnType<typeof useBending>} Bending */

/** A key is known by its place on a keyboard that has no Latin letters. @param {KeyboardEvent} event @param {string} letter */
const isKey = ({ key, code, ctrlKey, metaKey }, letter) =>
  !ctrlKey && !metaKey && (/^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`);

/** What taps, drags and keys do to the fleet. A rough tap only aims, and a button then drops the ship. @param {Arranging} arranging */
function useGestures(arranging) {
  const { hand, shipAt, pickUp, carry, drop, letGo, turnInPlace } = arranging;
  const [aim, setAim] = useState(/** @type {Point | undefined} */ (undefined));
  const press = useRef(/** @type {{index: number, grip: Point, dragged: boolean} | null} */ (null));
  const droppedAt = useRef(0);

  /** @param {string} _cell @param {Point} point */
  function aimAt(_cell, point) {
    setAim(point);
    if (hand) carry(point);
    else if (shipAt(point) >= 0) pickUp(shipAt(point), point, point);
  }

  /** @param {string} cell @param {Point} point @param {boolean} isRough */
  function choose(cell, point, isRough) {
    if (Date.now() - droppedAt.current < 100) return;
    const index = shipAt(point);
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
      const index = point ? shipAt(point) : -1;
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

  function stopAiming() {
    setAim(undefined);
    letGo();
  }

  async function putDown() {
    if (hand && aim) await drop(hand, aim);
    setAim(undefined);
  }

  return { aim, aimAt, stopAiming, putDown, choose, follow };
}

/** What the board shows: the fleet, and the ghost of a ship that is carried or drawn. @param {Arranging} arranging @param {Bending} bending */
function picture({ fleet, hand, ghost, fault }, { sketch, free, fault: misshapen }) {
  const names = new Map(fleet.flatMap(({ name, cells }) => cells.map((cell) => [String(cell), name])));
  const moving = sketch?.cells ?? ghost;
  const held = (sketch ?? hand)?.index;
  return {
    ships: [
      ...fleet.map(({ cells }, index) => ({ cells, look: index !== held ? "" : moving ? "lifted" : "held" })),
      ...(moving?.length ? [{ cells: moving, look: fault || misshapen ? "refused" : "held" }] : []),
    ],
    /** @param {string} cell @param {Point} point */
    face(cell, point) {
      const name = names.get(String(point));
      const isBarred = free.length > 0 && !free.includes(cell);
      const words = [
        name,
        sketch && covers(sketch.cells, point) && t("mark.picked"),
        isBarred && !name && t("mark.barred"),
      ];
      return {
        look: `${name ? "grip" : ""} ${isBarred ? "barred" : ""}`,
        words: words.filter((word) => typeof word === "string"),
      };
    },
  };
}

/** @param {{table: Table, children?: import("preact").ComponentChildren}} props */
export function Placing({ table, children }) {
  const { view, chart, play } = table;
  const arranging = useArranging(table);
  const { fleet, hand, said } = arranging;
  const moving = useGestures(arranging);
  const bending = useBending(table, arranging);
  const { aim, choose, follow } = bending.isOn ? bending : moving;
  const fault = arranging.fault || bending.fault;
  const isAiming = moving.aim && !bending.isOn;
  const [busy, setBusy] = useState(false);

  async function launch() {
    setBusy(true);
    if (await play("fleet", { ships: await arranging.finished() })) save(draftKey(table), null);
    else setBusy(false);
  }

  /** @param {number} [index] */
  function toggleBending(index) {
    moving.stopAiming();
    bending.turn(!bending.isOn, hand?.index ?? index);
  }

  /** @param {KeyboardEvent} event */
  function hotKey(event) {
    const [focused] = pointsOf(chart, [/** @type {HTMLElement} */ (event.target).dataset.cell ?? ""]);
    const under = arranging.shipAt(focused);
    if (event.key === "Escape") bending.turn(false);
    else if (isKey(event, "B") && bending.isOffered) toggleBending(under);
    else if (!isKey(event, "R") || bending.sketch) return;
    else if (hand) arranging.turnInHand();
    else arranging.turnInPlace(under < 0 ? undefined : under);
  }

  function shuffle() {
    bending.turn(bending.isOn);
    arranging.shuffle();
  }

  const board = { chart, area: watersOf(chart, view.you), aim, ...picture(arranging, bending) };
  const idle = busy || fleet.length === 0;
  const aiming = hand ? t("drag.aim", { ship: fleet[hand.index].name }) : t("drag.aim-at-ship");
  const guide = bending.isOn ? bending.guide : aim ? aiming : said || t("drag.how");
  const turn = () => (hand?.over ? arranging.turnInHand() : arranging.turnInPlace(hand?.index));
  return html`
    <div class="placing fills">
      ${children || html`<${Primer} table=${table} />`}
      <div class="waters home" onKeyDown=${hotKey}>
        <${Board} ...${board} label=${t("board.your-fleet")} look=${bending.isOn ? "bending" : ""} outlines=${outlinesOn(view, chart, view.you)} onChoose=${choose} onPoint=${follow} />
      </div>
      <section class="panel controls">
        ${aim && html`<${Magnifier} ...${board} label=${t("battle.magnified")} onChoose=${bending.isOn ? bending.draw : moving.aimAt} />`}
        <p class="guide ${fault ? "fault" : ""}" role="status">${fault || guide}</p>
        <div class="actions">
          ${
            isAiming
              ? html`<button class="square" key="stop" aria-label=${t("battle.cancel-aim")} onClick=${moving.stopAiming}>✕</button>`
              : html`<button key="shuffle" disabled=${busy} onClick=${shuffle}><${Icon} name="shuffle" />${t("drag.shuffle")}</button>`
          }
          ${!isAiming && !bending.isOn && arranging.takeFavourite && html`<button class="square" key="favourite" disabled=${busy} aria-label=${t("drag.favourite")} title=${t("drag.favourite")} onClick=${arranging.takeFavourite}>★</button>`}
          <button key="turn" disabled=${idle || (aim && !hand) || Boolean(bending.sketch)} onClick=${turn}><${Icon} name="rotate" />${t("drag.turn")}</button>
          ${bending.isOffered && html`<button key="bend" aria-pressed=${bending.isOn} disabled=${idle} onClick=${() => toggleBending()}><${Icon} name="bend" />${t("drag.bend")}</button>`}
          ${
            isAiming
              ? html`<button class="main" key="put" disabled=${!hand || Boolean(fault)} onClick=${moving.putDown}>${t("drag.put")}</button>`
              : html`<button class="main" key="ready" disabled=${idle || Boolean(bending.sketch)} onClick=${launch}>${t("drag.ready")}</button>`
          }
        </div>
        <p class="aside keys">${t("drag.keys")} ${bending.isOffered && t("drag.bend.keys")}</p>
      </section>
    </div>`;
}
