/** @import {Chart, Server} from "../core/types.js" */
import { useState } from "preact/hooks";
import { ask, reason, useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { useTitle } from "../core/router.js";
import { useStored } from "../core/storage.js";
import { Board } from "../parts/board.js";
import { Dialog } from "../parts/dialog.js";
import { Choice } from "../parts/fields.js";
import { heatMap, percent } from "../parts/heat.js";

/** @param {{cell: string, chart: Chart, namesHits: boolean, onAnswer: (answer: string) => void, onClose: () => void}} props */
function Answers({ cell, chart, namesHits, onAnswer, onClose }) {
  const ships = [...new Set(chart.ships.map((ship) => ship.name))];
  /** @param {string[]} answers */
  const row = (answers) =>
    html`<div class="actions">${answers.map((answer) => html`<button onClick=${() => onAnswer(answer)}>${answer[0].toUpperCase() + answer.slice(1)}</button>`)}</div>`;
  return html`
    <${Dialog} title="What was said to ${cell}?" onClose=${onClose}>
      ${row(["miss", "hit"])}${namesHits && row(ships.map((ship) => `hit ${ship}`))}${row(ships.map((ship) => `sunk ${ship}`))}
    <//>`;
}

export function OddsBoard() {
  useTitle("Odds board");
  /** @type {Server | undefined} */
  const server = useAnswer("/api/server").answer;
  const [log, setLog] = useStored("odds", { rules: "classic", shots: /** @type {string[]} */ ([]) });
  const [asking, setAsking] = useState("");
  const [fault, setFault] = useState("");
  /** @type {Chart | undefined} */
  const chart = useAnswer("/api/chart", { rules: log.rules }).answer;
  const { answer: odds, error, loading } = useAnswer("/api/odds", log);
  if (!server || !chart) return html`<h1>Odds board</h1><p role="status">Loading…</p>`;

  const said = Object.fromEntries(log.shots.map((shot) => shot.split(" ", 2)));
  const chances = Object.fromEntries(
    Object.entries(odds?.cells ?? {})
      .filter(([cell]) => !said[cell])
      .map(([cell, layouts]) => [cell, layouts / odds.layouts]),
  );
  const heat = heatMap(chances);
  /** @param {string} cell */
  function face(cell) {
    const warm = heat(cell) ?? { look: said[cell] ?? "", words: said[cell] ?? "" };
    return cell === odds?.best
      ? { ...warm, look: `${warm.look} advised`, words: `${warm.words}, the best shot` }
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

  const verdict = odds?.best
    ? `Best shot: ${odds.best}, with a ${percent(chances[odds.best])} chance.`
    : "The fleet is sunk.";
  return html`
    <h1>Odds board</h1>
    <div class="columns">
      <${Board} chart=${chart} area=${chart.waters[0]} label="Odds" look="aiming" face=${face} onChoose=${(/** @type {string} */ cell) => said[cell] || setAsking(cell)} />
      <section class="panel">
        <p>Playing on paper or plastic? Tap each cell that you fired on, in order. The numbers are the chance of a hit, in per cent.</p>
        <p role="status">
          <b>${loading ? "Counting…" : (error ?? verdict)}</b><br />
          ${odds && !loading && (odds.exact ? `Exact, from ${odds.layouts.toLocaleString("en")} possible ${odds.layouts === 1 ? "layout" : "layouts"}.` : "An estimate: there are too many layouts to count quickly.")}
        </p>
        ${fault && html`<p class="fault" role="alert">${fault}</p>`}
        <${Choice} label="Rules" value=${log.rules} options=${server.presets.map(({ rules }) => [rules.name, rules.name])} onChange=${(/** @type {string} */ rules) => change({ rules, shots: [] })} />
        <div class="actions">
          <button disabled=${log.shots.length === 0} onClick=${() => change({ ...log, shots: log.shots.slice(0, -1) })}>Undo</button>
          <button disabled=${log.shots.length === 0} onClick=${() => change({ ...log, shots: [] })}>Clear</button>
        </div>
        <p class="aside">${log.shots.join(", ")}</p>
      </section>
    </div>
    ${
      asking &&
      html`<${Answers} cell=${asking} chart=${chart} onClose=${() => setAsking("")}
      namesHits=${server.presets.some(({ rules }) => rules.name === log.rules && rules.named === "every-hit")}
      onAnswer=${(/** @type {string} */ answer) => change({ ...log, shots: [...log.shots, `${asking} ${answer}`] })} />`
    }`;
}
