/** @import {Front, Marks, Point, Table} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../core/messages.js";
import { useStored } from "../core/storage.js";

const DOUBLE_TAP_MILLIS = 400;

/** A finger that bounces onto the next cell must not aim a second shot. */
const BOUNCE_MILLIS = 200;

/**
 * Turns taps into a shot, or into a volley that is picked and then fired. A rough tap only aims. While others are
 * firing, a tap aims the next shot, which leaves as soon as the turn comes.
 * @param {Table} table
 * @param {Front | undefined} front Where the viewer may fire now.
 * @param {string} board Which board is shown.
 * @param {Marks} shown
 */
export function useAiming({ view, play, complain }, front, board, { ahead, marks, refusal }) {
  const reach = front ?? ahead;
  const fired = view.shots.filter(({ seat }) => seat === view.you).length;
  const turn = `${view.id} ${view.you} ${fired} ${reach?.target}`;
  const [stored, store] = useStored("volley", { turn, cells: /** @type {string[]} */ ([]) });
  const [flying, setFlying] = useState({ version: -1, cells: /** @type {string[]} */ ([]) });
  const [aimed, setAimed] = useState(/** @type {{on: string, cell: string, point: Point} | null} */ (null));
  const [next, setNext] = useState({ on: "", cell: "" });
  const firedFrom = useRef(-1);
  const lastTap = useRef({ cell: "", at: 0 });
  /** @param {string} cell */
  const isOpen = (cell) =>
    front ? front.open.includes(cell) : Boolean(ahead) && (marks[cell] ?? "contact") === "contact";
  const picked = stored.turn === turn ? stored.cells.filter(isOpen).slice(0, reach?.shots) : [];
  const isVolley = view.may.pickVolley;
  const on = `${turn} ${board}`;
  const queued = next.on === on && isOpen(next.cell) ? next.cell : undefined;

  /** @param {string[]} cells @param {{weapon: string, direction: string}} [use] */
  async function fire(cells, use) {
    if (firedFrom.current === view.version) return;
    firedFrom.current = view.version;
    setFlying({ version: view.version, cells: use ? [] : cells });
    if (!(await play("shots", { version: view.version, target: front?.target, cells, ...use }))) {
      firedFrom.current = -1;
      setFlying({ version: -1, cells: [] });
    }
  }

  // A shot that was aimed at a board that is no longer shown is dropped, or it would leave on coming back.
  useEffect(() => {
    if (!front) return;
    if (queued) fire([queued]);
    if (next.cell) setNext({ on: "", cell: "" });
  }, [view.version, board]);

  /** Fires at a cell, or adds it to the volley or takes it out. @param {string} cell */
  function take(cell) {
    setAimed(null);
    if (!reach || !isOpen(cell)) complain(t("battle.nothing-there", { cell }));
    else if (picked.includes(cell)) store({ turn, cells: picked.filter((other) => other !== cell) });
    else if (isVolley) store({ turn, cells: [...picked, cell].slice(-reach.shots) });
    else if (front) fire([cell]);
    else setNext({ on, cell: cell === queued ? "" : cell });
  }

  /** @param {string} cell @param {Point} point */
  const aimAt = (cell, point) => setAimed({ on, cell, point });

  /** @param {string} cell @param {Point} point @param {boolean} isRough */
  function choose(cell, point, isRough) {
    const since = Date.now() - lastTap.current.at;
    const isRepeat = lastTap.current.cell === cell ? since < DOUBLE_TAP_MILLIS : !front && since < BOUNCE_MILLIS;
    lastTap.current = { cell, at: Date.now() };
    if (isRepeat || firedFrom.current === view.version || view.you === null) return;
    if (refusal && !ahead) complain(say(refusal));
    else if (isRough) aimAt(cell, point);
    else take(cell);
  }

  return {
    choose,
    aimAt,
    take,
    fire,
    isOpen,
    cancel: () => setAimed(null),
    /** Forgets the shot that is being aimed, and any that is waiting for the turn. */
    drop() {
      setAimed(null);
      setNext({ on: "", cell: "" });
    },
    /** It changes when the viewer has fired, or turns to another fleet. */
    turn,
    aim: aimed?.on === on ? aimed : undefined,
    isVolley,
    picked,
    queued,
    flying: flying.version === view.version ? flying.cells : [],
  };
}
