// What the players, their fleets and the state of a game are called.
/** @import {Clock, Owner, View} from "../core/types.js" */

import { list, t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { duration } from "../core/numbers.js";
import { areFriends, winnersOf } from "../core/results.js";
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
function clockWait(view) {
  const players = (view.clock?.waitingFor ?? []).filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (players.length === 0 || view.phase === "over") return "";
  return players.length === 1
    ? t("clock.waiting-for", { player: players[0] })
    : t("clock.waiting-for-several", { players });
}

/** @param {View} view @param {Owner} owner */
export const nameOf = (view, owner) => (owner === null ? t("board.hidden-fleet") : playerName(view.players[owner]));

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
export const isPartner = (view, owner) => owner !== view.you && areFriends(view, view.you, owner);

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

/** Why the viewer is out. @type {Record<string, string>} */
const OWN_EXITS = {
  sunk: t("status.sunk"),
  resigned: t("status.resigned"),
  forfeited: t("status.forfeited"),
  "timed-out": t("status.timed-out"),
  abandoned: t("status.abandoned"),
  withdrawn: t("tournament.you-withdrew"),
  removed: t("tournament.you-were-removed"),
};

/** @param {View} view */
const ownExit = (view) => (view.you === null ? undefined : view.players[view.you].out);

/** @param {View} view */
function result(view) {
  if (view.winner === null) {
    if (view.players.length === 1) return t("headline.over");
    return view.tied?.length ? t("headline.draw") : t("result.nobody-wins");
  }
  const { team } = view.players[view.winner];
  if (view.you === null)
    return t("result.wins", { player: team === undefined ? shortName(view, view.winner) : teamName(team) });
  if (!winnersOf(view).includes(view.you)) return t("headline.you-lose");
  return team === undefined ? t("headline.you-win") : t("headline.your-team-wins");
}

/** What is happening, in a few words. @param {View} view */
export function headline(view) {
  if (isSearch(view)) return view.phase === "over" ? t("search.stopped") : t("search.looking");
  if (view.phase === "over") return result(view);
  if (ownExit(view)) return t("headline.out");
  const due = dueSeats(view);
  if (view.you !== null && due.includes(view.you))
    return view.phase === "battle" ? t("headline.your-turn") : t("headline.place");
  if (view.phase === "battle") return t("headline.turn", { player: shortName(view, view.turn) });
  if (view.phase === "placing" && view.you === null) return t("headline.placing");
  if (view.phase === "placing") return t("waiting.to-place", { players: due.map((seat) => nameOf(view, seat)) });
  return t("waiting.to-join", { count: view.players.filter((player) => !player.name).length });
}

/** @param {View} view */
function points(view) {
  const scores = view.players.map(({ hits = 0 }, seat) => t("board.score", { player: shortName(view, seat), hits }));
  return t("status.points", { scores });
}

/** Who won, where the headline does not say. @param {View} view */
function victors(view) {
  const { winner, you } = view;
  if (winner === null) return undefined;
  const { team } = view.players[winner];
  const players = winnersOf(view).map((seat) => nameOf(view, seat));
  if (team !== undefined) return t("status.team-won", { team: teamName(team), players });
  return you !== null && winner !== you && t("result.wins", { player: players[0] });
}

/** The sentences under the headline. @param {View} view @param {boolean} isShared Whether people share the device. */
export function subline(view, isShared) {
  const exit = ownExit(view);
  const why = exit && OWN_EXITS[exit.withdrawal ?? exit.reason];
  const isRace = view.hidden && view.players.length > 1 && view.shots.length > 0;
  const { winner, tied = [] } = view;
  const hasPartnerIn = view.players.some(({ out }, seat) => !out && isPartner(view, seat));
  const sentences =
    view.phase === "over"
      ? [
          view.nobodyPlaced ? t("result.nobody-placed") : why,
          victors(view),
          winner !== null &&
            view.players.length === 1 &&
            t("status.solved", { shots: t("count.shots", { count: view.shots.length }) }),
          tied.length > 0 && t("status.tied", { players: tied.map((seat) => shortName(view, seat)) }),
          isRace && points(view),
        ]
      : [
          why,
          why && (hasPartnerIn ? t("status.team-plays-on") : t("status.others-play-on")),
          clockWait(view),
          view.you === null && !isShared && view.phase === "battle" && t("status.watching"),
          isRace && view.you === null && isShared && points(view),
        ];
  return sentences.flatMap((sentence) => sentence || []);
}
