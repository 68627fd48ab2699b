/** Part 1. The board is a list of rows, and each cell is like { type: "large", id: 1, hit: false }. */
export function printBoard(board, debug) {
  console.log("not yet");
}
