"""Part 2: the game."""

from board import printBoard

print("Welcome to Battleship 🚢")
size = input("choose a Board Size: ")
print(f"A game of size {size} is not yet written.")
