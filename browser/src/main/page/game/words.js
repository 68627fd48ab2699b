// What the players, their fleets and the state of a game are called.
/** @import {Clock, Owner, Report, View} from "../core/types.js" */
/** @import {Message} from "../core/catalogue.js" */

import { dateOf } from "../core/daily.js";
import { language, list, say, t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { duration } from "../core/numbers.js";
import { isSearch } from "../core/seats.js";
import { sideOf } from "./standing.js";

/** @param {View} view @param {Clock} clock */
export function clockRule(view, { seconds, placingSeconds }) {
  const [turn, placing] = [seconds, placingSeconds].map(duration);
  const times = view.hidden ? t("clock.turn", { turn }) : t("clock.turn-and-placing", { turn, placing });
  return list([times, t("clock.starts")], "sentences");
}

/** Whom a clock that has not started is waiting for, or "". @param {View} view */
function clockWait(view) {
  const players = (view.clock?.waitingFor ?? []).filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (players.length === 0 || view.phase === "over") return "";
  return players.length === 1
    ? t("clock.waiting-for", { player: players[0] })
    : t("clock.waiting-for-several", { players });
}

/** @param {View} view @param {Owner} owner */
export function nameOf(view, owner) {
  if (owner === null) return t("board.hidden-fleet");
  return owner === view.you ? t("player.yourself") : playerName(view.players[owner]);
}

/** @param {View} view */
export const rulesName = ({ daily, rules }) =>
  daily ? t("daily.title-of", { day: dateOf(daily.day, language) }) : t("name.rules", { rules: rules.name });

/** For a possessive, and where there is little room: a computer goes without its level. @param {View} view @param {Owner} owner */
export function shortName(view, owner) {
  const { kind = "human", givenName } = sideOf(view, owner);
  if (kind === "human" || !givenName) return nameOf(view, owner);
  const { number } = givenName.arguments;
  return number ? t("player.short-numbered-computer", { number }) : t("player.short-computer");
}

/** For a row of many players: one who has a number goes by that. @param {View} view @param {Owner} owner */
export function tinyName(view, owner) {
  const number = sideOf(view, owner).givenName?.arguments.number;
  return number ? t("player.number-only", { number }) : shortName(view, owner);
}

/** @param {number} team From 0. */
export const teamName = (team) => t("status.team", { number: team + 1 });

/** @param {View} view @param {Owner} owner */
export const isPartner = (view, owner) =>
  owner !== view.you && Boolean(sideOf(view, owner).allies?.some((seat) => seat === view.you));

/** The solo game's ships are named by adjectives. */
const SHIPS = new Map([
  ["large", t("fleet.large-ship")],
  ["small", t("fleet.small-ship")],
]);

/** @param {string} name */
export const shipName = (name) => SHIPS.get(name) ?? t("name.ship", { ship: name });

/** @param {View} view @param {Owner} owner */
export function fleetOf(view, owner) {
  if (owner === null) return t("board.hidden-fleet");
  return owner === view.you ? t("board.your-fleet") : t("fleet.of", { player: shortName(view, owner) });
}

/** Names the players and the ships in it as the page does. @param {any} item @param {string} [name] @returns {any} */
function dressed(item, name) {
  if (Array.isArray(item)) return item.map((each) => dressed(each));
  if (typeof item !== "object") return (name === "ship" && SHIPS.get(item)) || item;
  if (item.key === "verbatim") return playerName({ name: item.arguments.text });
  const values = Object.entries(item.arguments).map(([key, value]) => [key, dressed(value, key)]);
  return { key: item.key, arguments: Object.fromEntries(values) };
}

/** Words a message of the game's presentation. @param {Message} message */
export const tell = (message) => say(dressed(message));

/** What is happening, in a few words. @param {View} view */
export function headline(view) {
  if (isSearch(view)) return view.phase === "over" ? t("search.stopped") : t("search.looking");
  return tell(view.status.headline);
}

/** The rules know only that a player is out. A server adds that they left its tournament. */
const WITHDRAWALS = new Map([
  ["withdrawn", t("tournament.you-withdrew")],
  ["removed", t("tournament.you-were-removed")],
]);

/** @param {View} view @param {Report} report */
export const wordingsOf = (view, { kind, seat, wordings }) =>
  kind === "out" && view.players[seat].withdrawal
    ? [t("news.out.withdrawn", { player: shortName(view, seat) })]
    : wordings.map(tell);

/** The sentences under the headline. @param {View} view @param {boolean} isShared Whether people share the device. */
export function subline(view, isShared) {
  const { remarks, points } = view.status;
  const withdrawn = WITHDRAWALS.get(view.players[view.you ?? -1]?.withdrawal ?? "");
  const isOnlooker = view.you === null && view.phase === "battle";
  return [
    // The first remark to a player who is out says why.
    ...remarks.map((remark, at) => (at === 0 && withdrawn) || tell(remark)),
    clockWait(view),
    isOnlooker && !isShared && t("status.watching"),
    points && (view.phase === "over" || (isOnlooker && isShared)) && tell(points),
  ].flatMap((sentence) => sentence || []);
}
