import { ask, Declined } from "./api.js";

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message
 * @property {(answer: any) => void} answer What the path answers over HTTP, while the socket is down.
 * @property {(connected: boolean) => void} connected
 * @property {(why: Declined) => void} refused
 */

const CHECK_EVERY = 15_000;
const ANSWER_WITHIN = 5000;

/**
 * Keeps a WebSocket open, through sleep, lost networks and restarts. Returns a function that ends it.
 * @param {string} path
 * @param {string | undefined} token
 * @param {Listener} on
 * @param {() => Record<string, string>} [query] For each connection, so that it can say how far it has got.
 */
export function stayConnected(path, token, on, query = () => ({})) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  const ended = new AbortController();

  // A clock does not start for a player who is off in another tab or app, sending the link.
  const away = () => (document.hidden ? "away=true" : "");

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
      `${location.origin.replace(/^http/, "ws")}${path}/live?${new URLSearchParams(query())}&${away()}`,
      token ? ["battleship", token] : [],
    );
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      failures = 0;
      on.connected(true);
      on.message(JSON.parse(data));
      after(check, CHECK_EVERY);
    };
    after(lost, 2 * ANSWER_WITHIN);
  }

  function check() {
    if (!socket) return knock();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ away: document.hidden }));
    after(lost, ANSWER_WITHIN);
  }

  // A browser is never told why a WebSocket was refused, and Firefox delays one more after each failure. So it asks
  // over HTTP until that answers.
  function lost() {
    hangUp();
    on.connected(false);
    after(knock, Math.min(4000, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  async function knock() {
    try {
      const answer = await ask(document.hidden ? `${path}?${away()}` : path, { token });
      if (ended.signal.aborted) return;
      on.answer(answer);
      if (!socket) connect();
    } catch (failure) {
      if (ended.signal.aborted) return;
      if (failure instanceof Declined && !failure.isPassing) {
        end();
        on.refused(failure);
      } else if (!socket) lost();
    }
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
