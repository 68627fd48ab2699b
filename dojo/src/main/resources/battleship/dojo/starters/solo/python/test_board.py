import json
import re
import unittest
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from board import printBoard

BOARD = json.loads(Path(__file__).with_name("board.json").read_text())


def marks(debug):
    """The marks that printBoard draws on each row, in whatever grid it likes."""
    with redirect_stdout(StringIO()) as printed:
        printBoard(BOARD, debug)
    rows = [line for line in printed.getvalue().splitlines() if re.search(r"\b[ABC]\b", line)]
    return [" ".join(re.findall("[-🟠🔵❗]", row)) for row in rows]


class BoardTest(unittest.TestCase):
    def test_only_the_cells_that_are_hit_show(self):
        self.assertEqual(marks(debug=False), ["- 🟠 -", "- - ❗", "🔵 - -"])
