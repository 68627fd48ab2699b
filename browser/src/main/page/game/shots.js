/** @import {Report, View} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { Icon } from "../parts/icon.js";
import { Kept } from "../parts/kept.js";
import { tell, wordingsOf } from "./words.js";

/** What there is room for in one turn's news. */
const mostLetters = () => (innerHeight < 624 ? 56 : 78);

const BANNER_MILLIS = 2600;

/** The fullest wording that fits, or else the shortest. @param {string[]} texts */
const fitting = (texts) => texts.find((text) => text.length <= mostLetters()) ?? texts.at(-1);

/** @param {string} kind */
const isHarmless = (kind) => ["clear", "miss", "contact"].includes(kind);

/** Fire at the viewer has a look of its own. @param {Report} report @param {Report[]} moves Those that it tells of. */
function lookOf({ kind }, moves) {
  const taken = moves.flatMap((move) => move.taken ?? []);
  if (taken.length > 0) return taken.every(isHarmless) ? "incoming" : "harmed";
  return isHarmless(kind) ? "" : "struck";
}

/** The last exchange. The last fire at the viewer stays until there is more. @param {{view: View}} props */
export function LatestNews({ view }) {
  const lines = view.news.map((report, at) => {
    const end = view.news[at + 1]?.move ?? Number.POSITIVE_INFINITY;
    const moves = view.log.filter(({ move }) => move >= report.move && move < end);
    return { report, look: lookOf(report, moves) };
  });
  const earlier = view.phase === "battle" && lines.length === 1 && view.log.filter(({ taken }) => taken).at(-1);
  if (earlier && earlier.move < view.news[0].move) lines.push({ report: earlier, look: lookOf(earlier, [earlier]) });
  const how = !view.hidden && view.rules.weapon?.some(({ ship }) => ship) ? t("battle.how-armed") : t("battle.how");
  return html`
    <div class="news" role="log" tabindex="0" aria-label=${t("battle.news")}>
      ${lines.map(({ report, look }) => {
        const text = fitting(wordingsOf(view, report));
        return html`<p key=${`${report.move} ${text}`} class=${look}>${text}</p>`;
      })}
      ${view.news.length === 0 && view.phase === "battle" && html`<p>${view.may.move ? how : t("battle.no-shots")}</p>`}
    </div>`;
}

/**
 * Names what has just gone down. It takes no taps and hides no cell, and the news tells a screen reader the same.
 * @param {{view: View, of: "sunk" | "lost", isLate?: boolean}} props A screen that the last move brought up is late for it.
 */
export function Banner({ view, of, isLate }) {
  const heard = useRef(view.log.length - (isLate ? 1 : 0));
  const [shown, show] = useState(/** @type {Report | undefined} */ (undefined));
  useEffect(() => {
    const latest = view.log.slice(heard.current).filter((report) => report[of]?.length);
    heard.current = view.log.length;
    if (latest.length > 0) show(latest.at(-1));
  }, [view]);
  useEffect(() => {
    const timer = shown ? setTimeout(() => show(undefined), BANNER_MILLIS) : 0;
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  const look = of === "sunk" && view.you !== null && shown.seat !== view.you ? "theirs" : of;
  return html`<p key=${shown.move} class="banner banner-${look}" aria-hidden="true"><${Icon} name="wreck" /><span>${list((shown[of] ?? []).map(tell), "sentences")}</span></p>`;
}

/** Every move. A line is worded again only if the players change, as when one leaves a tournament. @param {{view: View}} props */
export function ShotList({ view }) {
  const state = String([view.you, view.players.map(({ name, withdrawal }) => [name, withdrawal])]);
  /** @param {Report} report @param {number} at */
  function line(report, at) {
    const draw = () => html`<li class=${lookOf(report, [report])}>${wordingsOf(view, report)[0]}</li>`;
    return html`<${Kept} key=${at} state=${state} draw=${draw} />`;
  }
  return html`
    <ol class="shots" reversed tabindex="0" aria-label=${t("battle.shots.label")} data-empty=${t("battle.no-shots")}>
      ${view.log.map(line).reverse()}
    </ol>`;
}
