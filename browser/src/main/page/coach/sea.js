// A sheet's board, and the layouts drawn small.
/** @import {Point} from "../core/types.js" */
/** @import {Layouts, Sea, Sheet} from "./types.js" */
import { Board, faces, html, hulls, Magnifier, pointsOf, say, t, useRef, useState } from "../main.js";

const DOUBLE_TAP_MILLIS = 400;

/** @param {Sea} sea @param {boolean} takesCells @returns {(cell: string) => import("../parts/board.js").Face} */
function facesOf(sea, takesCells) {
  const marked = faces(sea);
  /** @type {[(string | undefined)[], string, string][]} */
  const kinds = [
    [sea.light, "light", t("coach.light")],
    [sea.advised, "advised", t("mark.suggested")],
    [[sea.chosen], "taken", t("mark.shot")],
  ];
  return (cell) => {
    const { look, words } = marked(cell);
    const looks = [look, takesCells && !sea.marks[cell] ? "open" : ""];
    const figure = sea.figures[cell];
    const text = figure && say(figure.text);
    if (figure) {
      looks.push("heat", `level-${figure.warmth}`, text.length > 3 ? "longest" : text.length > 2 ? "long" : "");
      words.push(say(figure.meaning));
    }
    for (const [, name, word] of kinds.filter(([cells]) => cells.includes(cell))) {
      looks.push(name);
      words.push(word);
    }
    return { look: looks.join(" "), words, text };
  };
}

/** A tap on a cell too small for a finger only aims. @param {{sheet: Sheet, sea: Sea, onCell: (cell: string) => void}} props */
export function SheetBoard({ sheet, sea, onCell }) {
  const { chart } = sea;
  const [aimed, setAimed] = useState(/** @type {{turn: number, cell: string, point: Point} | undefined} */ (undefined));
  const lastTap = useRef({ cell: "", at: 0 });
  const aim = aimed?.turn === sheet.turn ? aimed : undefined;
  /** @param {string} cell @param {Point} point */
  const aimAt = (cell, point) => setAimed({ turn: sheet.turn, cell, point });

  /** @param {string} cell @param {Point} point @param {boolean} isRough */
  function choose(cell, point, isRough) {
    const isRepeat = lastTap.current.cell === cell && Date.now() - lastTap.current.at < DOUBLE_TAP_MILLIS;
    lastTap.current = { cell, at: Date.now() };
    if (!sheet.takesCells || isRepeat) return;
    if (isRough) aimAt(cell, point);
    else onCell(cell);
  }

  const area = { column: 0, row: 0, columns: chart.columns.length, rows: chart.rows.length };
  const board = { chart, area, face: facesOf(sea, sheet.takesCells), ships: hulls(sea, chart), aim: aim?.point };
  return html`
    <div class="chart">
      <${Board} ...${board} label=${say(sheet.title)} look=${sheet.takesCells ? "aiming" : ""} onChoose=${choose} />
      ${
        aim &&
        html`<div class="actions">
          <${Magnifier} ...${board} label=${t("battle.magnified")} onChoose=${aimAt} />
          <button class="fire" onClick=${() => onCell(aim.cell)}>${t("battle.fire-at", { cell: aim.cell })}</button>
        </div>`
      }
    </div>`;
}

/** @param {{sea: Sea, layouts: Layouts, children?: import("preact").ComponentChildren}} props */
export function Miniatures({ sea: { chart, marks, advised, chosen }, layouts, children }) {
  const [[left, top], [right, bottom]] = pointsOf(chart, layouts.corners);
  /** @param {string[]} cells */
  const dots = (cells) =>
    pointsOf(chart, cells)
      .map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`)
      .join("");
  const hits = dots(Object.keys(marks).filter((cell) => marks[cell] === "hit"));
  const tried = dots(Object.keys(marks));
  const [[x, y]] = pointsOf(chart, chosen && advised.includes(chosen) ? [chosen] : advised);
  /** @param {string[]} cells */
  const keel = (cells) =>
    `M${pointsOf(chart, cells)
      .map(([u, v]) => [u + 0.5, v + 0.5])
      .join("L")}`;
  return html`
    <section class="layouts">
      <h2>${t("coach.layouts")}</h2>
      <ul>
        ${layouts.all.map(
          ({ ships, layouts: count, words }) => html`<li title=${say(words)}>
            <svg viewBox="${left - 0.2} ${top - 0.2} ${right - left + 1.4} ${bottom - top + 1.4}" role="img" aria-label=${say(words)}>
              <path class="tried" d=${tried} />
              ${ships.map(({ cells }, at) => html`<path class="lies ${at % 2 ? "other" : ""}" d=${keel(cells)} />`)}
              <path class="wounds" d=${hits} />
              <circle cx=${x + 0.5} cy=${y + 0.5} r=".48" />
            </svg>
            ${count > 1 && html`<b aria-hidden="true">×${count}</b>`}
          </li>`,
        )}
      </ul>
      ${children}
    </section>`;
}
