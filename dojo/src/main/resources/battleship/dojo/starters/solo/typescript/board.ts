export type Cell = { type: "large" | "small" | "empty"; id?: number; hit: boolean };

/** Part 1. The board is a list of rows. */
export function printBoard(board: Cell[][], debug: boolean): void {
  console.log("not yet");
}
