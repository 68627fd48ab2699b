// readline-sync, a list that takes one key, and console.table.
import readlineSync from "readline-sync";
import { banner, cellAt, isWon, mark, newBoard } from "./ships.mjs";

function printBoard(board) {
  console.clear();
  console.table(Object.fromEntries(board.map((row, n) => ["ABCDEF"[n], row.map(mark)])));
}

console.log("Welcome to Battleship 🚢");
const picked = readlineSync.keyInSelect(["4x4", "5x5", "6x6"], "choose a Board Size");
if (picked < 0) process.exit();
const board = newBoard(picked + 4);
printBoard(board);
while (!isWon(board)) {
  const cell = cellAt(board, readlineSync.question("Make a guess eg.. A1, B2, etc... "));
  if (cell) {
    cell.hit = true;
    printBoard(board);
  } else {
    console.log("That cell is not on the board.");
  }
}
console.log(banner);
