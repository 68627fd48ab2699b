// A tournament's page: for its entrants, its organiser and a projector.
/** @import {Entrant, Standings} from "../core/types.js" */
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { say, t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { duration } from "../core/numbers.js";
import { askAsPlayer, knownPlayer, player } from "../core/player.js";
import { Link, useTitle } from "../core/router.js";
import { useAction } from "../parts/action.js";
import { NameField, NotifyField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Invitation } from "../parts/invitation.js";
import { Confirm } from "./account.js";
import { ownLine, pointsText, progress, useOwnGame, useStandings } from "./rounds.js";

/** Each result's sign and its words. @type {Record<string, string[]>} */
const RESULTS = {
  win: ["1", t("games.result.won")],
  draw: ["½", t("games.result.drawn")],
  loss: ["0", t("games.result.lost")],
  bye: ["+", t("tournament.bye")],
  absent: ["−", t("tournament.absent")],
  missed: ["·", t("tournament.missed")],
  playing: ["▶", t("games.going")],
};

/** @typedef {(route: string, body?: object) => Promise<void>} Send */

/** @param {Entrant} entrant */
const nameOf = (entrant) => (entrant.name ? playerName(entrant) : t("player.forgotten"));

/** @param {{entrant: Entrant, isOwn: boolean, onRemove?: () => void}} props */
function Line({ entrant, isOwn, onRemove }) {
  const { id, rank, points, buchholz, withdrawn, results, game } = entrant;
  const name = withdrawn ? t("tournament.withdrawn", { player: nameOf(entrant) }) : nameOf(entrant);
  /** @param {string} result @param {number} at */
  function mark(result, at) {
    const [sign, words] = RESULTS[result] ?? ["?", result];
    const shown = html`<span class=${result} role="img" title=${words} aria-label=${words}>${sign}</span>`;
    return game && at === results.length - 1 ? html`<${Link} to="/g/${game}">${shown}<//>` : shown;
  }
  return html`
    <li class=${isOwn ? "own" : ""}>
      <span class="rank">${results.length > 0 && rank}</span>
      <b>${id ? html`<${Link} to="/p/${id}">${name}<//>` : name}</b>
      <span class="rounds">${results.map(mark)}</span>
      ${results.length > 0 && html`<b class="points">${pointsText(points)}</b><span class="tie-break">${pointsText(buchholz)}</span>`}
      ${onRemove && html`<button class="plain" aria-label=${t("tournament.remove", { player: nameOf(entrant) })} onClick=${onRemove}><${Icon} name="bin" /></button>`}
    </li>`;
}

/** @param {{standings: Standings, send: Send, confirm: (question: {title: string, note: string, route: string}) => void}} props */
function Controls({ standings, send, confirm }) {
  const { state, round, rounds, organiser } = standings;
  const { busy, doing, fault } = useAction();
  const game = useOwnGame(standings);
  const isEntered = ownLine(standings)?.withdrawn === false;
  const hasRoundsLeft = state === "open" || round < rounds;
  const isOrganiser = organiser === knownPlayer()?.id;
  const withdraw = () =>
    confirm({ title: t("tournament.withdraw.about"), note: t("tournament.withdraw.note"), route: "withdraw" });
  const finish = () =>
    confirm({ title: t("tournament.finish.about"), note: t("tournament.finish.note"), route: "finish" });
  if (ownLine(standings)?.removed) return html`<p class="panel">${t("tournament.you-were-removed")}</p>`;
  if (state === "over" || !(isEntered || hasRoundsLeft)) return null;
  return html`
    <section class="panel">
      ${
        isEntered
          ? html`<p>${t("tournament.entered")}</p><${NotifyField} />`
          : html`<form onSubmit=${doing(() => player().then(() => send("enter")))}><${NameField} /><button class=${isOrganiser ? "" : "main"} disabled=${busy}>${t("tournament.enter.about")}</button></form>`
      }
      <div class="actions">
        ${game && html`<${Link} class="button main" to="/g/${game}">${t("tournament.own-game")}<//>`}
        ${isOrganiser && state === "open" && html`<button class="main" disabled=${busy} onClick=${doing(() => send("start"))}>${t("tournament.start.about")}</button>`}
        ${isOrganiser && state === "running" && hasRoundsLeft && html`<button onClick=${finish}>${t("tournament.finish.about")}</button>`}
        ${isEntered && html`<button class="danger" onClick=${withdraw}>${t("tournament.withdraw.about")}</button>`}
      </div>
      ${fault}
    </section>`;
}

/** @param {{id: string}} props */
export function Tournament({ id }) {
  const { standings, connected, refusal, take } = useStandings(id);
  const [question, confirm] = useState(
    /** @type {{title: string, note: string, route: string, body?: object} | undefined} */ (undefined),
  );
  useTitle(standings?.name ?? "");
  if (refusal || !standings) return html`<h1 class="loading">${refusal || t("page.loading")}</h1>`;
  const { name, state, round, rounds, clock, rated, entrants, organiser } = standings;
  /** @type {Send} */
  const send = (route, body = {}) => askAsPlayer(`/api/tournaments/${id}/${route}`, { body }).then(take);
  const own = ownLine(standings);
  /** @param {Entrant} entrant */
  const removing = (entrant) =>
    organiser === knownPlayer()?.id && state !== "over" && entrant !== own && !entrant.withdrawn
      ? () =>
          confirm({
            title: t("tournament.remove", { player: nameOf(entrant) }),
            note: t("tournament.remove.note"),
            route: "withdraw",
            body: { player: entrant.id },
          })
      : undefined;
  const canEnter = state === "open" || round < rounds;
  return html`
    <div class="tournament ${entrants.length > 12 ? "crowded" : ""}">
      <header>
        <h1>${name}</h1>
        <p class="aside">${say(standings.headlineMessage)} · ${t("clock.per-turn", { time: duration(clock) })}${rated && html` · ${t("rating.label")}`}</p>
        <p role="status" class=${connected ? "" : "fault"}>${connected ? progress(standings) : t("online.lost")}</p>
      </header>
      <div class="entering"><${Controls} standings=${standings} send=${send} confirm=${confirm} /></div>
      <section class="panel standings" aria-label=${t("tournament.standings")}>
        <ol>${entrants.map((entrant) => html`<${Line} key=${entrant.number} entrant=${entrant} isOwn=${entrant === own} onRemove=${removing(entrant)} />`)}</ol>
        <p class="aside">${round > 0 ? t("tournament.legend") : t("tournament.format")}</p>
      </section>
      ${canEnter && html`<${Invitation} title=${t("tournament.share")} page="/t/${id}" api="/api/tournaments/${id}" />`}
    </div>
    ${question && html`<${Confirm} ...${question} work=${() => send(question.route, question.body).then(() => confirm(undefined))} onClose=${() => confirm(undefined)} />`}`;
}
