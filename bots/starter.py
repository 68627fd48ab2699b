"""A Battleship bot to start from. It fires at random, and beside each hit. See docs/bots.md."""

import os
import random
import sys

Cell = tuple[int, int]  # column and row, from 0

random.seed(os.environ.get("BATTLESHIP_SEED"))  # so that a game can be run again

board: list[Cell] = []
home: list[Cell] = []  # where this bot hides
shapes: list[tuple[str, list[Cell]]] = []
untried: dict[str, list[Cell]] = {}  # for each fleet to fire at; the next shot is at the end
weapons: dict[str, list[Cell]] = {}  # each one's shape, from its middle; a torpedo has none
armed: list[str] = []  # the weapons that it can use now
touching, you = True, ""


def read(name: str) -> Cell:
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def write(cells: list[Cell]) -> str:
    return " ".join(f"{chr(ord('A') + x)}{y + 1}" for x, y in cells)


def waters(left: int, top: int) -> list[Cell]:
    return random.sample([(left + x, top + y) for x, y in board], len(board))


def place() -> str:
    while True:  # a fleet that is not finished in 1,000 tries starts again
        free, ships = set(home), []
        for _ in range(1000):
            name, shape = shapes[len(ships)]
            for _ in range(random.randrange(4)):
                shape = [(-y, x) for x, y in shape]
            left, top = random.choice(home)
            cells = [(left + x - shape[0][0], top + y - shape[0][1]) for x, y in shape]
            if free.issuperset(cells):
                around = [0] if touching else [-1, 0, 1]
                free -= {(x + dx, y + dy) for x, y in cells for dx in around for dy in around}
                ships.append(f"{name} {write(cells)}")
            if len(ships) == len(shapes):
                return "; ".join(ships)


def volley(shots: int, fleets: list[str]) -> str:
    cells = [cell for fleet in fleets for cell in reversed(untried[fleet][-shots:])]
    return write(list(dict.fromkeys(cells))[:shots])


def turn(shots: int, fleets: list[str], target: str = "") -> str:
    """Uses a weapon while it has one, so as to cover the cell that it would have fired at."""
    if armed:
        x, y = untried[fleets[0]][-1]
        shape = weapons[armed[0]]
        if not shape:
            return f"use {target}{armed[0]} {write([(0, y)])} right"
        aims = [(x - dx, y - dy) for dx, dy in sorted(shape, key=lambda cell: abs(cell[0]) + abs(cell[1]))]
        for aim in aims:
            if aim in board:
                return f"use {target}{armed[0]} {write([aim])} down"
    return f"fire {target}{volley(shots, fleets)}"


def scanned(fleet: str, names: list[str], echo: str) -> None:
    cells = {read(name) for name in names}
    if fleet in untried:  # the cells of a contact are tried first, and clear ones last
        untried[fleet].sort(key=lambda cell: (cell in cells) == (echo == "contact"))


def hear(fleet: str, cell: Cell, result: str) -> None:
    if cell in untried.get(fleet, []):
        untried[fleet].remove(cell)
        if result == "hit":
            untried[fleet].sort(key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]) == 1)


for line in sys.stdin:
    match line.split():
        case ["hello", version]:
            print("ready Python starter" if version == "1" else "ready protocol=2 Python starter", flush=True)
        case ["board", columns, rows]:
            board = [(x, y) for x in range(int(columns)) for y in range(int(rows))]
            home, shapes, untried, touching = board, [], {"opponent": waters(0, 0)}, True
            armed, you = [], ""
        case ["ship", name, *cells]:
            shapes.append((name, [read(cell) for cell in cells]))
        case ["option", "touching", "no"]:
            touching = False
        case ["weapon", name, _, _, *cells]:
            shape = [read(cell) for cell in cells]
            weapons[name] = [(x - max(shape)[0] // 2, y - max(row for _, row in shape) // 2) for x, y in shape]
        case ["armed", *stocks]:
            armed = [stock.rpartition(":")[0] for stock in stocks]
        case ["scan", *cells, echo] if not you:
            scanned("opponent", cells, echo)
        case ["place"]:
            print("fleet", place(), flush=True)
        case ["shoot", shots]:
            print(turn(int(shots), list(untried)), flush=True)
        case ["result", cell, result, *_]:
            hear("opponent", read(cell), result)
        case ["quit"]:
            break

        # The rest is protocol 2, for races and for more than two players.
        case ["you", seat]:
            you, untried = seat, {}
        case ["waters", seat, corner] if seat == you:
            home = waters(*read(corner))
        case ["waters", seat, corner]:
            untried[seat] = waters(*read(corner))
        case ["aim", *targets]:
            seat, shots = random.choice(targets).split(":")
            print(turn(int(shots), [seat], seat + " "), flush=True)
        case ["shot", _, cell, *answers]:
            for answer in " ".join(answers).split("; "):
                seat, result, *_ = answer.split()
                hear(seat, read(cell), result)
        case ["scan", _, seat, *cells, echo]:
            scanned(seat, cells, echo)
        case ["out", seat, _]:
            untried.pop(seat, None)
