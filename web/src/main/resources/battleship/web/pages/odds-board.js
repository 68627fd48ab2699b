/** @import {Answer, Chart, Server} from "../core/types.js" */
import { useState } from "preact/hooks";
import { ask, reason, useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { decimal } from "../core/numbers.js";
import { useTitle } from "../core/router.js";
import { useStored } from "../core/storage.js";
import { MARKS } from "../game/marks.js";
import { answerText } from "../game/news.js";
import { Board } from "../parts/board.js";
import { Dialog } from "../parts/dialog.js";
import { Choice } from "../parts/fields.js";
import { heatMap, withChance } from "../parts/heat.js";

/** A line of the shot log that this page writes. @param {string} line */
function shotOf(line) {
  const [cell, result, ...ship] = line.split(" ");
  return { cell, result: /** @type {Answer["result"]} */ (result), ship: ship.join(" ") };
}

/** @param {{cell: string, chart: Chart, namesHits: boolean, onAnswer: (answer: string) => void, onClose: () => void}} props */
function Answers({ cell, chart, namesHits, onAnswer, onClose }) {
  const ships = [...new Set(chart.ships.map((ship) => ship.name))];
  /** @param {string} answer As a shot log has it. @param {string} label */
  const button = (answer, label) => html`<button onClick=${() => onAnswer(answer)}>${label}</button>`;
  return html`
    <${Dialog} title=${t("odds-board.ask", { cell })} onClose=${onClose}>
      <div class="actions">${button("miss", t("odds-board.miss"))}${button("hit", t("odds-board.hit"))}</div>
      ${namesHits && html`<div class="actions">${ships.map((ship) => button(`hit ${ship}`, t("odds-board.hit-ship", { ship })))}</div>`}
      <div class="actions">${ships.map((ship) => button(`sunk ${ship}`, t("odds-board.sunk-ship", { ship })))}</div>
    <//>`;
}

export function OddsBoard() {
  useTitle(t("odds-board.title"));
  /** @type {Server | undefined} */
  const server = useAnswer("/api/server").answer;
  const [log, setLog] = useStored("odds", { rules: "classic", shots: /** @type {string[]} */ ([]) });
  const [asking, setAsking] = useState("");
  const [fault, setFault] = useState("");
  /** @type {Chart | undefined} */
  const chart = useAnswer("/api/chart", { rules: log.rules }).answer;
  const { answer: odds, error, loading } = useAnswer("/api/odds", log);
  if (!server || !chart) return html`<h1>${t("odds-board.title")}</h1><p role="status">${t("page.loading")}</p>`;

  const shots = log.shots.map(shotOf);
  const said = Object.fromEntries(shots.map(({ cell, result }) => [cell, result]));
  const chances = Object.fromEntries(
    Object.entries(odds?.cells ?? {})
      .filter(([cell]) => !said[cell])
      .map(([cell, layouts]) => [cell, layouts / odds.layouts]),
  );
  const heat = heatMap(chances);
  /** @param {string} cell */
  function face(cell) {
    const warm = heat(cell) ?? { look: said[cell] ?? "", words: said[cell] ? [MARKS[said[cell]]] : [] };
    return cell === odds?.best
      ? { ...warm, look: `${warm.look} advised`, words: [...warm.words, t("odds-board.best-cell")] }
      : warm;
  }

  /** @param {typeof log} next */
  async function change(next) {
    setAsking("");
    setFault("");
    try {
      if (next.shots.length > log.shots.length) await ask("/api/odds", { body: next });
      setLog(next);
    } catch (failure) {
      setFault(reason(failure));
    }
  }

  const verdict = odds?.best ? t("odds.best", { shot: withChance(odds.best, chances[odds.best]) }) : t("odds.sunk");
  return html`
    <h1>${t("odds-board.title")}</h1>
    <div class="columns">
      <${Board} chart=${chart} area=${chart.waters[0]} label=${t("page.odds")} look="aiming" face=${face} onChoose=${(/** @type {string} */ cell) => said[cell] || setAsking(cell)} />
      <section class="panel">
        <p>${t("odds-board.how")}</p>
        <p role="status">
          <b>${loading ? t("odds-board.counting") : (error ?? verdict)}</b><br />
          ${odds && !loading && (odds.exact ? t("odds-board.exact", { count: odds.layouts, layouts: decimal(odds.layouts) }) : t("odds-board.estimate"))}
        </p>
        ${fault && html`<p class="fault" role="alert">${fault}</p>`}
        <${Choice} label=${t("label.rules")} value=${log.rules} options=${server.presets.map(({ rules }) => [rules.name, rules.name])} onChange=${(/** @type {string} */ rules) => change({ rules, shots: [] })} />
        <div class="actions">
          <button disabled=${log.shots.length === 0} onClick=${() => change({ ...log, shots: log.shots.slice(0, -1) })}>${t("odds-board.undo")}</button>
          <button disabled=${log.shots.length === 0} onClick=${() => change({ ...log, shots: [] })}>${t("odds-board.clear")}</button>
        </div>
        <p class="aside">${list(shots.map((shot) => t("news.shot", { cell: shot.cell, answers: answerText(shot) })))}</p>
      </section>
    </div>
    ${
      asking &&
      html`<${Answers} cell=${asking} chart=${chart} onClose=${() => setAsking("")}
      namesHits=${server.presets.some(({ rules }) => rules.name === log.rules && rules.named === "every-hit")}
      onAnswer=${(/** @type {string} */ answer) => change({ ...log, shots: [...log.shots, `${asking} ${answer}`] })} />`
    }`;
}
