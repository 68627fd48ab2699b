// Draws the coach's sheets. The compiled coach decides everything.
/** @import {Message} from "../core/catalogue.js" */
/** @import {Ship, Table} from "../core/types.js" */
/** @import {Sheet} from "./types.js" */
import {
  askToPersist,
  draftKey,
  fetchCatalogue,
  go,
  html,
  Icon,
  language,
  learn,
  Placing,
  pointsOf,
  save,
  say,
  sound,
  t,
  useEffect,
  useEngine,
  useLayoutEffect,
  useRef,
  useState,
  useTitle,
} from "../main.js";
import { Miniatures, SheetBoard } from "./sea.js";
import { pathOf, useSheet, warmUp } from "./sheets.js";

/** For the coach's own menu, in its order. */
const ICONS = ["hint", "target", "daily", "podium", "rotate", "radar", "eye", "tune"];

/** @type {Promise<unknown> | undefined} */
let prepared;

/** Loads the coach's styles and sentences. */
export function prepare() {
  if (prepared) return prepared;
  warmUp();
  const href = new URL("page.css", import.meta.url).href;
  const styled = new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
  prepared = Promise.all([styled, fetchCatalogue(language, "coach/").then(learn)]);
  return prepared;
}

/** @param {{sheet: Sheet, onChoose: (action: number) => void}} props */
const Menu = ({ sheet, onChoose }) => html`
  <div class="choices">
    ${sheet.actions.map(
      ({ label, about }, at) => html`<button class="way" key=${sheet.place + at} onClick=${() => onChoose(at)}>
        ${sheet.place ? html`<i class="icon" aria-hidden="true">${sheet.place === "lessons" ? at + 1 : at ? "★" : "+"}</i>` : html`<${Icon} name=${ICONS[at]} />`}
        <b>${say(label)}</b><span>${about && say(about)}</span>
      </button>`,
    )}
  </div>`;

/** @param {{rows: Message[][]}} props */
const Figures = ({ rows: [head, ...body] }) => html`
  <table>
    <thead><tr>${head.map((words) => html`<th scope="col">${say(words)}</th>`)}</tr></thead>
    <tbody>${body.map(([name, ...row]) => html`<tr><th scope="row">${say(name)}</th>${row.map((words) => html`<td>${say(words)}</td>`)}</tr>`)}</tbody>
  </table>`;

/** The game's own placing screen. @param {NonNullable<Sheet["placing"]> & {onFleet: (ships: Ship[]) => Promise<void>}} props */
function PlacingForTest({ view, draft, onFleet }) {
  const { answer: chart, error } = useEngine("chart", { view });
  const [complaint, complain] = useState("");
  const isDrafted = useRef(false);
  if (!chart) return error && html`<p class="fault" role="alert">${error}</p>`;
  /** @param {string} _route @param {any} body */
  const play = (_route, body) => onFleet(body.ships).then(() => true);
  const table = /** @type {Table} */ ({ id: "coach", view, chart, play, complain: (text) => complain(text) });
  if (draft.length > 0 && !isDrafted.current)
    save(
      draftKey(table),
      draft.map(({ name, cells }) => ({ name, cells: pointsOf(chart, cells) })),
    );
  isDrafted.current = true;
  return html`<${Placing} table=${table}><p class="fault" role="alert" hidden=${!complaint}>${complaint}</p><//>`;
}

/** The focus goes to what is to be done next, and a shot is heard. @param {Sheet | undefined} sheet */
function useArrival(sheet) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const before = useRef(sheet);
  useLayoutEffect(() => {
    const last = before.current;
    before.current = sheet;
    if (!sheet || !last || (last.turn === sheet.turn && last.takesCells === sheet.takesCells)) return;
    const isNew = last.takesCells !== sheet.takesCells || !sheet.sea;
    if (isNew) requestAnimationFrame(() => scrollTo(0, 0));
    const next = sheet.takesCells ? '.chart [tabindex="0"]' : ".onward > *";
    if (isNew || document.activeElement === document.body)
      /** @type {HTMLElement | null | undefined} */ (root.current?.querySelector(next))?.focus({ preventScroll: true });
    const mark = sheet.sea?.marks[sheet.sea.latest[0]];
    if (last.takesCells && sheet.mood === "right") sound("won");
    else if (last.takesCells && sheet.mood === "wrong") sound("harmed");
    else if (mark === "miss" || mark === "hit" || mark === "sunk") sound(mark);
  }, [sheet]);
  return root;
}

/** @param {{place: string}} props */
export function CoachPage({ place }) {
  const { sheet, fault, ask } = useSheet(place);
  const root = useArrival(sheet);
  useTitle(sheet ? say(sheet.title) : "");
  useEffect(() => {
    if (sheet?.mood === "right") askToPersist();
  }, [sheet?.mood]);
  const alert =
    (fault || sheet?.trouble) &&
    html`<p class="bar" role="alert">${fault || (sheet?.trouble && say(sheet.trouble))}</p>`;
  if (!sheet) return alert || html`<p class="loading" role="status">${t("page.loading")}</p>`;
  const { above, headline, sea, layouts, placing, table } = sheet;
  /** @param {number} action */
  const choose = (action) => ask("choose", { action });
  const heading = html`
    <header class="coach-title">
      <button class="plain" aria-label=${t("coach.back")} onClick=${() => go(above === undefined ? "/" : pathOf(above))}><${Icon} name="back" /></button>
      <h1>${say(sheet.title)}</h1>
    </header>${alert}`;
  if (placing)
    return html`${heading}<${PlacingForTest} ...${placing} onFleet=${(/** @type {Ship[]} */ ships) => ask("fleet", { ships })} />`;
  if (sheet.isMenu) return html`${heading}<${Menu} sheet=${sheet} onChoose=${choose} />`;
  const notes = sheet.notes.map((words) => html`<p class="aside">${say(words)}</p>`);
  // While figures are being refined, a screen reader hears of them only at the end.
  return html`
    ${heading}
    <div class="coach ${sea ? "at-sea" : ""} ${table.length > 0 ? "tabled" : ""}" ref=${root}>
      ${sea && html`<${SheetBoard} sheet=${sheet} sea=${sea} onCell=${(/** @type {string} */ cell) => ask("cell", { cell })} />`}
      <div class="told" role="status" aria-busy=${sheet.isWorking}>
        ${headline && html`<h2 data-mood=${sheet.mood}>${say(headline)}</h2>`}
        ${sheet.text.map((words) => html`<p>${say(words)}</p>`)}
        ${table.length > 0 && html`<${Figures} rows=${table} />`}
        ${notes.slice(0, layouts ? 1 : notes.length)}
      </div>
      ${sea && layouts && html`<${Miniatures} sea=${sea} layouts=${layouts}>${notes.slice(1)}<//>`}
      <div class="actions onward">
        ${sheet.actions.map(({ label }, at) => html`<button key=${label.key} class=${at === 0 && !sheet.takesCells ? "main" : ""} onClick=${() => choose(at)}>${say(label)}</button>`)}
      </div>
    </div>`;
}
