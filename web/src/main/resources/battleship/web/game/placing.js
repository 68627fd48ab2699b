/** @import {Point, Table} from "../core/types.js" */
/** @import {Berth} from "./dock.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { insist, reason } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { save, useStored } from "../core/storage.js";
import { Board } from "../parts/board.js";
import { Icon } from "../parts/icon.js";
import { berthsOf, covers, faultIn, pushedInto, shifted, shipsOf, turned } from "./dock.js";
import { watersOf } from "./standing.js";

/**
 * The fleet is always whole and legal: a ship that is held only shows a ghost, and moves when that is dropped.
 * @param {{table: Table, children?: import("preact").ComponentChildren}} props
 */
export function Placing({ table: { view, chart, token, play, complain }, children }) {
  const area = watersOf(chart, view.you);
  const draft = `draft.${view.id}.${view.you}`;
  const [fleet, setFleet] = useStored(draft, /** @type {Berth[]} */ ([]));
  const [held, setHeld] = useState(/** @type {{index: number, grip: Point} | null} */ (null));
  const [over, setOver] = useState(/** @type {Point | null} */ (null));
  const [said, setSaid] = useState("");
  const [busy, setBusy] = useState(false);
  const lastHeld = useRef(0);
  const press = useRef(/** @type {{index: number, grip: Point, dragged: boolean} | null} */ (null));
  const droppedAt = useRef(0);

  /** @param {Point} point */
  const shipAt = (point) => fleet.findIndex(({ cells }) => covers(cells, point));
  /** @param {number} index */
  const others = (index) => fleet.filter((_, at) => at !== index);
  /** @param {{index: number, grip: Point}} hand @param {Point} to */
  function ghostOf({ index, grip }, to) {
    const berth = {
      ...fleet[index],
      cells: pushedInto(shifted(fleet[index].cells, [to[0] - grip[0], to[1] - grip[1]]), area),
    };
    return { berth, fault: faultIn(chart, area, berth, others(index)) };
  }

  /** @param {number} index @param {Berth} berth */
  function put(index, berth) {
    setFleet(fleet.map((each, at) => (at === index ? berth : each)));
    setSaid(t("drag.placed", { ship: berth.name, cells: shipsOf(chart, [berth])[0].cells }));
    lastHeld.current = index;
    letGo();
  }

  function letGo() {
    setHeld(null);
    setOver(null);
  }

  /** @param {{index: number, grip: Point}} hand @param {Point} to */
  function drop(hand, to) {
    const { berth, fault } = ghostOf(hand, to);
    if (fault) setOver(to);
    else put(hand.index, berth);
    return fault;
  }

  function turn(index = held?.index ?? lastHeld.current) {
    const berth = turned(chart, area, fleet[index], others(index));
    if (berth) put(index, berth);
    else setSaid(t("drag.no-room", { ship: fleet[index].name }));
  }

  /** @param {string} _cell @param {Point} point */
  function choose(_cell, point) {
    if (Date.now() - droppedAt.current < 100) return;
    const index = shipAt(point);
    if (held && covers([held.grip], point)) {
      turn();
    } else if (index >= 0 && index !== held?.index) {
      setHeld({ index, grip: point });
      setOver(null);
      setSaid(t("drag.holding", { ship: fleet[index].name }));
    } else if (held) {
      drop(held, point);
    }
  }

  /** @param {Point | null} point @param {Event} event */
  function follow(point, event) {
    const hand = press.current;
    if (event.type === "pointerdown") {
      press.current = point && shipAt(point) >= 0 ? { index: shipAt(point), grip: point, dragged: false } : null;
    } else if (hand && point && event.type === "pointermove") {
      hand.dragged ||= !covers([hand.grip], point);
      if (hand.dragged) setHeld(hand);
      if (hand.dragged) setOver(point);
    } else if (hand?.dragged) {
      const fault = point ? drop(hand, point) : "";
      if (fault) setSaid(t("drag.stays", { fault }));
      press.current = null;
      droppedAt.current = Date.now();
      letGo();
    } else {
      press.current = null;
      if (held && (event.type === "keydown" || /** @type {PointerEvent} */ (event).pointerType === "mouse"))
        setOver(point);
    }
  }

  /** @param {KeyboardEvent} event */
  function hotKey(event) {
    const focused = /** @type {HTMLElement} */ (event.target).dataset.cell;
    const under = shipsOf(chart, fleet).findIndex(({ cells }) => cells.includes(focused ?? ""));
    if (event.key === "Escape") letGo();
    if (event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey)
      turn(held?.index ?? (under < 0 ? undefined : under));
  }

  async function shuffle() {
    try {
      const { ships } = await insist(`/api/games/${view.id}/random-fleet`, { token, body: {} });
      letGo();
      setSaid("");
      setFleet(berthsOf(chart, ships));
    } catch (failure) {
      complain(reason(failure));
    }
  }

  async function launch() {
    setBusy(true);
    if (await play("fleet", { ships: shipsOf(chart, fleet) })) save(draft, null);
    else setBusy(false);
  }

  useEffect(() => {
    if (fleet.length === 0) shuffle();
  }, []);

  const ghost = held && over && ghostOf(held, over);
  const ships = [
    ...fleet.map(({ cells }, index) => ({ cells, look: index !== held?.index ? "" : ghost ? "lifted" : "held" })),
    ...(ghost ? [{ cells: ghost.berth.cells, look: ghost.fault ? "refused" : "held" }] : []),
  ];
  /** @param {string} _cell @param {Point} point */
  const face = (_cell, point) =>
    shipAt(point) < 0 ? { look: "", words: [] } : { look: "grip", words: [fleet[shipAt(point)].name] };
  const idle = busy || fleet.length === 0;
  return html`
    <div class="placing-screen">
      ${children}
      <div class="dock" onKeyDown=${hotKey}><${Board} chart=${chart} area=${area} label=${t("board.your-fleet")} look="placing" ships=${ships} face=${face} onChoose=${choose} onPoint=${follow} /></div>
        <section class="panel controls">
          <p class="guide ${ghost?.fault ? "fault" : ""}" role="status">${ghost?.fault || said || t("drag.how")}</p>
          <div class="actions">
            <button disabled=${busy} onClick=${shuffle}><${Icon} name="shuffle" />${t("drag.shuffle")}</button>
            <button disabled=${idle} onClick=${() => turn()}><${Icon} name="rotate" />${t("drag.turn")}</button>
            <button class="main" disabled=${idle} onClick=${launch}>${t("drag.ready")}</button>
          </div>
          <p class="aside keys">${t("drag.keys")}</p>
        </section>
    </div>`;
}
