// Reads a view. The rules have decided everything here; this only looks it up.
/** @import {Answer, Area, Chart, Owner, Point, Shot, Side, Table, View} from "../core/types.js" */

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

/** Those who have a fleet by the rules. @param {View} view @returns {Owner[]} */
export const ownersOf = (view) => (view.rules.contest === "battle" ? [...view.players.keys()] : [null]);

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

/** What a shot struck. A hit with no owner is anonymous. @param {Shot} shot @returns {Answer[]} */
export const hitsOf = (shot) =>
  shot.hits ?? (shot.result === "miss" ? [] : [{ result: shot.result, ship: shot.ship, owner: shot.target ?? null }]);

/** The seats that the game is waiting for. @param {View} view */
export const dueSeats = (view) => view.toMove ?? [];

/** Whether it is a server's game between people. @param {Pick<Table, "isLocal" | "view">} table */
export const hasCompany = ({ isLocal, view }) =>
  !isLocal && view.players.filter(({ kind }) => kind === "human").length > 1;
