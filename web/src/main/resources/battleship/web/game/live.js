/** @import {View} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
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
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}/live`, token ? ["battleship", token] : []);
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
    socket.send("{}");
    after(lost, ANSWER_WITHIN);
  }

  // A browser is never told why a WebSocket was refused, so it asks over HTTP.
  function lost() {
    hangUp();
    on.connected(false);
    after(connect, Math.min(4000, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
    ask(path, { token }).then(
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
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
  connect();
  return end;
}

/**
 * A game's view, kept up to date. Views that come in a rush are shown one at a time.
 * @param {string} id
 * @param {string | undefined} token
 */
export function useLive(id, token) {
  const [view, setView] = useState(/** @type {View | undefined} */ (undefined));
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState(/** @type {Declined | undefined} */ (undefined));
  const accept = useRef(/** @type {(view: View) => void} */ (() => {}));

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
      setView(next);
      if (!pause) show();
    }
    accept.current = (next) => {
      const newest = queue.at(-1) ?? shown;
      if (newest && (next.version < newest.version || next.you !== newest.you)) return;
      queue = [...queue.filter((waiting) => waiting.version < next.version), next].slice(-MOST_QUEUED);
      if (!pause) show();
    };
    const end = stayConnected(`/api/games/${id}`, token, {
      view: accept.current,
      connected: setConnected,
      refused: setRefusal,
    });
    return () => {
      clearTimeout(pause);
      end();
    };
  }, [id, token]);

  return { view, connected, refusal, accept: (/** @type {View} */ next) => accept.current(next) };
}
