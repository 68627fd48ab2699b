/** @import {ChatLine, Standings, View} from "../core/types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Declined } from "../core/api.js";
import { changed } from "../core/changes.js";
import { stayConnected } from "../core/connection.js";
import { askGame, check, isLocal } from "../core/games.js";

/** Long enough to see one shot land before the next. */
const PACE = 600;

const MOST_QUEUED = 8;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(line: ChatLine) => void} chat
 * @property {(standings: Standings) => void} standings
 * @property {(connected: boolean) => void} connected
 * @property {(why: Declined) => void} refused
 */

/** @param {string} id @param {string | undefined} token @param {Listener} on */
function watchServer(id, token, on) {
  /** @type {View | undefined} */
  let told;
  let lastLine = 0;
  /** @param {View} view */
  const answer = (view) => check(id, token, { view }).then(on.view, on.refused);
  /** @param {any} news */
  function message(news) {
    if (news.type === "chat") {
      lastLine = news.number;
      on.chat(news);
    } else if (news.type === "standings") on.standings(news);
    else if ((news.type ?? "game") === "game") {
      told = changed(told, news);
      answer(told);
    }
  }
  const query = () => ({ changes: "true", version: `${told?.version ?? 0}`, chat: `${lastLine}` });
  return stayConnected(`/api/games/${id}`, token, { ...on, message, answer }, query);
}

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
  const [refused, setRefused] = useState(/** @type {{why: Declined, token?: string} | undefined} */ (undefined));
  const [chat, setChat] = useState(/** @type {ChatLine[]} */ ([]));
  const [standings, setStandings] = useState(/** @type {Standings | undefined} */ (undefined));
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
    setChat([]);
    setRefused(undefined);
    let watching = true;
    const end = (isLocal(id) ? watchLocal : watchServer)(id, token, {
      view: (next) => watching && inbox.accept(next),
      chat: (line) => setChat((lines) => [...lines, line]),
      standings: setStandings,
      connected: setConnected,
      refused: (why) => setRefused({ why, token }),
    });
    return () => {
      watching = false;
      inbox.accept = () => {};
      clearTimeout(pause);
      end();
    };
  }, [id, token]);

  const view = told && (told.token === token || !told.token) ? told.view : undefined;
  const refusal = refused?.token === token ? refused?.why : undefined;
  return { view, chat, standings, connected, refusal, accept: (/** @type {View} */ next) => inbox.accept(next) };
}
