/** @import {Hint, Owner, Side, Table} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { ask, reason } from "../core/api.js";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { Board } from "../parts/board.js";
import { heatMap, withChance } from "../parts/heat.js";
import { Icon } from "../parts/icon.js";
import { useAiming } from "./aiming.js";
import { FleetBoard, FleetTitle, ShipsLeft } from "./fleet-board.js";
import { faces, hulls } from "./marks.js";
import { history } from "./news.js";
import { sideOf, watersOf } from "./standing.js";
import { EXITS, fleetOf, shortName } from "./words.js";

/** @typedef {Owner | "all"} Focus */

/** @param {{table: Table, rivals: Owner[], focus: Focus, onFocus: (focus: Focus) => void}} props */
function Rivals({ table: { view }, rivals, focus, onFocus }) {
  /** @param {Owner} owner */
  function chip(owner) {
    const { out, afloat, connected } = sideOf(view, owner);
    const state = out ? EXITS[out.reason] : afloat ? t("count.ships", { count: afloat.length }) : t("battle.afloat");
    return html`<button aria-pressed=${focus === owner} class=${out ? "out" : ""} onClick=${() => onFocus(owner)}>
      <b>${view.turn === owner ? "▶ " : ""}<bdi>${shortName(view, owner)}</bdi></b><span>${connected || out ? state : list([state, t("battle.away")])}</span>
    </button>`;
  }
  return html`
    <div class="rivals" role="group" aria-label=${t("battle.rivals")}>
      ${view.seas !== "separate" && html`<button aria-pressed=${focus === "all"} onClick=${() => onFocus("all")}><b>${t("battle.everyone")}</b><span>${t("battle.everyone.note")}</span></button>`}
      ${rivals.map(chip)}
    </div>`;
}

/** @param {Side} player */
const score = (player) => t("board.score", { player: playerName(player), hits: player.hits ?? 0 });

/** @param {{table: Table}} props */
export const ShotList = ({ table: { view } }) => html`
  <section class="panel shots">
    <h2>${t("label.shots")}</h2>
    ${view.hidden && view.players.length > 1 && html`<p>${t("board.scores", { scores: view.players.map(score) })}</p>`}
    <ol reversed tabindex="0" aria-label=${t("battle.shots.label")} data-empty=${t("battle.no-shots")}>
      ${history(view).map(({ move, struck, text }) => html`<li key=${move} class=${struck ? "struck" : ""}>${text}</li>`)}
    </ol>
  </section>`;

/** @param {Table} table @param {(hint: Hint) => void} onHint */
function useHint({ view, token, complain }, onHint) {
  const [wanted, setWanted] = useState(false);
  const [hint, setHint] = useState(/** @type {Hint | null} */ (null));
  useEffect(() => {
    if (!wanted || !view.fronts) return;
    ask(`/api/games/${view.id}/hint`, { token }).then(
      (given) => {
        setHint(given);
        onHint(given);
      },
      (failure) => failure.status === 409 || complain(reason(failure)),
    );
  }, [wanted, view.version]);
  return { wanted, setWanted, hint: wanted && hint?.version === view.version ? hint : null };
}

/** @param {{table: Table}} props */
export function Battle({ table }) {
  const { view, chart } = table;
  const owners = chart.waters.map((waters) => waters.owner);
  const beside = view.hidden ? undefined : (view.you ?? (owners.length === 2 ? 0 : undefined));
  const rivals = owners.filter((owner) => owner !== beside);
  const afloat = rivals.filter((owner) => !sideOf(view, owner).out);
  const [chosen, setFocus] = useState(/** @type {Focus | undefined} */ (undefined));
  const focus = chosen ?? (view.seas === "shared" && rivals.length > 1 ? "all" : (afloat[0] ?? rivals[0]));
  // Once the fleet in view is out, the next is shown.
  useEffect(
    () => setFocus((old) => (old === "all" || afloat.includes(old ?? null) ? old : undefined)),
    [afloat.length],
  );

  const front = view.fronts?.find(({ target }) => target === null || target === focus);
  const { choose, fire, isVolley, picked, flying } = useAiming(table, front);
  const { wanted, setWanted, hint } = useHint(table, (given) =>
    setFocus(given.target ?? (view.seas === "overlap" ? "all" : focus)),
  );
  const shown = hint && hint.target === front?.target ? hint : null;
  const marked = faces(view, focus === "all" ? afloat : [focus]);
  const heat = heatMap(shown?.chances ?? {});

  /** @param {string} cell */
  function face(cell) {
    const mark = marked(cell);
    if (flying.includes(cell)) return { look: "flying", words: [t("mark.firing")] };
    if (picked.includes(cell))
      return { look: "picked", words: [t("mark.picked")], text: String(picked.indexOf(cell) + 1) };
    const warm = heat(cell);
    if (warm)
      return shown?.cells.includes(cell)
        ? { ...warm, look: `${warm.look} advised`, words: [...warm.words, t("mark.suggested")] }
        : warm;
    return front?.open.includes(cell) ? { ...mark, look: `${mark.look} open` } : mark;
  }

  const mayHint = view.you !== null && view.players.filter((player) => player.kind === "human").length === 1;
  const title = focus === "all" ? t("battle.all-waters") : fleetOf(view, focus);
  return html`
    <div class="battle">
      <section class="waters target">
        ${rivals.length > 1 && html`<${Rivals} table=${table} rivals=${rivals} focus=${focus} onFocus=${setFocus} />`}
        ${focus === "all" ? html`<h2>${title}</h2>` : html`<${FleetTitle} table=${table} owner=${focus} />`}
        <${Board} chart=${chart} area=${watersOf(chart, focus)} label=${title} look=${front ? "aiming" : ""} face=${face}
          ships=${focus === "all" ? [] : hulls(view, chart, focus)} onChoose=${choose} />
        <div class="actions">
          ${
            isVolley &&
            view.you !== null &&
            html`<button class="main" disabled=${picked.length !== front?.shots || flying.length > 0} onClick=${() => fire(picked)}>
            ${!front ? t("battle.fire") : picked.length < front.shots ? t("battle.pick", { count: front.shots - picked.length }) : t("battle.fire-volley", { count: front.shots })}</button>`
          }
          ${mayHint && html`<button aria-pressed=${wanted} onClick=${() => setWanted(!wanted)}><${Icon} name="hint" />${t("battle.hints")}</button>`}
          <span role="status">${shown && t("hint.try", { shots: shown.cells.map((cell) => withChance(cell, shown.chances[cell])) })}</span>
        </div>
        ${focus !== "all" && html`<${ShipsLeft} chart=${chart} side=${sideOf(view, focus)} />`}
      </section>
      ${beside !== undefined && html`<${FleetBoard} table=${table} owner=${beside} />`}
      <${ShotList} table=${table} />
    </div>`;
}
