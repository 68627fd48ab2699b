/** @import {Aims, Hint, Point, Table} from "../core/types.js" */
/** @import {Aiming} from "./battle.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { t } from "../core/messages.js";

/** @typedef {{turn: string, version: number, name: string, direction: string, cell?: string}} Held It has a cell once it has been aimed. */

/** @param {string} selector */
const focusOn = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({ preventScroll: true });

/**
 * The weapon in hand. While there is one, the board only aims, and nothing but its own button spends it.
 * @param {Table} table
 * @param {Aiming} aiming
 * @param {Hint} [hint]
 */
export function useHeldWeapon({ view, chart }, aiming, hint) {
  const [kept, hold] = useState(/** @type {Held | undefined} */ (undefined));
  const [hovered, hover] = useState("");
  const left = view.players[view.you ?? -1]?.weapons ?? {};
  const held = kept?.turn === aiming.turn && left[kept.name] > 0 ? kept : undefined;
  const asked = useEngine("aims", held && { rules: view.rules, weapon: held.name });
  /** @type {Aims | undefined} */
  const aims = held && !asked.loading ? asked.answer : undefined;
  const headings = aims?.headings ?? [];
  const heading = headings.find(({ direction }) => direction === held?.direction) ?? headings[0];
  const aim = heading?.aims[held?.cell ?? hovered];
  const isWorthwhile = Boolean(held?.cell && aim?.covered.some(aiming.isOpen));

  // The button that had the focus is gone.
  const wasHeld = useRef(false);
  useEffect(() => {
    if (wasHeld.current !== Boolean(held)) focusOn('.target [data-cell][tabindex="0"]');
    wasHeld.current = Boolean(held);
  }, [held?.name]);

  /** @param {string} cell */
  const aimAt = (cell) => held && hold({ ...held, cell });
  const putAway = () => hold(undefined);
  const turn = () =>
    held &&
    heading &&
    hold({ ...held, direction: (headings[headings.indexOf(heading) - 1] ?? headings.at(-1)).direction });

  return {
    name: held?.name,
    kind: view.rules.weapon?.find(({ name }) => name === held?.name)?.kind,
    effect: aims?.effect,
    direction: heading?.direction,
    covered: aim?.covered ?? [],
    /** Whether nobody has fired since it was taken. */
    isLatestNews: held?.version === view.version,
    isAimed: Boolean(held?.cell),
    isWorthwhile,
    canTurn: headings.length > 1,
    /** As in "Bomb E5". */
    words:
      held?.cell &&
      aim &&
      t("use.aimed", { count: headings.length, weapon: held.name, cell: aim.cell, direction: heading.word }),
    putAway,
    turn,
    /** The one that a hint suggests comes aimed. @param {string} name */
    take(name) {
      aiming.drop();
      hover("");
      const advised = hint?.weapon === name && { direction: hint.direction ?? "", cell: hint.cells[0] };
      hold({ turn: aiming.turn, version: view.version, name, direction: "right", ...advised });
    },
    /** It follows a finger and the arrow keys. A mouse only shows where it would go, until it clicks. @param {Point | null} point @param {Event} event */
    point(point, event) {
      const cell = point ? chart.cells[point[1]][point[0]] : "";
      if ("pointerType" in event && event.pointerType === "mouse") hover(cell);
      else if (cell) aimAt(cell);
    },
    /** Enter on a cell leads on to the button. @param {string} cell */
    choose(cell) {
      aimAt(cell);
      if (document.querySelector("[data-cell]:focus-visible")) focusOn(".rack .fire");
    },
    /** @param {KeyboardEvent} event */
    press({ key, ctrlKey, metaKey }) {
      if (key === "Escape") putAway();
      if (key.toLowerCase() === "r" && !ctrlKey && !metaKey) turn();
    },
    fire: () => held && aim && aiming.fire([aim.cell], { weapon: held.name, direction: heading.direction }),
  };
}

/** @typedef {ReturnType<typeof useHeldWeapon>} HeldWeapon */
