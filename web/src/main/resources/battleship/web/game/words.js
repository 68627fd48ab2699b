// What the players, their fleets and the state of a game are called.
/** @import {Clock, Owner, View} from "../core/types.js" */

import { list, t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { duration } from "../core/numbers.js";
import { isSearch } from "../core/seats.js";
import { dueSeats, sideOf } from "./standing.js";

/** Why a player is out, for a badge. @type {Record<string, string>} */
export const EXITS = {
  sunk: t("board.out.sunk"),
  resigned: t("board.out.resigned"),
  forfeited: t("board.out.forfeited"),
  "timed-out": t("board.out.timed-out"),
  abandoned: t("board.out.abandoned"),
};

/** @param {View} view @param {Clock} clock */
export function clockRule(view, { seconds, placingSeconds }) {
  const [turn, placing] = [seconds, placingSeconds].map(duration);
  const times = view.hidden ? t("clock.turn", { turn }) : t("clock.turn-and-placing", { turn, placing });
  return list([times, t("clock.starts")], "sentences");
}

/** Whom a clock that has not started is waiting for, or "". @param {View} view */
export function clockWait(view) {
  const players = (view.clock?.waitingFor ?? []).filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (players.length === 0 || view.phase === "over") return "";
  return players.length === 1
    ? t("clock.waiting-for", { player: players[0] })
    : t("clock.waiting-for-several", { players });
}

/** @param {View} view @param {Owner} owner */
export const nameOf = (view, owner) => (owner === null ? t("board.hidden-fleet") : playerName(view.players[owner]));

/** For where there is little room: one of several computers goes by its number and level. @param {View} view @param {Owner} owner */
export function shortName(view, owner) {
  const { kind = "human", givenName } = sideOf(view, owner);
  const number = givenName?.arguments.number;
  return kind !== "human" && number ? t("player.short-computer", { number, level: kind }) : nameOf(view, owner);
}

/** @param {View} view @param {Owner} owner */
export function fleetOf(view, owner) {
  if (owner === null) return t("board.hidden-fleet");
  return owner === view.you ? t("board.your-fleet") : t("fleet.of", { player: nameOf(view, owner) });
}

/** What is happening, in a few words. @param {View} view */
export function headline(view) {
  if (isSearch(view)) return view.phase === "over" ? t("search.stopped") : t("search.looking");
  if (view.phase === "over") {
    if (view.winner === null) return view.players.length > 1 ? t("result.nobody-wins") : t("headline.over");
    return view.winner === view.you ? t("headline.you-win") : t("result.wins", { player: nameOf(view, view.winner) });
  }
  const due = dueSeats(view);
  if (view.you !== null && due.includes(view.you))
    return view.phase === "battle" ? t("headline.your-turn") : t("headline.place");
  if (view.phase === "battle") return t("headline.turn", { player: nameOf(view, view.turn) });
  if (view.phase === "placing") return t("waiting.to-place", { players: due.map((seat) => nameOf(view, seat)) });
  return t("waiting.to-join", { count: view.players.filter((player) => !player.name).length });
}
