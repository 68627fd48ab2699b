import unittest

from game import Game


class GameTest(unittest.TestCase):
    def test_a_shot_at_water_misses(self):
        game = Game("Ada", "Bo")
        game.place("Ada", "Carrier", "A1", "across")
        game.place("Bo", "Carrier", "A1", "across")

        self.assertEqual(game.fire("E5"), "miss")
