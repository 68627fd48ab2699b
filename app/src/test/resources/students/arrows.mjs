// Node's own readline, a list that takes arrow keys, and colours.
import { emitKeypressEvents } from "node:readline";
import { createInterface } from "node:readline/promises";
import { banner, cellAt, isWon, mark, newBoard } from "./ships.mjs";

const { stdin, stdout } = process;

function pickASize() {
  let size = 4;
  const list = () => [4, 5, 6].map((n) => `\x1b[2K${n === size ? "\x1b[36m❯" : " "} ${n} by ${n}\x1b[0m\n`).join("");
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.write(list());
  return new Promise((picked) =>
    stdin.on("keypress", function press(_, key) {
      if (key.name === "return") {
        stdin.off("keypress", press);
        return picked(size);
      }
      size = Math.min(6, size + (key.name === "down"));
      stdout.write(`\x1b[3A${list()}`);
    }),
  );
}

function printBoard(board) {
  stdout.write("\x1bc");
  console.log(`   | ${board.map((_, n) => n).join(" | ")} |`);
  board.forEach((row, n) => console.log(` \x1b[1m${"ABCDEF"[n]}\x1b[0m | ${row.map(mark).join(" | ")} |`));
}

console.log("Welcome to Battleship 🚢\nChoose a board size");
const board = newBoard(await pickASize());
const keyboard = createInterface({ input: stdin, output: stdout });
for (let cell = true; !isWon(board); ) {
  printBoard(board);
  if (!cell) console.log("No such cell!");
  cell = cellAt(board, await keyboard.question("Your move> "));
  if (cell) cell.hit = true;
}
printBoard(board);
console.log(banner);
keyboard.close();
