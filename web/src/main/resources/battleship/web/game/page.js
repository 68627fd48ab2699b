/** @import {Table, View} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { insist, reason, useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { Link, useTitle } from "../core/router.js";
import { noteProgress, seatsIn } from "../core/seats.js";
import { sound } from "../core/sound.js";
import { witness } from "./audit.js";
import { Battle } from "./battle.js";
import { HandOver } from "./hand-over.js";
import { useLive } from "./live.js";
import { Invitation, Joining, WaitingRoom } from "./lobby.js";
import { Over } from "./over.js";
import { Placing } from "./placing.js";
import { dueSeats, withoutFleets } from "./standing.js";
import { Status } from "./status.js";
import { headline } from "./words.js";

const COMPLAINT_MILLIS = 6000;

/** @param {View | undefined} view */
function useNews(view) {
  const heard = useRef(Number.POSITIVE_INFINITY);
  useEffect(() => {
    if (!view) return;
    noteProgress(view);
    witness(view);
    const results = view.shots.slice(heard.current).map((shot) => shot.result);
    heard.current = view.shots.length;
    if (results.length > 0) sound(results.includes("sunk") ? "sunk" : results.includes("hit") ? "hit" : "miss");
  }, [view]);
}

/** @param {{table: Table, onSeated: () => void}} props */
function Stage({ table, onSeated }) {
  const { view } = table;
  if (view.phase === "over") return html`<${Over} table=${table} />`;
  if (view.phase === "battle") return html`<${Battle} key=${view.you} table=${table} />`;
  const isOpen = view.phase === "waiting" && !view.isRematch;
  if (view.you === null && isOpen) return html`<${Joining} table=${table} onSeated=${onSeated} />`;
  const invitation = isOpen && view.access !== "paired" && html`<${Invitation} id=${view.id} />`;
  return view.you !== null && dueSeats(view).includes(view.you)
    ? html`<${Placing} key=${view.you} table=${table}>${invitation}<//>`
    : html`<${WaitingRoom} table=${table}>${invitation}<//>`;
}

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const { tokens } = seatsIn(id);
  const mine = Object.keys(tokens).map(Number);
  const isShared = mine.length > 1;
  // On a shared device nobody's token is used until they say that they are holding it, after a refresh too.
  const [holder, setHolder] = useState(-1);
  const [, redraw] = useState({});
  const token = tokens[isShared ? holder : mine[0]];
  const { view: told, connected, refusal, accept } = useLive(id, token);
  const { answer: chart } = useAnswer(`/api/games/${id}/chart`);
  const [complaint, setComplaint] = useState({ text: "" });

  const due = told && isShared ? dueSeats(told).find((seat) => mine.includes(seat)) : undefined;
  const handingOver = due !== undefined && (due !== holder || told?.you !== holder);
  const view =
    told && isShared && told.phase === "over"
      ? { ...told, you: null }
      : told && handingOver
        ? withoutFleets(told)
        : told;
  useTitle(refusal ? "No such game" : view ? headline(view) : "");
  useNews(told);
  useEffect(() => {
    const timer = complaint.text ? setTimeout(() => setComplaint({ text: "" }), COMPLAINT_MILLIS) : 0;
    return () => clearTimeout(timer);
  }, [complaint]);

  if (refusal) {
    return html`<section class="panel narrow"><h1>This game cannot be opened</h1><p>${refusal.message}</p><${Link} class="button main" to="/">Start a new game<//></section>`;
  }
  if (!view || !chart)
    return html`<h1 class="loading" aria-live="polite">${connected ? "Loading…" : "Trying to reach the server…"}</h1>`;

  /** @type {Table} */
  const table = {
    view,
    chart,
    token,
    complain: (text) => setComplaint({ text }),
    async play(route, body = {}) {
      try {
        accept(await insist(`/api/games/${id}/${route}`, { token, body }));
        return true;
      } catch (failure) {
        table.complain(reason(failure));
        return false;
      }
    },
  };
  return html`
    <${Status} table=${table} connected=${connected} isShared=${isShared} />
    ${complaint.text && html`<p class="toast" role="alert">${complaint.text}</p>`}
    ${handingOver ? html`<${HandOver} table=${table} seat=${due} onReady=${() => setHolder(due)} />` : html`<${Stage} table=${table} onSeated=${() => redraw({})} />`}`;
}
