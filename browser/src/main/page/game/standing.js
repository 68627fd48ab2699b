// Reads a view. The rules have decided everything here; this only looks it up.
/** @import {Answer, Area, Chart, Owner, Point, Rules, Shot, Side, Table, View} from "../core/types.js" */

/** @param {View} view @param {Owner} owner @returns {Side} */
export const sideOf = (view, owner) => (owner === null ? (view.hidden ?? {}) : view.players[owner]);

/** @param {Chart} chart @param {Owner | "all"} owner @returns {Area} */
export const watersOf = (chart, owner) =>
  chart.waters.find((waters) => waters.owner === owner) ?? {
    column: 0,
    row: 0,
    columns: chart.columns.length,
    rows: chart.rows.length,
  };

/** The cells of a fleet's waters. @param {Chart} chart @param {Owner} owner */
export function cellsOf(chart, owner) {
  const { column, row, columns, rows } = watersOf(chart, owner);
  return chart.cells.slice(row, row + rows).flatMap((cells) => cells.slice(column, column + columns));
}

/** @param {Chart} chart @param {string[]} cells @returns {Point[]} */
export const pointsOf = (chart, cells) =>
  cells.map((cell) => {
    const row = chart.cells.findIndex((names) => names.includes(cell));
    return [chart.cells[row]?.indexOf(cell), row];
  });

/** The fleets that a shot could have struck. @param {Shot} shot @returns {Owner[]} */
export const reachedBy = (shot) => shot.reached ?? [shot.target ?? null];

/** What a shot struck, or with the last shot of a volley its total. A hit with no owner is anonymous. @param {Shot} shot @returns {Answer[]} */
export const hitsOf = ({ hits, total, result = "miss", ship, target }) =>
  hits ?? total?.hits ?? (result === "miss" ? [] : [{ result, ship, owner: target ?? null }]);

/** Whether volleys are answered by their totals. @param {{rules: Rules}} game */
export const hasTotals = ({ rules }) => rules.answers === "totals";

/** The shots of each move, in order. @param {Shot[]} shots */
export function volleysOf(shots) {
  /** @type {Map<number, Shot[]>} */
  const volleys = new Map();
  for (const shot of shots) volleys.set(shot.move, [...(volleys.get(shot.move) ?? []), shot]);
  return [...volleys.values()];
}

/** Each cell's volley, among those at these fleets, and the hits in it that were theirs or may have been. @param {Shot[]} shots @param {Owner[]} owners */
export function talliesAt(shots, owners) {
  /** @param {Shot} shot */
  const reaches = (shot) => reachedBy(shot).some((owner) => owners.includes(owner));
  const volleys = volleysOf(shots).filter((volley) => volley.some(reaches));
  return new Map(
    volleys.flatMap((volley, at) => {
      const hits = volley.flatMap(hitsOf).filter(({ owner }) => owner === undefined || owners.includes(owner)).length;
      return volley.filter(reaches).map(({ cell }) => [cell, { number: at + 1, hits }]);
    }),
  );
}

/** The seats of each team, or none. @param {View} view */
export const teamsOf = ({ teams = 0, players }) =>
  Array.from({ length: teams }, (_, team) => [...players.keys()].filter((seat) => players[seat].team === team));

/** The seats that the game is waiting for. @param {View} view */
export const dueSeats = (view) => view.toMove ?? [];

/** Whether it is a server's game between people. @param {Pick<Table, "isLocal" | "view">} table */
export const hasCompany = ({ isLocal, view }) =>
  !isLocal && view.players.filter(({ kind }) => kind === "human").length > 1;
