"""Speaks the protocol: the first word of a line picks the command."""

import sys

from game import Game


def new(*players):
    global game
    game = Game(*players)
    return "ok"


commands = {
    "new": new,
    "place": lambda player, ship, cell, direction: game.place(player, ship, cell, direction),
    "fire": lambda cell: game.fire(cell),
    "status": lambda: game.status(),
}

for line in sys.stdin:
    command, *words = line.split()
    print(commands[command](*words), flush=True)
