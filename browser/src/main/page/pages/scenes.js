// A picture for each way to play.
/** @import {Point} from "../core/types.js" */
import { html } from "../core/html.js";
import { Hull } from "../parts/hull.js";

/**
 * Rows of cells, between slashes. Cells with one letter are a ship, which is hit where the letter is a capital and sunk if all are.
 * `*` is a miss, `+` a shot on its way, `-` water that the rules prove empty, and a digit a volley's count of hits.
 * @type {Record<string, string>}
 */
const SCENES = {
  classic: "aaaaa..*.b/...*.....b/cCCc..d..b/......d*../.*EE..d...",
  tabletop: "a.bBbB..../A......cCc/a.*..*..../A..ddd..*./a.....*.Ee",
  salvo: ".+.aaaaa../b.....+.../b.+ccCc..+/b.......d./..eee.+.d.",
  "blind-salvo": "2..aaaaa.0/..0...2.../bbbb.2..cc/.0....ddd./eee.2...0.",
  "no-touch": "-----.aaaa/-BBB-...../-----.c..d/......c..d/eeeee.c...",
  arsenal: ".+++.aaaaa/.+++....../.+++.bb..c/*****D...c/.....d...c",
  russian: "AAAA-bbb.c/-----...../dd.eee.f.g/.......f../h.ii.j...k",
  polish: "aa..bb.c.d/.aa.b..c../.....e..../f.gg...hh./..g..i...j",
  brazilian: ".a...b..ccccc./a.a.b.b......./........d..e.f/gggg.h.d...e../.....h..d...../.i........j.k./i.i.llll...j..",
  shapes: "a....*..../a..bbBb.../aa......c./...*....../.....D..*.",
  race: "..+..*...+/.A...BBbb./.A.*....../.Aa...+.C./*...d.....",
  teams: "aaaa..+ff./..*b..g.../cc.b..g.Hh/...b*.g.../dDd..+.iii",
  melee: "aAaa.b..+./.+...b.ccC/d.EE.B..../d....+.f.*/d.gggg.f..",
  solo: "...*....../..aAa..b../.......b*./..*CC...../......+...",
  house: "aaa..b..cc/.a..bbb.cc/.a...b..../...d....e./...ddd.eee",
};

const BURST = "M0 -.45l.1 .24.23-.11-.1 .24.23.1-.24.1.1.23-.23-.1-.1.22-.1-.23-.22.1.1-.23-.22-.1.24-.1-.1-.23.22.1z";

/** @param {string} mark */
function drawn(mark) {
  if (mark === "*") return html`<circle class="splash" r=".15" />`;
  if (mark === "-") return html`<path class="calm" d="M-.18 0h.36" />`;
  if (mark === "+") return html`<path class="aim" d="M0 -.45v.9M-.45 0h.9M.3 0a.3 .3 0 1 1 0-.01" />`;
  if (/\d/.test(mark)) return html`<circle class="count" r=".42" /><text y=".22">${mark}</text>`;
  return html`<path class="blast" d=${BURST} />`;
}

/** @param {{name: string}} props A preset, or another of the gallery's ways. Any other has the picture of house rules. */
export function Scene({ name }) {
  const rows = (SCENES[name] ?? SCENES.house).split("/");
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, at: /** @type {Point} */ ([x, y]) })));
  const letters = new Set(cells.map(({ mark }) => mark.toLowerCase()).filter((mark) => /[a-z]/.test(mark)));
  const isSunk = (/** @type {string} */ letter) => !cells.some(({ mark }) => mark === letter.toLowerCase());
  const marked = cells.filter(({ mark }) => /[*+\d-]/.test(mark) || (/[A-Z]/.test(mark) && !isSunk(mark)));
  return html`
    <svg class="scene scene-${name}" viewBox="0 0 ${rows[0].length} ${rows.length}" style=${{ "--rows": rows.length }} aria-hidden="true">
      ${[...letters].map((letter) => html`<${Hull} cells=${cells.filter(({ mark }) => mark.toLowerCase() === letter).map(({ at }) => at)} look=${isSunk(letter) ? "wreck" : ""} />`)}
      ${marked.map(({ mark, at: [x, y] }) => html`<g transform="translate(${x + 0.5} ${y + 0.5})">${drawn(mark)}</g>`)}
    </svg>`;
}
