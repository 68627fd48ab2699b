/** @import {View} from "../core/types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Declined } from "../core/api.js";
import { askGame, check, isLocal } from "../core/games.js";
import { stayConnected } from "./connection.js";

/** Long enough to see one shot land before the next. */
const PACE = 600;

const MOST_QUEUED = 8;

/** @typedef {Parameters<typeof stayConnected>[2]} Listener */

/** @param {string} id @param {string | undefined} token @param {Listener} on */
const watchServer = (id, token, on) =>
  stayConnected(`/api/games/${id}`, token, {
    ...on,
    view: (view) => check(id, token, { view }).then(on.view, on.refused),
  });

/** Each change is announced, whichever tab made it. A computer fires once the view before its shot is in. @param {string} id @param {string | undefined} token @param {Listener} on */
function watchLocal(id, token, on) {
  const changes = new BroadcastChannel("battleship.games");
  let watching = true;
  async function look() {
    try {
      const view = await askGame(id, "", { token });
      on.view(view);
      if (view.computersTurn && watching) await askGame(id, "computer", { token });
    } catch (failure) {
      if (watching && failure instanceof Declined) on.refused(failure);
    }
  }
  changes.onmessage = ({ data }) => data === id && look();
  look();
  return () => {
    watching = false;
    changes.close();
  };
}

/**
 * A game's view, kept up to date. Views that come in a rush are shown one at a time. A view is never given for
 * another token than the one that fetched it, except that anyone may be given a spectator's.
 * @param {string} id
 * @param {string | undefined} token
 */
export function useLive(id, token) {
  const [told, setTold] = useState(/** @type {{view: View, token?: string} | undefined} */ (undefined));
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState(/** @type {Declined | undefined} */ (undefined));
  const inbox = useMemo(() => ({ accept: /** @type {(view: View) => void} */ (() => {}) }), [id, token]);

  useEffect(() => {
    /** @type {View[]} */
    let queue = [];
    /** @type {View | undefined} */
    let shown;
    let pause = 0;
    function show() {
      const next = queue.shift();
      const landed = next && shown && next.shots.length > shown.shots.length && next.turn !== next.you;
      pause = landed ? setTimeout(show, PACE) : 0;
      if (!next) return;
      shown = next;
      setTold({ view: next, token });
      if (!pause) show();
    }
    inbox.accept = (next) => {
      const newest = queue.at(-1) ?? shown;
      if (newest && next.version < newest.version) return;
      queue = [...queue.filter((waiting) => waiting.version < next.version), next].slice(-MOST_QUEUED);
      if (!pause) show();
    };
    let watching = true;
    const end = (isLocal(id) ? watchLocal : watchServer)(id, token, {
      view: (next) => watching && inbox.accept(next),
      connected: setConnected,
      refused: setRefusal,
    });
    return () => {
      watching = false;
      inbox.accept = () => {};
      clearTimeout(pause);
      end();
    };
  }, [id, token]);

  const view = told && (told.token === token || !told.token) ? told.view : undefined;
  return { view, connected, refusal, accept: (/** @type {View} */ next) => inbox.accept(next) };
}
