"""Typed sizes, a bare grid, and the system's clear."""
import os
import random

FLEETS = {"4": [3, 2], "5": [3, 2, 2], "6": [3, 3, 2, 2]}
MARKS = {0: "❗", 2: "🟠", 3: "🔵"}

print("Welcome to Battleship 🚢")
print("choose a Board Size")
while (answer := input("4, 5 or 6: ").strip()) not in FLEETS:
    print("Sorry but that is not a valid input")
size = int(answer)
rows = "ABCDEF"[:size]
board = {f"{row}{column}": 0 for row in rows for column in range(size)}

for length in FLEETS[answer]:
    while True:
        row, column, (down, across) = random.randrange(size), random.randrange(size), random.choice([(0, 1), (1, 0)])
        cells = [f"{chr(65 + row + down * n)}{column + across * n}" for n in range(length)]
        if all(board.get(cell) == 0 for cell in cells):
            board.update(dict.fromkeys(cells, length))
            break

tried, message = set(), ""
while True:
    os.system("clear")
    print(" ", *range(size))
    for row in rows:
        print(row, *(MARKS[board[f"{row}{n}"]] if f"{row}{n}" in tried else "-" for n in range(size)))
    if all(cell in tried for cell in board if board[cell]):
        break
    print(message)
    guess = input("Make a guess eg.. A1, B2, etc... ").strip().upper()
    message = "" if guess in board else "Sorry but that is not a valid input"
    tried.add(guess)
print(open("you-win.txt").read())
