// Reads a view. The rules have decided everything here; this only looks it up.
/** @import {Area, Chart, Marks, Owner, Point, Rules, Side, Table, View} from "../core/types.js" */

/** @param {View} view @param {Owner} owner @returns {Side} */
export const sideOf = (view, owner) => (owner === null ? (view.hidden ?? {}) : view.players[owner]);

/** @param {View} view @param {Owner | "all"} owner */
export const boardOf = (view, owner) => /** @type {Marks} */ (owner === "all" ? view.sea : sideOf(view, owner).board);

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

/** Whether volleys are answered by their totals. @param {{rules: Rules}} game */
export const hasTotals = ({ rules }) => rules.answers === "totals";

/** The seats of each team, or none. @param {View} view */
export const teamsOf = ({ teams = 0, players }) =>
  Array.from({ length: teams }, (_, team) => [...players.keys()].filter((seat) => players[seat].team === team));

/** Whether it is a server's game between people. @param {Pick<Table, "isLocal" | "view">} table */
export const hasCompany = ({ isLocal, view }) =>
  !isLocal && view.players.filter(({ kind }) => kind === "human").length > 1;
