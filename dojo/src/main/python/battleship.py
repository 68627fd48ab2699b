"""The kata and both of its extras, with no conditionals. It speaks the protocol of `dojo test`."""

import sys
from dataclasses import dataclass, replace

BOARD = {(column, row) for column in "ABCDEFGHIJ" for row in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)}
DIRECTIONS = {"across": (1, 0), "down": (0, 1)}
SHAPES = {  # How far each cell lies from the bow.
    "Carrier": (0, 1, 2, 3, 4),
    "Battleship": (0, 1, 2, 3),
    "Cruiser": (0, 1, 2),
    "Submarine": (0, 1, 2),
    "Destroyer": (0, 1),
}


def cell(name):
    return name[0], int(name[1:])


@dataclass(frozen=True)
class Ship:
    name: str
    cells: frozenset

    @staticmethod
    def laid(name, bow, direction):
        (column, row), (across, down) = cell(bow), DIRECTIONS[direction]
        return Ship(name, frozenset((chr(ord(column) + across * n), row + down * n) for n in SHAPES[name]))

    def answer(self, shots):
        """A ship with no intact cell has sunk."""
        return next(("hit" for _intact in self.cells - shots), f"sunk {self.name}")


@dataclass(frozen=True)
class Fleet:
    owner: str
    ships: tuple = ()
    shots: frozenset = frozenset()

    def objections(self, ship):
        """Each rule of placing lists the ways in which this ship breaks it."""
        yield from ("off the board" for _outside in ship.cells - BOARD)
        yield from ("overlap" for other in self.ships for _shared in ship.cells & other.cells)

    def fired_at(self, shot):
        return replace(self, shots=self.shots | {shot})

    def answer(self, shot):
        """A shot that finds no ship has missed."""
        struck = filter(lambda ship: shot in ship.cells, self.ships)
        return next((ship.answer(self.shots) for ship in struck), "miss")

    def afloat(self):
        return list(filter(lambda ship: ship.cells - self.shots, self.ships))


class Game:
    """A move gives its answer and the next game. A refused move gives the same game again."""

    def new(self, *players):
        return "ok", Battle(tuple(map(Fleet, players)))


@dataclass(frozen=True)
class Battle(Game):
    """The first fleet fires at the second."""

    fleets: tuple

    def place(self, owner, *where):
        ship = Ship.laid(*where)
        fleets = {fleet.owner: fleet for fleet in self.fleets}
        refusals = ((objection, self) for objection in fleets[owner].objections(ship))
        placed = {**fleets, owner: replace(fleets[owner], ships=(*fleets[owner].ships, ship))}
        return next(refusals, ("ok", Battle(tuple(placed.values()))))

    def fire(self, name):
        """In layers: the board covers what lies off it, and earlier shots cover the board."""
        layers = dict.fromkeys(BOARD, self.salvo) | dict.fromkeys(self.fleets[1].shots, self.already_tried)
        return layers.get(cell(name), self.off_the_board)(name)

    def already_tried(self, _name):
        return "already tried", self

    def off_the_board(self, _name):
        return "off the board", self

    def salvo(self, *names):
        """Each ship afloat fires one shot. A shooter who leaves no rival afloat has won."""
        shooter, target, *waiting = self.fleets
        answers = []
        for _ship, shot in zip(shooter.afloat(), map(cell, names)):
            target = target.fired_at(shot)
            answers.append(target.answer(shot))
        rivals = tuple(filter(Fleet.afloat, (target, *waiting)))
        return ", ".join(answers), next((Battle((*rivals, shooter)) for _rival in rivals), Over(shooter.owner))

    def status(self):
        return f"{self.fleets[0].owner} to fire", self


@dataclass(frozen=True)
class Over(Game):
    winner: str

    def fire(self, *_names):
        return "game over", self

    salvo = fire

    def status(self):
        return f"{self.winner} wins", self


def main():
    game = Game()
    for line in sys.stdin:
        command, *words = line.split()
        answer, game = getattr(game, command)(*words)
        print(answer, flush=True)


main()
