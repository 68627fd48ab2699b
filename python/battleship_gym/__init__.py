"""Gymnasium environments for Battleship. The game is played by the `battleship` program, which must be installed.

    env = gymnasium.make("battleship_gym:Battleship-v0")
    envs = gymnasium.make_vec("battleship_gym:Battleship-v0", num_envs=256)

See docs/training.md.
"""

import gymnasium

from battleship_gym._bot import run_bot
from battleship_gym._engine import BattleshipError
from battleship_gym._envs import BattleshipEnv, BattleshipVectorEnv

__all__ = ["BattleshipEnv", "BattleshipError", "BattleshipVectorEnv", "run_bot"]

gymnasium.register(
    "Battleship-v0",
    entry_point="battleship_gym:BattleshipEnv",
    vector_entry_point="battleship_gym:BattleshipVectorEnv",
)
