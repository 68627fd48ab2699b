// A Battleship bot to start from. It fires at random, and beside each hit. See docs/bots.md.

/** @typedef {{x: number, y: number}} Cell Column and row, from 0. */

let columns = 0;
let rows = 0;
let touching = true;
let you = "";
/** @type {Cell[]} Where this bot hides. */
let home = [];
/** @type {{name: string, shape: Cell[]}[]} */
let ships = [];
/** @type {Map<string, Cell[]>} For each fleet to fire at. The next shot is first. */
const untried = new Map();

// Math.random takes no seed, and a game can be run again only with one.
let state = BigInt(process.env.BATTLESHIP_SEED ?? Math.floor(Math.random() * 2 ** 53));

/** A whole number from 0, below the limit. @param {number} limit */
function random(limit) {
  state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
  return Number(((state >> 32n) * BigInt(limit)) >> 32n);
}

/** @param {string} name */
const read = (name) => ({ x: name.charCodeAt(0) - 65, y: Number(name.slice(1)) - 1 });

/** @param {Cell} cell */
const write = ({ x, y }) => String.fromCharCode(65 + x) + (y + 1);

/** A board's cells in random order. @param {Cell} corner */
function waters(corner) {
  /** @type {Cell[]} */
  const cells = [];
  for (let at = 0; at < columns * rows; at++) {
    cells.splice(random(at + 1), 0, { x: corner.x + (at % columns), y: corner.y + Math.floor(at / columns) });
  }
  return cells;
}

function place() {
  const margin = touching ? 0 : 1;
  let free = home;
  let fleet = [];
  for (let tries = 1; fleet.length < ships.length; tries++) {
    let { name, shape } = ships[fleet.length];
    for (let turns = random(4); turns > 0; turns--) shape = shape.map(({ x, y }) => ({ x: -y, y: x }));
    const at = home[random(home.length)];
    const cells = shape.map(({ x, y }) => ({ x: at.x + x - shape[0].x, y: at.y + y - shape[0].y }));
    if (cells.every(({ x, y }) => free.some((cell) => cell.x === x && cell.y === y))) {
      free = free.filter(({ x, y }) => cells.every((at) => Math.abs(at.x - x) > margin || Math.abs(at.y - y) > margin));
      fleet.push([name, ...cells.map(write)].join(" "));
    } else if (tries % 1000 === 0) {
      // The ships so far may have left no room.
      free = home;
      fleet = [];
    }
  }
  return fleet.join("; ");
}

/** @param {number} shots @param {string[]} fleets */
function volley(shots, fleets) {
  const cells = fleets.flatMap((fleet) => untried.get(fleet)?.slice(0, shots) ?? []);
  return [...new Set(cells.map(write))].slice(0, shots).join(" ");
}

/** @param {string} fleet @param {Cell} shot @param {string} result */
function hear(fleet, shot, result) {
  const distance = (/** @type {Cell} */ { x, y }) => Math.abs(x - shot.x) + Math.abs(y - shot.y);
  const left = untried.get(fleet)?.filter((cell) => distance(cell) > 0);
  if (result === "hit") left?.sort((one, other) => Number(distance(one) > 1) - Number(distance(other) > 1));
  if (left) untried.set(fleet, left);
}

/** @param {string} line */
function answer(line) {
  const [word, first, ...rest] = line.split(" ");
  if (word === "hello") console.log(first === "1" ? "ready" : "ready protocol=2", "JavaScript starter");
  if (word === "board") {
    [columns, rows, touching, ships] = [Number(first), Number(rest[0]), true, []];
    home = waters(read("A1"));
    untried.clear();
    untried.set("opponent", waters(read("A1")));
  }
  if (word === "ship") ships.push({ name: first, shape: rest.map(read) });
  if (line === "option touching no") touching = false;
  if (word === "place") console.log("fleet", place());
  if (word === "shoot") console.log("fire", volley(Number(first), [...untried.keys()]));
  if (word === "result") hear("opponent", read(first), rest[0]);
  if (word === "quit") process.exit();

  // The rest is protocol 2, for races and for more than two players.
  if (word === "you") {
    you = first;
    untried.clear();
  }
  if (word === "waters" && first === you) home = waters(read(rest[0]));
  if (word === "waters" && first !== you) untried.set(first, waters(read(rest[0])));
  if (word === "aim") {
    const [seat, shots] = [first, ...rest][random(rest.length + 1)].split(":");
    console.log("fire", seat, volley(Number(shots), [seat]));
  }
  if (word === "shot") {
    for (const said of rest.slice(1).join(" ").split("; ")) {
      const [seat, result] = said.split(" ");
      hear(seat, read(rest[0]), result);
    }
  }
  if (word === "out") untried.delete(first);
}

// Unlike an import statement or require, this works whatever kind of module Node.js takes the file for.
import("node:readline").then(({ createInterface }) => createInterface(process.stdin).on("line", answer));
