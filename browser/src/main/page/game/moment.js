// One shot of a finished game: the board as it was, its grade, and a second try.
/** @import {Grade, Point, Review, Shot, Table, View} from "../core/types.js" */
/** @import {ComponentChildren as Markup} from "preact" */
/** @import {Face} from "../parts/board.js" */
import { useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { html } from "../core/html.js";
import { list, say, t } from "../core/messages.js";
import { percent } from "../core/numbers.js";
import { Board, Magnifier } from "../parts/board.js";
import { heatMap } from "../parts/heat.js";
import { outlinesOn } from "./fleet-board.js";
import { faces, hulls } from "./marks.js";
import { watersOf } from "./standing.js";
import { outline } from "./weapon-marks.js";
import { shortName, tell } from "./words.js";

/** @typedef {{step: number, cell?: string, aim?: Point}} Retry A second try at a shot. It has a cell once it is fired. */

/** @param {View} view @param {Grade} grade @param {number | undefined} target */
function verdict(view, { chance, best, bestTarget, bestChance, error, mistake, explanation }, target) {
  const had = t("grades.chance", { chance: percent(chance, error) });
  if (bestChance <= chance) return [had, t("grades.likeliest")];
  const cell =
    bestTarget === undefined || bestTarget === target
      ? best
      : t("grades.elsewhere", { cell: best, player: shortName(view, bestTarget) });
  const most = percent(bestChance, error);
  const better = mistake ? t("grades.mistake", { cell, chance: most }) : t("grades.better", { cell, chance: most });
  return [had, better, ...(explanation ?? []).map((sentence) => say(sentence))];
}

/** @param {Pick<Shot, "said">} shot */
const resultText = ({ said }) => (said ? tell(said) : "");

/** @param {View} view @param {number} step @param {Review} [review] */
export function caption(view, step, review) {
  const shot = view.shots[step];
  const grade = review?.shots[step];
  const use = review?.uses?.[grade?.use ?? -1];
  const own = view.shots.filter(({ seat }) => seat === shot.seat);
  const [number, total] = [own.indexOf(shot) + 1, own.length];
  if (shot.weapon) {
    const news = view.log.find(({ move }) => move === shot.move)?.wordings[0];
    return list(
      [t("grades.use", { number, total }), ...(news ? [tell(news)] : []), ...(use ? [say(use.verdict)] : [])],
      "sentences",
    );
  }
  const told = t("grades.shot", {
    number,
    total,
    player: shortName(view, shot.seat),
    cell: shot.cell,
    result: resultText(shot),
  });
  return list([told, ...(grade ? verdict(view, grade, shot.target) : [])], "sentences");
}

/** @param {Face} face @param {string} look @param {string} word */
const also = (face, look, word) => ({ ...face, look: `${face.look} ${look}`, words: [...face.words, word] });

/** The cells of this player's mistakes on this board, as far as this shot. @param {View} view @param {number} step @param {Review} [review] */
function mistakesSoFar(view, step, review) {
  const { seat, target } = view.shots[step];
  const own = view.shots.filter(
    (shot, at) => at <= step && shot.seat === seat && shot.target === target && review?.shots[at].mistake,
  );
  return new Set(own.map((shot) => shot.cell));
}

/** @param {{table: Table, record?: string, review?: Review, step: number, action: Markup, children?: Markup}} props */
export function Moment({ table: { view, chart }, record, review, step, action, children }) {
  const shot = view.shots[step];
  const [tried, setRetry] = useState(/** @type {Retry | undefined} */ (undefined));
  if (tried && tried.step !== step) setRetry(undefined);
  const retry = tried?.step === step ? tried : undefined;
  const before = useEngine("boardBefore", record ? { record, move: shot.move } : undefined).answer;
  const retaken = useEngine("retake", retry?.cell ? { record, shot: shot.number, cell: retry.cell } : undefined);
  /** @type {(Grade & Shot) | undefined} */
  const second = retaken.loading ? undefined : retaken.answer;
  const isChoosing = retry && !second;
  const grade = review?.shots[step];
  const [marked, heat] = [faces(before), heatMap(grade?.chances ?? {}, grade?.error)];
  const mistakes = mistakesSoFar(view, step, review);

  /** @param {string} cell */
  function face(cell) {
    // The odds would give the answer away.
    if (isChoosing)
      return cell === retry.cell && retaken.loading
        ? { look: "flying", words: [t("mark.firing")] }
        : { ...marked(cell), look: `${marked(cell).look} ${heat(cell) ? "open" : ""}` };
    let shown = heat(cell) ?? marked(cell);
    if (mistakes.has(cell)) shown = also(shown, "mistaken", t("review.mistake"));
    if (cell === grade?.best && grade.bestTarget === shot.target) shown = also(shown, "advised", t("mark.likeliest"));
    return cell === (retry?.cell ?? shot.cell) ? also(shown, "taken", t("mark.shot")) : shown;
  }

  /** @param {string} cell @param {Point} aim @param {boolean} isRough */
  const choose = (cell, aim, isRough) => isChoosing && setRetry(isRough ? { step, aim } : { step, cell });

  function words() {
    if (!retry) return caption(view, step, review);
    if (!second || !retry.cell) return retaken.error ?? t("grades.choose", { cell: shot.cell });
    const outcome = t("grades.retaken", { cell: retry.cell, answer: resultText(second) });
    const judged = [...verdict(view, second, shot.target), ...(second.mistake ? [] : [t("grades.no-mistake")])];
    return list([outcome, ...judged], "sentences");
  }

  const owner = view.sea ? "all" : (shot.target ?? null);
  const ships = hulls(before, chart);
  const contacts = (before?.contacts ?? []).map((/** @type {string[]} */ cells) => outline(chart, cells, "contact"));
  const drawn = [...contacts, shot.weapon && outline(chart, shot.covered ?? [], "")];
  const aim = retry?.aim;
  const aimed = aim && chart.cells[aim[1]][aim[0]];
  const board = { chart, area: watersOf(chart, owner), face, aim, ships };
  return html`
    <${Board} ...${board} label=${t("grades.board")} look=${isChoosing ? "aiming" : ""} outlines=${outlinesOn(view, chart, owner, shot.move)} drawn=${drawn} onChoose=${choose} />
    ${aim ? html`<${Magnifier} ...${board} label=${t("battle.magnified")} onChoose=${(/** @type {string} */ cell, /** @type {Point} */ point) => choose(cell, point, true)} />` : children}
    <p class="guide ${!retry && grade?.mistake ? "struck" : ""}" aria-live="polite">${words()}</p>
    <div class="actions">
      ${aimed && html`<button class="fire" onClick=${() => setRetry({ step, cell: aimed })}>${t("battle.fire-at", { cell: aimed })}</button>`}
      ${!shot.weapon && html`<button key="retry" class=${!retry && grade?.mistake ? "main" : ""} disabled=${!grade} onClick=${() => setRetry(isChoosing ? undefined : { step })}>${isChoosing ? t("grades.stop-trying") : t("grades.try-again")}</button>`}
      ${!isChoosing && action}
    </div>`;
}
