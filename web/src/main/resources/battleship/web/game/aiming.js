/** @import {Front, Table} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { t } from "../core/messages.js";
import { useStored } from "../core/storage.js";

const DOUBLE_TAP_MILLIS = 400;

/**
 * Turns taps into a shot, or into a volley that is picked and then fired.
 * @param {Table} table
 * @param {Front | undefined} front Where the viewer may fire now.
 */
export function useAiming({ view, play, complain }, front) {
  const turn = `${view.id} ${view.you} ${view.version} ${front?.target}`;
  const [stored, store] = useStored("volley", { turn, cells: /** @type {string[]} */ ([]) });
  const [flying, setFlying] = useState({ version: -1, cells: /** @type {string[]} */ ([]) });
  const firedFrom = useRef(-1);
  const lastTap = useRef({ cell: "", at: 0 });
  const picked = stored.turn === turn ? stored.cells : [];
  const isVolley = view.rules.turn === "salvo";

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

  /** @param {string} cell */
  function choose(cell) {
    const isRepeat = lastTap.current.cell === cell && Date.now() - lastTap.current.at < DOUBLE_TAP_MILLIS;
    lastTap.current = { cell, at: Date.now() };
    if (isRepeat || firedFrom.current === view.version || view.you === null) return;
    if (!front) complain(view.turn === view.you ? t("battle.fleet-is-out") : t("waiting.not-your-turn"));
    else if (!front.open.includes(cell)) complain(t("battle.nothing-there", { cell }));
    else if (!isVolley) fire([cell]);
    else if (picked.includes(cell)) store({ turn, cells: picked.filter((other) => other !== cell) });
    else store({ turn, cells: [...picked, cell].slice(-front.shots) });
  }

  return { choose, fire, isVolley, picked, flying: flying.version === view.version ? flying.cells : [] };
}
