/** @import {Clock, Owner, Shot, View} from "../core/types.js" */
import { isSearch } from "../core/seats.js";
import { dueSeats, hitsOf, nobodyPlaced } from "./standing.js";

/** @type {Record<string, string>} */
export const EXITS = {
  sunk: "sunk",
  resigned: "resigned",
  forfeited: "forfeited",
  "timed-out": "out of time",
  abandoned: "left",
};

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** In the largest unit that it is a whole number of. @param {number} seconds */
export function duration(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ["second", 1];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

/** @param {View} view @param {Clock} clock */
export const clockRule = (view, { seconds, placingSeconds }) =>
  view.hidden
    ? `The clock gives ${duration(seconds)} a turn. It starts once everyone is here, and whoever runs out of time is out.`
    : `The clock gives ${duration(placingSeconds)} to place and ${duration(seconds)} a turn. It starts once everyone is here, and whoever runs out of time is out.`;

/** Whom a clock that has not started is waiting for, or "". @param {View} view */
export function clockWait(view) {
  const names = (view.clock?.waitingFor ?? []).filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (names.length === 0 || view.phase === "over") return "";
  return names.length === 1
    ? `The clock starts when ${names[0]} is here.`
    : `The clock starts when ${new Intl.ListFormat("en").format(names)} are here.`;
}

/** @param {View} view @param {Owner} owner */
export const nameOf = (view, owner) =>
  owner === null ? "The hidden fleet" : (view.players[owner].name ?? "Open seat");

/** For where there is little room: "Computer 3 (hard)" is "#3 hard". @param {View} view @param {Owner} owner */
export const shortName = (view, owner) => nameOf(view, owner).replace(/^Computer (\d) \((\w+)\)$/, "#$1 $2");

/** @param {View} view @param {Owner} owner */
export const fleetOf = (view, owner) =>
  owner === null ? nameOf(view, owner) : owner === view.you ? "Your fleet" : `${nameOf(view, owner)}'s fleet`;

/** As in "E5: sank Bo's Cruiser". @param {View} view @param {Shot} shot */
function outcome(view, shot) {
  const hits = hitsOf(shot).map(({ result, ship, owner }) => {
    const whose =
      owner === undefined
        ? "someone's"
        : owner === null
          ? "the"
          : owner === view.you
            ? "your"
            : `${shortName(view, owner)}'s`;
    if (result === "sunk") return `sank ${whose} ${ship}`;
    return ship || shot.hits ? `hit ${whose} ${ship ?? "ship"}` : "hit";
  });
  return `${shot.cell} ${hits.join(" and ") || "miss"}`;
}

/** Each move in words, the latest first. @param {View} view */
export function history(view) {
  /** @type {Map<number, Shot[]>} */
  const volleys = new Map();
  for (const shot of view.shots) volleys.set(shot.move, [...(volleys.get(shot.move) ?? []), shot]);
  const fired = [...volleys].map(([move, shots]) => {
    const { seat, target } = shots[0];
    const at =
      target !== undefined && view.players.length > 2
        ? ` at ${target === view.you ? "you" : shortName(view, target)}`
        : "";
    return {
      move,
      struck: shots.some((shot) => shot.result !== "miss"),
      text: `${seat === view.you ? "You" : shortName(view, seat)}${at}: ${shots.map((shot) => outcome(view, shot)).join(", ")}.`,
    };
  });
  const departures = view.players.flatMap(({ out, name }) =>
    out ? [{ move: out.move + 0.5, struck: true, text: `${name} is out: ${EXITS[out.reason] ?? out.reason}.` }] : [],
  );
  return [...fired, ...departures].sort((one, other) => other.move - one.move);
}

/** What is happening, in a few words. @param {View} view */
export function headline(view) {
  if (isSearch(view)) return view.phase === "over" ? "The search has stopped" : "Looking for an opponent";
  if (nobodyPlaced(view)) return "Nobody placed in time";
  if (view.phase === "over") {
    if (view.winner === null) return view.players.length > 1 ? "Nobody wins" : "Game over";
    return view.winner === view.you ? "You win!" : `${nameOf(view, view.winner)} wins`;
  }
  const due = dueSeats(view);
  if (view.you !== null && due.includes(view.you)) return view.phase === "battle" ? "Your turn" : "Place your fleet";
  if (view.phase === "battle") return `${nameOf(view, view.turn)}'s turn`;
  if (view.phase === "placing") return `Waiting for ${due.map((seat) => nameOf(view, seat)).join(", ")} to place`;
  return `Waiting for ${count(view.players.filter((player) => !player.name).length, "more player")}`;
}
