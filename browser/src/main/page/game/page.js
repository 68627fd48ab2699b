/** @import {Chart, Table, View} from "../core/types.js" */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RemovedGame, tournamentOf } from "../club/rounds.js";
import { reason } from "../core/api.js";
import { callBack } from "../core/attention.js";
import { useEngine } from "../core/engine.js";
import { askGame, isLocal } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Link, useTitle } from "../core/router.js";
import { isSearch, noteProgress, seatsIn } from "../core/seats.js";
import { sound } from "../core/sound.js";
import { isJoining, joinGame } from "../core/tickets.js";
import { Invitation } from "../parts/invitation.js";
import { Battle } from "./battle.js";
import { useDaily } from "./daily.js";
import { FairPlay } from "./fair-play.js";
import { HandOver } from "./hand-over.js";
import { useLive } from "./live.js";
import { Joining, WaitingRoom } from "./lobby.js";
import { Over } from "./over.js";
import { useOwnSeat } from "./own-seat.js";
import { Placing } from "./placing.js";
import { Searching } from "./searching.js";
import { hasCompany } from "./standing.js";
import { Status } from "./status.js";
import { headline, nameOf } from "./words.js";

const COMPLAINT_MILLIS = 4000;

const LOUDEST_FIRST = /** @type {const} */ (["sinking", "sunk", "harmed", "hit", "contact", "miss", "clear"]);

/** It outlasts a hand-over, and changes only when somebody joins, for it names the teams. @param {View | undefined} view @returns {Chart | undefined} */
function useChart(view) {
  const latest = useRef(view);
  latest.current = view ?? latest.current;
  const { rules, seas, anonymousHits, teams, players: seats } = latest.current ?? {};
  const players = seats?.map(({ name, kind }) => ({ name, kind }));
  return useEngine("chart", rules && { view: { rules, seas, anonymousHits, teams, players } }).answer;
}

/** @param {View | undefined} view */
function useNews(view) {
  const heard = useRef(Number.POSITIVE_INFINITY);
  useEffect(() => {
    if (!view) return;
    noteProgress(view);
    const news = view.log.slice(heard.current);
    heard.current = view.log.length;
    const sounds = news.map(({ kind, taken }) => (taken === "sunk" ? "sinking" : taken === "hit" ? "harmed" : kind));
    const loudest = LOUDEST_FIRST.find((each) => sounds.includes(each));
    if (news.length > 0 && view.status.mood === "won") sound("won");
    else if (loudest) sound(loudest);
  }, [view]);
}

/** When a game with people elsewhere comes round to the viewer, or opens in a tab that nobody is looking at. @param {string} id @param {View | undefined} view */
function useCallingBack(id, view) {
  const isDue =
    view && view.you !== null && hasCompany({ isLocal: isLocal(id), view })
      ? view.phase !== "waiting" && view.may.move
      : undefined;
  const isInBattle = view?.phase === "battle";
  const hasSeen = useRef(false);
  useEffect(() => {
    if (view && isDue && (hasSeen.current || document.hidden)) callBack(headline(view));
    hasSeen.current = isDue !== undefined;
  }, [isDue, isInBattle]);
}

/** A join that has had no answer goes on after a reload. @param {string} id @param {(message: string) => void} complain */
function useJoining(id, complain) {
  const [busy, setBusy] = useState(false);
  async function onJoin() {
    setBusy(true);
    await joinGame(id).catch((failure) => complain(reason(failure)));
    setBusy(false);
  }
  useEffect(() => {
    if (isJoining(id)) onJoin();
  }, []);
  return { busy, onJoin };
}

/** @param {{table: Table, joining: ReturnType<typeof useJoining>}} props */
function Stage({ table, joining }) {
  const { view } = table;
  const isOpen = view.phase === "waiting" && !view.isRematch;
  // The seat that this browser has asked for may be the one that filled the game.
  if (view.you === null && !table.token && (isOpen || isJoining(view.id)))
    return html`<${Joining} table=${table} ...${joining} />`;
  if (view.phase === "over") return html`<${Over} table=${table} />`;
  if (view.phase === "battle") return html`<${Battle} key=${view.you} table=${table} />`;
  const invitation =
    isOpen && html`<${Invitation} title=${t("start.invite")} page="/g/${view.id}" api="/api/games/${view.id}" />`;
  return view.may.move
    ? html`<${Placing} key=${view.you} table=${table}>${invitation}<//>`
    : html`<${WaitingRoom} table=${table}>${invitation}<//>`;
}

/** A server sees only the seat that is holding a shared device. @param {View} view @param {number[]} seats @returns {View} */
const withPresent = (view, seats) => ({
  ...view,
  players: view.players.map((player, seat) => (seats.includes(seat) ? { ...player, connected: true } : player)),
});

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const { tokens } = seatsIn(id);
  const mine = Object.keys(tokens).map(Number);
  const isShared = mine.length > 1;
  // On a shared device nobody's token is used until they say that they are holding it, after a refresh too.
  const [holder, setHolder] = useState(-1);
  const seat = isShared ? holder : mine[0];
  const token = tokens[seat];
  const { view: told, chat, standings, connected, refusal, accept } = useLive(id, token);
  const { isAsking: isAskingForSeat, loss } = useOwnSeat(id, token, refusal);
  const chart = useChart(told);
  const [complaint, setComplaint] = useState({ text: "" });
  const joining = useJoining(id, (text) => setComplaint({ text }));

  const due = told && isShared ? told.toMove.find((other) => mine.includes(other)) : undefined;
  // When the holder is done their token is put away, and nothing is shown until the spectator's view has come.
  const isDone = isShared && holder >= 0 && (told?.phase === "over" || (due !== undefined && due !== holder));
  useLayoutEffect(() => {
    if (isDone) setHolder(-1);
  }, [isDone]);
  const daily = useDaily(id, told);
  const view = useMemo(
    () => (isDone ? undefined : told && { ...withPresent(told, mine), status: daily?.status ?? told.status }),
    [told, isDone, daily?.status],
  );
  // The name is public, so a slow view need not hold up the hand-over.
  const next = useRef(/** @type {{seat: number, player: string} | undefined} */ (undefined));
  if (told) next.current = due === undefined ? undefined : { seat: due, player: nameOf(told, due) };
  const taker = next.current?.seat === holder ? undefined : next.current;
  /** @param {Table} [table] */
  const handOver = (table) =>
    taker &&
    html`<${HandOver} key=${taker.seat} table=${table} player=${taker.player} onReady=${() => setHolder(taker.seat)} />`;
  useTitle(refusal ? t("page.cannot-open") : view ? headline(view) : "");
  useNews(told);
  useCallingBack(id, told);
  useEffect(() => {
    const timer = complaint.text ? setTimeout(() => setComplaint({ text: "" }), COMPLAINT_MILLIS) : 0;
    return () => clearTimeout(timer);
  }, [complaint]);

  const removedFrom = refusal?.status === 404 && (view?.tournament ?? tournamentOf(id));
  if (removedFrom) return html`<${RemovedGame} id=${id} tournament=${removedFrom} />`;
  if (refusal && !isAskingForSeat) {
    return html`<section class="panel narrow"><h1>${t("page.cannot-open")}</h1><p>${refusal.message}</p><${Link} class="button main" to="/">${t("page.start-game")}<//></section>`;
  }
  // Whoever has just taken the device must not be shown the spectator's screen as if it were theirs.
  if (!view || !chart || isAskingForSeat || (isShared && holder >= 0 && view.you === null)) {
    const waiting = html`<h1 class=${taker ? "unseen" : "loading"} aria-live="polite">${connected ? t("page.loading") : t("page.reaching")}</h1>`;
    return html`${waiting}${handOver()}`;
  }

  if (isSearch(view) && (token || view.phase === "over"))
    return html`<${Searching} view=${view} connected=${connected} />`;

  /** @type {Table} */
  const table = {
    id,
    view,
    chart,
    token,
    isLocal: isLocal(id),
    chat,
    standings,
    daily,
    complain: (text) => setComplaint({ text }),
    async play(route, body = {}) {
      try {
        accept(await askGame(id, route, { token, body }));
        return true;
      } catch (failure) {
        table.complain(reason(failure));
        return false;
      }
    },
  };
  return html`
    ${loss && html`<p class="bar" role="alert">${t("page.seat-lost")} ${loss}</p>`}
    <${Status} key=${view.you} table=${table} connected=${connected} isShared=${isShared} />
    ${view.phase !== "over" && html`<${FairPlay} table=${table} />`}
    ${complaint.text && html`<p class="toast" role="alert">${complaint.text}</p>`}
    ${handOver(table) ?? html`<${Stage} table=${table} joining=${joining} />`}`;
}
