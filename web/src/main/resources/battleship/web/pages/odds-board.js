/** @import {Chart, Offerings} from "../core/types.js" */
/** @import {Entry, Log} from "./shot-log.js" */
import { useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { decimal } from "../core/numbers.js";
import { useTitle } from "../core/router.js";
import { useStored } from "../core/storage.js";
import { MARKS } from "../game/marks.js";
import { answerText } from "../game/news.js";
import { shipName } from "../game/words.js";
import { Board } from "../parts/board.js";
import { Dialog } from "../parts/dialog.js";
import { Choice, numbers } from "../parts/fields.js";
import { heatMap, withChance } from "../parts/heat.js";
import { canUndo, changed, entryOf, undone, unsunk, wasCleared, withEntry, without } from "./shot-log.js";

/** @typedef {{layouts: number, exact: boolean, best: string | null, cells: Record<string, number>}} Odds */

/**
 * Takes the answer to a new shot, or corrects an earlier one.
 * @param {{at: string, shots: string[], chart: Chart, namesHits: boolean, onChange: (shots: string[]) => void, onClose: () => void}} props
 */
function Answers({ at, shots, chart, namesHits, onChange, onClose }) {
  const entries = shots.map(entryOf);
  const was = entries.find((entry) => entry.cell === at);
  const [cell, setCell] = useState(at);
  const [place, setPlace] = useState(was ? entries.indexOf(was) : shots.length);
  const fleet = chart.ships.map((ship) => ship.name);
  const others = without(shots, at);
  const free = chart.cells.flat().filter((each) => each === at || !entries.some((entry) => entry.cell === each));
  /** @param {string} label @param {Entry["result"]} result @param {string} [ship] */
  const button = (label, result, ship) => html`
    <button class=${was?.result === result && was.ship === ship ? "main" : ""} onClick=${() => onChange(withEntry(shots, at, { cell, result, ship }, place))}>${label}</button>`;
  return html`
    <${Dialog} title=${t("odds-board.ask", { cell })} onClose=${onClose}>
      <div class="answers">
        ${button(t("odds-board.miss"), "miss")}${button(t("odds-board.hit"), "hit")}
        ${namesHits && unsunk(fleet, others.slice(0, place)).map((ship) => button(t("odds-board.hit-ship", { ship: shipName(ship) }), "hit", ship))}
        ${unsunk(fleet, others).map((ship) => button(t("odds-board.sunk-ship", { ship: shipName(ship) }), "sunk", ship))}
      </div>
      ${
        was &&
        html`
        <div class="answers">
          <${Choice} label=${t("odds-board.cell")} value=${cell} options=${free.map((each) => [each, each])} onChange=${setCell} />
          <${Choice} label=${t("odds-board.place")} value=${place + 1} options=${numbers(1, shots.length)} onChange=${(/** @type {string} */ number) => setPlace(Number(number) - 1)} />
          <button class="danger" onClick=${() => onChange(others)}>${t("odds-board.remove")}</button>
          <button onClick=${() => onChange(withEntry(shots, at, { ...was, cell }, place))}>${t("page.done")}</button>
        </div>`
      }
    <//>`;
}

/** @param {{log: Log, odds?: Odds, error?: string, loading: boolean}} props */
function Verdict({ log, odds, error, loading }) {
  if (error) return html`<p class="fault">${error}</p>`;
  if (loading || !odds) return html`<p><b>${t("odds-board.counting")}</b></p>`;
  const count = odds.exact
    ? t("odds-board.exact", { count: odds.layouts, layouts: decimal(odds.layouts) })
    : t("odds-board.estimate");
  const advice = wasCleared(log) ? t("odds-board.cleared") : t("odds-board.start");
  return html`
    <p><b>${odds.best ? t("odds.best", { shot: withChance(odds.best, odds.cells[odds.best] / odds.layouts) }) : t("odds.sunk")}</b></p>
    <p class="aside">${count}${log.shots.length === 0 && html`<br />${advice}`}</p>`;
}

/** @param {Entry[]} entries @param {Odds | undefined} odds @param {Entry | undefined} untrue */
function facesOf(entries, odds, untrue) {
  const heat = heatMap(
    Object.fromEntries(
      Object.entries(odds?.cells ?? {})
        .filter(([cell]) => !entries.some((entry) => entry.cell === cell))
        .map(([cell, layouts]) => [cell, layouts / (odds?.layouts ?? 1)]),
    ),
  );
  return (/** @type {string} */ cell) => {
    const entry = entries.find((each) => each.cell === cell);
    if (entry) return { look: `${entry.result} ${entry === untrue ? "untrue" : ""}`, words: [MARKS[entry.result]] };
    const warm = heat(cell) ?? { look: "open", words: [] };
    return cell === odds?.best
      ? { ...warm, look: `${warm.look} advised`, words: [...warm.words, t("odds-board.best-cell")] }
      : warm;
  };
}

/** One set of rules, so that no answer about another is ever shown. @param {{log: Log, namesHits: boolean, onChange: (log: Log) => void}} props */
function Counting({ log, namesHits, onChange }) {
  const { rules, shots } = log;
  const [asking, setAsking] = useState("");
  /** @type {Chart | undefined} */
  const chart = useEngine("chart", { rules }).answer;
  const { answer: odds, error, problem, loading } = useEngine("odds", { rules, shots });
  const entries = shots.map(entryOf);
  const untrue = entries[problem?.shot ?? -1];
  /** @param {string[]} next */
  function setShots(next) {
    setAsking("");
    onChange(changed(log, { shots: next }));
  }

  return html`
    <div class="verdict" role="status"><${Verdict} log=${log} odds=${odds} error=${error} loading=${loading} /></div>
    ${chart && html`<${Board} chart=${chart} area=${chart.waters[0]} label=${t("page.odds")} look=${loading ? "counting" : ""} face=${facesOf(entries, odds, untrue)} onChoose=${(/** @type {string} */ cell) => setAsking(cell)} />`}
    <div class="actions">
      <button disabled=${!canUndo(log)} onClick=${() => onChange(undone(log))}>${t("odds-board.undo")}</button>
      <button disabled=${shots.length === 0} onClick=${() => setShots([])}>${t("odds-board.clear")}</button>
      ${untrue && html`<button class="main" onClick=${() => setAsking(untrue.cell)}>${t("odds-board.correct", { cell: untrue.cell })}</button>`}
    </div>
    <section class="panel">
      <h2>${t("odds-board.log")}</h2>
      <p class="aside">${t("odds-board.how")}</p>
      <ol class="entries">
        ${entries.map((entry) => html`<li><button class=${entry === untrue ? "danger" : ""} onClick=${() => setAsking(entry.cell)}>${t("news.shot", { cell: entry.cell, answers: answerText(entry) })}</button></li>`)}
      </ol>
    </section>
    ${asking && chart && html`<${Answers} at=${asking} shots=${shots} chart=${chart} namesHits=${namesHits} onChange=${setShots} onClose=${() => setAsking("")} />`}`;
}

export function OddsBoard() {
  useTitle(t("odds-board.title"));
  /** @type {Offerings["presets"]} */
  const presets = useEngine("offerings", {}).answer?.presets ?? [];
  const [log, setLog] = useStored("odds", /** @type {Log} */ ({ rules: "classic", shots: [] }));
  const names = presets.length > 0 ? presets.map(({ rules }) => rules.name) : [log.rules];
  return html`
    <div class="odds">
      <header>
        <h1>${t("odds-board.title")}</h1>
        <${Choice} label=${t("label.rules")} value=${log.rules} options=${names.map((name) => [name, name])} onChange=${(/** @type {string} */ rules) => setLog(changed(log, { rules, shots: [] }))} />
      </header>
      <${Counting} key=${log.rules} log=${log} onChange=${setLog} namesHits=${presets.some(({ rules }) => rules.name === log.rules && rules.named === "every-hit")} />
    </div>`;
}
