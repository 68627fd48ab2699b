def printBoard(board, debug):
    """Part 1. The board is a list of rows, and each cell is like {"type": "large", "id": 1, "hit": False}."""
    print("not yet")
