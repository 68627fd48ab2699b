/** @import {View} from "../core/types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, Declined } from "../core/api.js";

/** Long enough to see one shot land before the next. */
const PACE = 600;

const MOST_QUEUED = 8;
const CHECK_EVERY = 15_000;
const ANSWER_WITHIN = 5000;

/**
 * Keeps a WebSocket open, through sleep, lost networks and restarts. Returns a function that ends it.
 * @param {string} path
 * @param {string | undefined} token
 * @param {{view: (view: View) => void, connected: (connected: boolean) => void, refused: (why: Declined) => void}} on
 */
function stayConnected(path, token, on) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  const ended = new AbortController();

  // A clock does not start for a player who is off in another tab or app, sending the link.
  const away = () => (document.hidden ? "?away=true" : "");

  /** @param {() => void} next @param {number} delay */
  function after(next, delay) {
    clearTimeout(timer);
    if (!ended.signal.aborted) timer = setTimeout(next, delay);
  }

  function hangUp() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = undefined;
  }

  function connect() {
    hangUp();
    socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}${path}/live${away()}`,
      token ? ["battleship", token] : [],
    );
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      failures = 0;
      on.connected(true);
      on.view(JSON.parse(data));
      after(check, CHECK_EVERY);
    };
    after(lost, 2 * ANSWER_WITHIN);
  }

  function check() {
    if (socket?.readyState !== WebSocket.OPEN) return connect();
    socket.send(JSON.stringify({ away: document.hidden }));
    after(lost, ANSWER_WITHIN);
  }

  // A browser is never told why a WebSocket was refused, so it asks over HTTP.
  function lost() {
    hangUp();
    on.connected(false);
    after(connect, Math.min(4000, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
    ask(path + away(), { token }).then(
      (view) => ended.signal.aborted || on.view(view),
      (failure) => {
        if (!(failure instanceof Declined) || failure.isPassing || ended.signal.aborted) return;
        end();
        on.refused(failure);
      },
    );
  }

  function end() {
    ended.abort();
    clearTimeout(timer);
    hangUp();
  }

  const { signal } = ended;
  addEventListener("online", check, { signal });
  addEventListener("offline", lost, { signal });
  document.addEventListener("visibilitychange", check, { signal });
  connect();
  return end;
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
      pause = landed && !matchMedia("(prefers-reduced-motion: reduce)").matches ? setTimeout(show, PACE) : 0;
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
    const end = stayConnected(`/api/games/${id}`, token, {
      view: inbox.accept,
      connected: setConnected,
      refused: setRefusal,
    });
    return () => {
      inbox.accept = () => {};
      clearTimeout(pause);
      end();
    };
  }, [id, token]);

  const view = told && (told.token === token || !told.token) ? told.view : undefined;
  return { view, connected, refusal, accept: (/** @type {View} */ next) => inbox.accept(next) };
}
