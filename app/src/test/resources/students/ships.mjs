// What the two games in JavaScript share.
import { readFileSync } from "node:fs";

const FLEETS = { 4: [3, 2], 5: [3, 2, 2], 6: [3, 3, 2, 2] };
const MARKS = { large: "🔵", small: "🟠", empty: "❗" };
const below = (limit) => Math.floor(Math.random() * limit);

export const banner = readFileSync("you-win.txt", "utf8");
export const mark = (cell) => (cell.hit ? MARKS[cell.type] : "-");
export const isWon = (board) => board.flat().every((cell) => cell.hit || cell.type === "empty");
export const cellAt = (board, guess) => /^[A-F]\d$/.test(guess) && board[guess.charCodeAt(0) - 65]?.[guess[1]];

export function newBoard(size) {
  const board = Array.from({ length: size }, () => Array.from({ length: size }, () => ({ type: "empty", hit: false })));
  for (const length of FLEETS[size]) {
    let cells;
    do {
      const [row, column, down] = [below(size), below(size), below(2)];
      cells = Array.from({ length }, (_, n) => board[row + down * n]?.[column + (1 - down) * n]);
    } while (!cells.every((cell) => cell?.type === "empty"));
    for (const cell of cells) cell.type = length === 3 ? "large" : "small";
  }
  return board;
}
