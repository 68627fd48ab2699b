// Speaks the protocol: the first word of a line picks the command.
import { createInterface } from "node:readline";
import { Game } from "./game.ts";

let game: Game;
const commands: Record<string, (...words: string[]) => string> = {
  new: (...players) => {
    game = new Game(...players);
    return "ok";
  },
  place: (player, ship, cell, direction) => game.place(player, ship, cell, direction),
  fire: (cell) => game.fire(cell),
  status: () => game.status(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(/\s+/);
  console.log(commands[command](...words));
}
