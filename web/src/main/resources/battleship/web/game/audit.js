// The fair-play check. It holds a finished game to the rules, to what the server said before, and to what this browser sent.
/** @import {Sent} from "../core/sent.js" */
/** @import {Chart, Owner, Point, Rules, View} from "../core/types.js" */
/** @import {Seen} from "./witness.js" */

import { t } from "../core/messages.js";
import { seatsIn } from "../core/seats.js";
import { sentBy } from "../core/sent.js";
import { sha256 } from "../core/sha.js";
import { berthsOf, faultIn, rotationOf, shifted } from "./dock.js";
import { asTold, replay } from "./replay.js";
import { cellsOf, ownersOf, reachedBy, sideOf, watersOf } from "./standing.js";
import { factsOf, fleetText, seenIn, shotText, witness } from "./witness.js";

/** Each commitment's field, its first line, and what follows a ship's name. */
const COMMITMENTS = [
  ["commitment", "battleship-fleet-1", " "],
  ["commitment2", "battleship-fleet-2", ": "],
];

/** @param {View} view @param {Owner} owner @param {Seen} seen */
function opensItsCommitments(view, owner, seen) {
  const { fleet = [], salt } = sideOf(view, owner);
  return COMMITMENTS.every(([field, heading, afterName]) => {
    const ships = fleet.map(({ name, cells }) => name + afterName + cells.join(" "));
    const hash = sha256(`${[heading, view.id, owner ?? "hidden", salt, ...ships].join("\n")}\n`);
    return (seen.facts[`${field}.${owner}`] ?? hash) === hash;
  });
}

/** The ships and their margin as the rules give them, whatever the chart says. @param {Rules} rules */
function shapesIn(rules) {
  const ships = rules.ship.flatMap(({ name, length = 0, shape, count = 1 }) => {
    const rows = shape?.split("\n") ?? ["#".repeat(length)];
    const rotations = [
      rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [/** @type {Point} */ ([x, y])] : []))),
    ];
    for (let turns = 0; turns < 3; turns++) {
      const bottom = Math.max(...rotations[turns].map(([, y]) => y));
      rotations.push(rotations[turns].map(([x, y]) => [bottom - y, x]));
    }
    return Array(count).fill({ name, rotations });
  });
  const around = [-1, 0, 1].flatMap((x) =>
    shifted(
      [
        [0, -1],
        [0, 0],
        [0, 1],
      ],
      [x, 0],
    ),
  );
  return { ships, margin: rules.touching ? [] : around };
}

/** @param {View} view @param {Chart} chart @param {Owner} owner */
function isLegal(view, chart, owner) {
  const berths = berthsOf(chart, sideOf(view, owner).fleet ?? []);
  const area = watersOf(chart, owner);
  /** @param {{name: string}[]} ships */
  const names = (ships) => JSON.stringify(ships.map((ship) => ship.name).sort());
  return (
    new Set(cellsOf(chart, owner)).size === view.rules.columns * view.rules.rows &&
    names(berths) === names(chart.ships) &&
    berths.every((berth, at) => rotationOf(chart, berth) >= 0 && !faultIn(chart, area, berth, berths.slice(0, at)))
  );
}

/** @param {View} view @param {Chart} chart @param {Seen} seen */
function faultInFleets(view, chart, seen) {
  // Only someone who left before the first shot can have had no fleet.
  const owners = ownersOf(view).filter((owner) => {
    const { fleet, out } = sideOf(view, owner);
    const fought = view.shots.length > 0 && !(out && out.move < view.shots[0].move);
    return fought || fleet?.length || seen.facts[`commitment.${owner}`];
  });
  const charts = [chart, { ...chart, ...shapesIn(view.rules) }];
  if (seen.uncommitted || owners.some((owner) => !sideOf(view, owner).commitment))
    return t("fair-play.commitment-missing");
  if (!owners.every((owner) => opensItsCommitments(view, owner, seen))) return t("fair-play.fleet-moved");
  if (!owners.every((owner) => charts.every((either) => isLegal(view, either, owner))))
    return t("fair-play.illegal-fleet");
  /** @param {Owner} owner */
  const hidesAShip = (owner) =>
    sideOf(view, owner).fleet?.some(({ cells }) => cells.some((cell) => seen.water[String(owner)].includes(cell)));
  return owners.some(hidesAShip) ? t("fair-play.false-water") : "";
}

/** @param {View} view @param {Chart} chart @param {Seen} seen */
function faultInHistory(view, chart, seen) {
  const facts = factsOf(view, chart);
  // A server that is being replaced by a newer one may give commitment2 only some of the time.
  const isWithdrawn = (/** @type {string} */ key) => !(key in facts) && !key.startsWith("commitment2");
  const { shots, illegal, endsSo } = replay(view, chart);
  const lists = Object.entries(seen.shots);
  if (
    seen.changed ||
    Object.keys(seen.facts).some(isWithdrawn) ||
    lists.some(([, list]) => list.length > view.shots.length)
  )
    return t("fair-play.past-changed");
  if (illegal !== undefined) return t("fair-play.illegal-shot", { number: illegal + 1 });
  const lie = shots.findIndex((shot, at) =>
    lists.some(([listener, list]) => list[at] && list[at] !== shotText(asTold(view, shot, JSON.parse(listener)))),
  );
  if (lie >= 0) return t("fair-play.wrong-answer", { number: lie + 1 });
  if (seen.miscounted) return t("fair-play.miscounted");
  const isTimedWrongly = !view.clock && view.players.some(({ out }) => out?.reason === "timed-out");
  return endsSo && !isTimedWrongly ? "" : t("fair-play.wrong-result");
}

/** @param {View} view @param {any} asked The body that made the game. */
function isAsAsked(view, { rules, players, seas = view.seas, anonymousHits = view.anonymousHits, clock = 0 }) {
  /** @type {(keyof Rules)[]} */
  const options = ["columns", "rows", "touching", "turn", "named", "contest"];
  return (
    (typeof rules === "string" ? rules === view.rules.name : options.every((key) => rules[key] === view.rules[key])) &&
    (!players || players.join() === view.players.map(({ kind }) => kind).join()) &&
    [seas, anonymousHits, clock].join() === [view.seas, view.anonymousHits, view.clock?.seconds ?? 0].join()
  );
}

/** @param {View} view @param {number} seat @param {Sent[] | null} sent */
function faultInOwnMoves(view, seat, sent) {
  if (!sent) return "";
  /** Nothing was played that was not sent, and all that was taken was played. @param {string} route @param {string[]} played @param {(body: any) => string} text */
  const agree = (route, played, text) => {
    const moves = sent.filter((move) => move.route === route).map(({ body, taken }) => ({ taken, text: text(body) }));
    return (
      played.every((one) => moves.some((move) => move.text === one)) &&
      moves.every((move) => !move.taken || played.includes(move.text))
    );
  };
  const { fleet = [], out } = view.players[seat];
  const own = view.shots.filter((shot) => shot.seat === seat);
  const volleys = [...new Map(own.map((shot) => [shot.move, shot])).values()].map(({ move, target }) =>
    [move - 1, target, own.filter((shot) => shot.move === move).map((shot) => shot.cell)].join(),
  );
  if (sent.some(({ route, body }) => route === "create" && !isAsAsked(view, body))) return t("fair-play.terms-changed");
  if (!agree("fleet", fleet.length > 0 ? [fleetText(fleet)] : [], (body) => fleetText(body.ships)))
    return t("fair-play.fleet-swapped");
  if (!agree("shots", volleys, ({ version, target, cells }) => [version, target, cells].join()))
    return t("fair-play.other-shots");
  if (out?.reason === "resigned" && !sent.some(({ route }) => route === "resign"))
    return t("fair-play.false-resignation");
  return "";
}

/** What a check that found no fault still cannot prove. @param {View} view @param {Chart} chart @param {Seen} seen @param {number[]} mine */
function doubtIn(view, chart, seen, mine) {
  const isTheirs = (/** @type {Owner} */ owner) => owner === null || !mine.includes(owner);
  if (!seen.start || view.shots.slice(0, seen.start.shots).some((shot) => reachedBy(shot).some(isTheirs)))
    return t("fair-play.commitments-late");
  const cells = chart.cells.flat();
  for (const { name: short } of seen.start.second ? [] : chart.ships) {
    const isAmbiguous = chart.ships.some(
      ({ name }) =>
        name.startsWith(`${short} `) &&
        name
          .slice(short.length + 1)
          .split(" ")
          .every((word) => cells.includes(word)),
    );
    if (isAmbiguous) return t("fair-play.two-readings");
  }
  if (mine.some((seat) => !sentBy(view.id, seat))) return t("fair-play.notes-lost");
  if (mine.some((seat) => !["sunk", "resigned", undefined].includes(view.players[seat].out?.reason)))
    return t("fair-play.cannot-time");
  return "";
}

/**
 * @param {string} id
 * @param {View} view A game that is over.
 * @param {Chart} chart
 * @returns {{fault: string, doubt: string}} With neither, fair play is proved.
 */
export function audit(id, view, chart) {
  try {
    witness(id, view, chart);
    const seen = seenIn(id);
    const mine = Object.keys(seatsIn(id).tokens).map(Number);
    const fault =
      faultInFleets(view, chart, seen) ||
      faultInHistory(view, chart, seen) ||
      mine.map((seat) => faultInOwnMoves(view, seat, sentBy(id, seat))).find(Boolean) ||
      "";
    return { fault, doubt: doubtIn(view, chart, seen, mine) };
  } catch {
    return { fault: t("fair-play.nonsense"), doubt: "" };
  }
}
