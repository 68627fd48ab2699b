// Part 2: the game.
import readlineSync from "readline-sync";
import { printBoard } from "./board.js";

console.log("Welcome to Battleship 🚢");
const size = readlineSync.question("choose a Board Size: ");
console.log(`A game of size ${size} is not yet written.`);
