"""The starter as it was released with protocol 1. It remembers only the shots that it fired itself."""

import random
import sys

Cell = tuple[int, int]  # column and row, from 0

board: set[Cell] = set()
shapes: list[tuple[str, list[Cell]]] = []
untried: list[Cell] = []  # the next shot is at the end
touching = True


def read(name: str) -> Cell:
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def write(cells: list[Cell]) -> str:
    return " ".join(f"{chr(ord('A') + x)}{y + 1}" for x, y in cells)


def place() -> str:
    while True:  # any clash starts the whole fleet again
        free, ships = set(board), []
        for name, shape in shapes:
            for _ in range(random.randrange(4)):
                shape = [(-y, x) for x, y in shape]
            left, top = random.choice(untried)
            cells = [(left + x - shape[0][0], top + y - shape[0][1]) for x, y in shape]
            if not free.issuperset(cells):
                break
            around = [0] if touching else [-1, 0, 1]
            free -= {(x + dx, y + dy) for x, y in cells for dx in around for dy in around}
            ships.append(f"{name} {write(cells)}")
        else:
            return "; ".join(ships)


for line in sys.stdin:
    match line.split():
        case ["hello", *_]:
            print("ready Python starter", flush=True)
        case ["board", columns, rows]:
            board = {(x, y) for x in range(int(columns)) for y in range(int(rows))}
            shapes, untried, touching = [], random.sample(sorted(board), len(board)), True
        case ["ship", name, *cells]:
            shapes.append((name, [read(cell) for cell in cells]))
        case ["option", "touching", "no"]:
            touching = False
        case ["place"]:
            print("fleet", place(), flush=True)
        case ["shoot", shots]:
            print("fire", write([untried.pop() for _ in range(int(shots))]), flush=True)
        case ["result", cell, "hit", *_]:
            x, y = read(cell)
            untried.sort(key=lambda other: abs(other[0] - x) + abs(other[1] - y) == 1)
        case ["quit"]:
            break
