/** @import {Point, Table} from "../core/types.js" */
/** @import {Arranging} from "./placing.js" */
import { useRef, useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { t } from "../core/messages.js";
import { covers, extended, pulled, tailFirst, tapped } from "./ship-moves.js";

/** @typedef {{index: number, cells: Point[]}} Sketch A ship's new cells so far, the oldest first. */

/**
 * While it is on, a ship that is dragged follows the finger like a snake, and one that is tapped is drawn anew, cell by
 * cell. The ship moves once the engine has passed all of its cells.
 * @param {Table} table
 * @param {Arranging} arranging
 */
export function useBending({ view, chart }, arranging) {
  const { fleet, shipAt, say } = arranging;
  const [isOn, setOn] = useState(false);
  const [sketch, show] = useState(/** @type {Sketch | undefined} */ (undefined));
  const [aim, setAim] = useState(/** @type {Point | undefined} */ (undefined));
  // Pointer events come faster than the screen is drawn.
  const now = useRef(sketch);
  const press = useRef(/** @type {{at: Point, dragged: boolean} | null} */ (null));
  const draggedAt = useRef(0);
  /** @param {Sketch | undefined} next */
  function setSketch(next) {
    now.current = next;
    show(next);
  }
  /** @param {Sketch} drawn */
  const sizeOf = ({ index }) => fleet[index].cells.length;
  const left = sketch ? sizeOf(sketch) - sketch.cells.length : 0;
  const { error: fault } = useEngine(
    "checkShips",
    sketch && left === 0 ? arranging.trial(sketch.index, sketch.cells) : undefined,
  );
  const free = useEngine("freeCells", sketch && { view, others: arranging.others(sketch.index) });

  /** @param {number} index @param {Point[]} cells */
  function begin(index, cells) {
    const { name } = fleet[index];
    const bends = chart.ships.some((ship) => ship.name === name && ship.bends);
    say(bends ? "" : t("drag.rigid", { ship: name }));
    if (bends) setSketch({ index, cells });
  }

  /** A shape that is refused stays to be corrected, unless it was dragged there. @param {Sketch} drawn @param {boolean} hasLetGo */
  async function settle(drawn, hasLetGo) {
    if (drawn.cells.length < sizeOf(drawn)) return;
    const isTaken = await arranging.reshape(drawn.index, drawn.cells);
    if (now.current !== drawn || !(isTaken || hasLetGo)) return;
    setSketch(undefined);
    setAim(undefined);
  }

  /** @param {string} _cell @param {Point} point */
  function draw(_cell, point) {
    const drawn = now.current;
    if (drawn) {
      const next = { ...drawn, cells: tapped(drawn.cells, point, sizeOf(drawn)) };
      setSketch(next);
      settle(next, false);
    } else if (shipAt(point) >= 0) begin(shipAt(point), []);
  }

  /** @param {Point} from @param {Point} to */
  function pull(from, to) {
    if (!press.current?.dragged) {
      const index = shipAt(from);
      const begun = now.current;
      if (begun) setSketch({ ...begun, cells: extended(begun.cells, from, sizeOf(begun)) });
      else if (index >= 0) begin(index, tailFirst(fleet[index].cells, from));
      press.current = { at: from, dragged: true };
    }
    const drawn = now.current;
    if (drawn && !covers(drawn.cells.slice(-1), to))
      setSketch({ ...drawn, cells: pulled(drawn.cells, to, sizeOf(drawn)) });
  }

  /** @param {Point | null} point @param {Event} event */
  function follow(point, event) {
    const pressed = press.current;
    if (event.type === "pointerdown") {
      press.current = point && { at: point, dragged: false };
    } else if (pressed && point && event.type === "pointermove") {
      if (pressed.dragged || !covers([pressed.at], point)) pull(pressed.at, point);
    } else {
      press.current = null;
      if (pressed?.dragged) draggedAt.current = Date.now();
      if (pressed?.dragged && now.current) settle(now.current, true);
    }
  }

  /** @param {boolean} on @param {number} [index] The ship to start with. */
  function turn(on, index = -1) {
    arranging.letGo();
    setOn(on);
    setSketch(undefined);
    setAim(undefined);
    if (on && index >= 0) begin(index, []);
  }

  const ship = sketch && fleet[sketch.index].name;
  return {
    isOffered: chart.ships.some(({ bends }) => bends),
    isOn,
    sketch,
    aim,
    fault,
    /** @type {string[]} */
    free: (!free.loading && free.answer?.cells) || [],
    guide: ship ? t("drag.draw", { ship, count: left }) : arranging.said || t("drag.bend.how"),
    turn,
    draw,
    follow,
    /** Cells too small for a finger are drawn in the magnifier. @param {string} cell @param {Point} point @param {boolean} isRough */
    choose(cell, point, isRough) {
      // A short drag is followed by a click.
      if (Date.now() - draggedAt.current < 100) return;
      if (isRough && now.current) setAim(point);
      else draw(cell, point);
    },
  };
}
