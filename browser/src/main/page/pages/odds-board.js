/** @import {Aims, Chart, Marks, Offerings, Rules} from "../core/types.js" */
/** @import {HouseList} from "./house-list.js" */
/** @import {Entry, Log, Scan, Volley} from "./shot-log.js" */
import { useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { decimal } from "../core/numbers.js";
import { useTitle } from "../core/router.js";
import { load, useStored } from "../core/storage.js";
import { faces, hulls } from "../game/marks.js";
import { hasTotals } from "../game/standing.js";
import { weaponMarks } from "../game/weapon-marks.js";
import { shipName, tell } from "../game/words.js";
import { Board } from "../parts/board.js";
import { Dialog } from "../parts/dialog.js";
import { Fault } from "../parts/fault.js";
import { Choice, numbers } from "../parts/fields.js";
import { heatMap, margin, withChance } from "../parts/heat.js";
import { ScanAnswer } from "./scan-answer.js";
import {
  canUndo,
  cellsIn,
  changed,
  entryOf,
  scanLine,
  scanOf,
  undone,
  volleyLine,
  volleyOf,
  wasCleared,
  withEntry,
  without,
} from "./shot-log.js";
import { VolleyTotal } from "./volley-total.js";

/** @typedef {{layouts: number, exact: boolean, error?: number, best: string | null, cells: Record<string, number>}} Odds */

/** @typedef {{board: Marks, afloat: string[], entries: Record<string, {said?: import("../core/catalogue.js").Message, afloat: string[]} | undefined>}} Paper An entry has the ships that the others leave afloat. */

/** @type {Log} */
const EMPTY = { rules: "classic", shots: [] };

/**
 * Takes the answer to a new shot, or corrects an earlier one.
 * @param {{at: string, shots: string[], chart: Chart, afloat: string[], rules: Rules, onChange: (shots: string[]) => void, onClose: () => void}} props
 */
function Answers({ at, shots, chart, afloat, rules, onChange, onClose }) {
  const { named } = rules;
  const isTold = rules.sinkings !== "untold";
  const entries = shots.map(entryOf);
  const was = entries.find((entry) => entry.cell === at);
  const [cell, setCell] = useState(at);
  const [place, setPlace] = useState(was ? entries.indexOf(was) : shots.length);
  // An earlier shot may have hit a ship that has sunk since.
  const hittable = was ? chart.ships.map((ship) => ship.name) : afloat;
  const others = without(shots, at);
  const free = chart.cells.flat().filter((each) => each === at || !entries.some((entry) => entry.cell === each));
  /** @param {string} label @param {Entry["result"]} result @param {string} [ship] */
  const button = (label, result, ship) => html`
    <button class=${was?.result === result && was.ship === ship ? "main" : ""} onClick=${() => onChange(withEntry(shots, at, { cell, result, ship }, place))}>${label}</button>`;
  return html`
    <${Dialog} title=${t("odds-board.ask", { cell })} onClose=${onClose}>
      <div class="answers">
        ${button(t("odds-board.miss"), "miss")}${button(t("odds-board.hit"), "hit")}
        ${named === "every-hit" && [...new Set(hittable)].map((ship) => button(t("odds-board.hit-ship", { ship: shipName(ship) }), "hit", ship))}
        ${isTold && named !== "never" && [...new Set(afloat)].map((ship) => button(t("odds-board.sunk-ship", { ship: shipName(ship) }), "sunk", ship))}
        ${isTold && button(t("odds-board.sunk-unnamed"), "sunk")}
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

/** @param {{log: Log, start: string, odds?: Odds, error?: string, loading: boolean}} props */
function Verdict({ log, start, odds, error, loading }) {
  if (error) return html`<${Fault} text=${error} />`;
  if (loading || !odds) return html`<p><b>${t("odds-board.counting")}</b></p>`;
  const count = odds.exact
    ? t("odds-board.exact", { count: odds.layouts, layouts: decimal(odds.layouts) })
    : margin(odds.error);
  const advice = wasCleared(log) ? t("odds-board.cleared") : start;
  return html`
    <p><b>${odds.best ? t("odds.best", { shot: withChance(odds.best, odds.cells[odds.best] / odds.layouts, odds.error) }) : t("odds.sunk")}</b></p>
    <p class="aside">${count}${log.shots.length === 0 && html`<br />${advice}`}</p>`;
}

/** @param {string[]} shots @param {string[]} picked @param {Odds | undefined} odds @param {number} untrue @param {Marks} [board] */
function facesOf(shots, picked, odds, untrue, board) {
  const lines = new Map(shots.flatMap((line, at) => cellsIn(line).map((cell) => [cell, at])));
  const heat = heatMap(
    Object.fromEntries(
      Object.entries(odds?.cells ?? {})
        .filter(([cell]) => !lines.has(cell))
        .map(([cell, layouts]) => [cell, layouts / (odds?.layouts ?? 1)]),
    ),
    odds?.error,
  );
  return (/** @type {string} */ cell) => {
    const at = lines.get(cell);
    if (at !== undefined) {
      const face = faces(board)(cell);
      return at === untrue ? { ...face, look: `${face.look} untrue` } : face;
    }
    if (picked.includes(cell)) return { look: "picked", words: [t("mark.picked")], text: "✓" };
    if (board?.marks[cell] === "water") return faces(board)(cell);
    const warm = heat(cell) ?? { look: "open", words: [] };
    return cell === odds?.best
      ? { ...warm, look: `${warm.look} advised`, words: [...warm.words, t("odds-board.best-cell")] }
      : warm;
  };
}

/** One set of rules, so that no answer about another is ever shown. @param {{log: Log, rules: Rules, onChange: (log: Log) => void}} props */
function Counting({ log, rules, onChange }) {
  const { shots } = log;
  const [asking, setAsking] = useState("");
  const [chosen, setPicked] = useState(/** @type {string[]} */ ([]));
  // The weapon whose middle is to be tapped; and then the scan that is being asked about, with its place in the log.
  const [scanner, setScanner] = useState("");
  const [scan, setScan] = useState(/** @type {{at: number, ways: string[][]} | undefined} */ (undefined));
  const aimed = useEngine("aims", scanner ? { rules, weapon: scanner } : undefined);
  /** @type {Aims | undefined} */
  const aims = aimed.loading ? undefined : aimed.answer;
  /** @type {Chart | undefined} */
  const chart = useEngine("chart", { rules }).answer;
  const { answer: odds, error, problem, loading } = useEngine("odds", { rules, shots });
  /** @type {Paper | undefined} */
  const paper = useEngine("paper", { rules, shots }).answer;
  const untrue = problem?.shot ?? -1;
  /** @param {string} cell */
  const lineAt = (cell) => shots.findIndex((line) => cellsIn(line).includes(cell));
  const picked = chosen.filter((cell) => lineAt(cell) < 0);
  const isByTotals = hasTotals({ rules });
  /** @param {string[]} next */
  function setShots(next) {
    setAsking("");
    setScanner("");
    setScan(undefined);
    if (next.length > shots.length) setPicked([]);
    onChange(changed(log, { shots: next }));
  }

  /** @param {string} cell */
  function choose(cell) {
    if (scanner) setScan(aims && { at: shots.length, ways: aims.headings.map((way) => way.aims[cell].covered) });
    else if (!isByTotals || lineAt(cell) >= 0) setAsking(cell);
    else setPicked(picked.includes(cell) ? picked.filter((other) => other !== cell) : [...picked, cell]);
  }

  /** @param {number} at */
  function correct(at) {
    const cells = scanOf(shots[at])?.cells;
    if (cells) setScan({ at, ways: [cells] });
    else setAsking(cellsIn(shots[at])[0]);
  }

  /** @param {number} at @param {string[]} lines */
  const replace = (at, ...lines) => setShots([...shots.slice(0, at), ...lines, ...shots.slice(at + 1)]);

  /** @param {Chart} drawn */
  function question(drawn) {
    const close = () => setAsking("");
    const at = lineAt(asking) < 0 ? shots.length : lineAt(asking);
    const volley = at < shots.length ? volleyOf(shots[at]) : isByTotals && { cells: picked, hits: 0, told: [] };
    const afloat = (paper?.entries[shots[at]] ?? paper)?.afloat ?? [];
    if (!volley)
      return html`<${Answers} at=${asking} shots=${shots} chart=${drawn} afloat=${afloat} rules=${rules} onChange=${setShots} onClose=${close} />`;
    return html`<${VolleyTotal} volley=${volley} afloat=${rules.sinkings === "untold" ? [] : afloat} named=${rules.named} onClose=${close}
      onDone=${(/** @type {Volley} */ told) => replace(at, volleyLine(told))} onRemove=${at < shots.length && (() => replace(at))} />`;
  }

  /** @param {string} line */
  function textOf(line) {
    const said = paper?.entries[line]?.said;
    return said ? tell(said) : line;
  }

  const wrong = shots[untrue]?.split(" ")[0];
  const scanners = rules.weapon?.filter(({ kind }) => kind === "scan") ?? [];
  return html`
    <div class="verdict" role="status">${scanner ? html`<p><b>${t("odds-board.start-scan")}</b></p>` : html`<${Verdict} log=${log} start=${isByTotals ? t("odds-board.start-volley") : t("odds-board.start")} odds=${odds} error=${error} loading=${loading} />`}</div>
    ${chart && html`<${Board} chart=${chart} area=${chart.waters[0]} label=${t("page.odds")} look=${loading ? "counting" : ""} face=${facesOf(shots, picked, odds, untrue, paper?.board)} ships=${hulls(paper?.board, chart)} drawn=${weaponMarks(paper?.board, chart)} onChoose=${choose} />`}
    <div class="actions">
      ${!wrong && scanners.map(({ name }) => html`<button aria-pressed=${name === scanner} onClick=${() => setScanner(name === scanner ? "" : name)}>${t("name.weapon", { weapon: name })}</button>`)}
      <button disabled=${!canUndo(log)} onClick=${() => onChange(undone(log))}>${t("odds-board.undo")}</button>
      <button disabled=${shots.length === 0} onClick=${() => setShots([])}>${t("odds-board.clear")}</button>
      ${wrong ? html`<button class="main" onClick=${() => correct(untrue)}>${t("odds-board.correct", { cell: wrong })}</button>` : isByTotals && html`<button class="main" aria-disabled=${picked.length === 0} onClick=${() => setAsking(picked[0] ?? "")}>${t("odds-board.total")}</button>`}
    </div>
    <section class="panel">
      <h2>${t("odds-board.log")}</h2>
      <p class="aside">${t("odds-board.how")}</p>
      <ol class="entries">
        ${shots.map((line, at) => html`<li><button class=${at === untrue ? "danger" : ""} onClick=${() => correct(at)}>${textOf(line)}</button></li>`)}
      </ol>
    </section>
    ${asking && chart && question(chart)}
    ${
      scan &&
      html`<${ScanAnswer} ways=${scan.ways} echo=${scanOf(shots[scan.at] ?? "")?.echo} onClose=${() => setScan(undefined)}
        onDone=${(/** @type {Scan} */ told) => replace(scan.at, scanLine(told))} onRemove=${scan.at < shots.length && (() => replace(scan.at))} />`
    }`;
}

export function OddsBoard() {
  useTitle(t("odds-board.title"));
  const { answer: offerings, error } = useEngine("offerings", {});
  /** @type {Offerings["presets"]} */
  const presets = offerings?.presets ?? [];
  const houses = Object.entries(load("house-rules", /** @type {HouseList} */ ({})));
  const books = new Map([...presets.map(({ rules }) => /** @type {const} */ ([rules.name, rules])), ...houses]);
  const [kept, setLog] = useStored("odds", EMPTY);
  // House rules may have been deleted since.
  const log = offerings && !books.has(kept.rules) ? EMPTY : kept;
  const rules = books.get(log.rules);
  const options = [
    ...presets.map(({ rules: { name } }) => [name, t("name.rules", { rules: name })]),
    ...houses.map(([id, { name }]) => [id, t("options.own-rules", { name })]),
  ];
  return html`
    <div class="odds">
      <header>
        <h1>${t("odds-board.title")}</h1>
        ${offerings && html`<${Choice} label=${t("label.rules")} value=${log.rules} options=${options} onChange=${(/** @type {string} */ id) => setLog(changed(log, { rules: id, shots: [] }))} />`}
      </header>
      ${rules ? html`<${Counting} key=${log.rules} log=${log} rules=${rules} onChange=${setLog} />` : html`<div class="verdict" role="status"><${Verdict} error=${error} loading /></div>`}
    </div>`;
}
