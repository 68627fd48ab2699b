/** @import {Front, Point, Table} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { say, t } from "../core/messages.js";
import { useStored } from "../core/storage.js";

const DOUBLE_TAP_MILLIS = 400;

/**
 * Turns taps into a shot, or into a volley that is picked and then fired. A rough tap only aims.
 * @param {Table} table
 * @param {Front | undefined} front Where the viewer may fire now.
 * @param {string} board Which board is shown.
 * @param {import("../core/catalogue.js").Message} [refusal] Why it takes no fire.
 */
export function useAiming({ view, play, complain }, front, board, refusal) {
  const turn = `${view.id} ${view.you} ${view.version} ${front?.target}`;
  const [stored, store] = useStored("volley", { turn, cells: /** @type {string[]} */ ([]) });
  const [flying, setFlying] = useState({ version: -1, cells: /** @type {string[]} */ ([]) });
  const [aimed, setAimed] = useState(/** @type {{on: string, cell: string, point: Point} | null} */ (null));
  const firedFrom = useRef(-1);
  const lastTap = useRef({ cell: "", at: 0 });
  const picked = stored.turn === turn ? stored.cells : [];
  const isVolley = view.may.pickVolley;
  const on = `${turn} ${board}`;

  /** @param {string[]} cells */
  async function fire(cells) {
    if (firedFrom.current === view.version) return;
    firedFrom.current = view.version;
    setFlying({ version: view.version, cells });
    if (!(await play("shots", { version: view.version, target: front?.target, cells }))) {
      firedFrom.current = -1;
      setFlying({ version: -1, cells: [] });
    }
  }

  /** Fires at a cell, or adds it to the volley or takes it out. @param {string} cell */
  function take(cell) {
    setAimed(null);
    if (!front?.open.includes(cell)) complain(t("battle.nothing-there", { cell }));
    else if (!isVolley) fire([cell]);
    else if (picked.includes(cell)) store({ turn, cells: picked.filter((other) => other !== cell) });
    else store({ turn, cells: [...picked, cell].slice(-front.shots) });
  }

  /** @param {string} cell @param {Point} point */
  const aimAt = (cell, point) => setAimed({ on, cell, point });

  /** @param {string} cell @param {Point} point @param {boolean} isRough */
  function choose(cell, point, isRough) {
    const isRepeat = lastTap.current.cell === cell && Date.now() - lastTap.current.at < DOUBLE_TAP_MILLIS;
    lastTap.current = { cell, at: Date.now() };
    if (isRepeat || firedFrom.current === view.version || view.you === null) return;
    if (refusal) complain(say(refusal));
    else if (isRough) aimAt(cell, point);
    else take(cell);
  }

  return {
    choose,
    aimAt,
    take,
    fire,
    cancel: () => setAimed(null),
    aim: aimed?.on === on ? aimed : undefined,
    isVolley,
    picked,
    flying: flying.version === view.version ? flying.cells : [],
  };
}
