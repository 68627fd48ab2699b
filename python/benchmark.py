"""Steps for each second of processor time, Python's and Java's together, beside a hunt in plain Python. It needs Linux.

The environments are timed in turn, five times after a warm-up. Unless it follows a teacher, a hunt fires at the cells
in a fixed order, so the time of a policy is left out. A step that only starts a new hunt is timed, but not counted.
"""

import os
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from battleship_gym import BattleshipEnv, BattleshipVectorEnv

Observation = NDArray[np.int8]


class PlainHunt(gymnasium.Env[Observation, int]):
    """The baseline: classic alone, with the same observation and mask."""

    observation_space = gymnasium.spaces.Box(0, 1, (8, 10, 10), np.int8)
    action_space: gymnasium.spaces.Space[Any] = gymnasium.spaces.Discrete(100)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Observation, dict[str, Any]]:
        self.intact = [5, 4, 3, 3, 2]
        self.ships: dict[int, int] = {}
        while len(self.ships) < sum(self.intact):
            self.ships = {}
            for ship, length in enumerate(self.intact):
                along, across = random.choice([(1, 10), (10, 1)])
                first = along * random.randrange(11 - length) + across * random.randrange(10)
                self.ships |= dict.fromkeys(range(first, first + along * length, along), ship)
        self.planes, self.mask = np.zeros((8, 100), np.int8), np.ones(100, np.int8)
        return self.planes.reshape(8, 10, 10).copy(), {"action_mask": self.mask.copy()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        ship = self.ships.pop(action, None)
        self.planes[0 if ship is None else 1, action], self.mask[action] = 1, 0
        if ship is not None:
            self.intact[ship] -= 1
            self.planes[2, action] = self.planes[3 + ship, action] = self.intact[ship] == 0
        return self.planes.reshape(8, 10, 10).copy(), -1.0, not self.ships, False, {"action_mask": self.mask.copy()}


def single(env: gymnasium.Env[Any, Any]) -> Callable[[], int]:
    def one_hunt() -> int:
        env.reset()
        return next(shots for shots, cell in enumerate(order, 1) if env.step(cell)[2])

    order = random.sample(range(100), 100)
    return one_hunt


def vector(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> Callable[[], int]:
    def one_step() -> int:
        rewards = envs.step(orders[hunts, shots % 100])[1]
        shots[:] = np.where(rewards == 0, 0, shots + 1)
        return int(np.count_nonzero(rewards))

    hunts, shots = np.arange(envs.num_envs), np.zeros(envs.num_envs, int)
    orders = np.array([random.sample(range(100), 100) for _ in hunts])
    envs.reset(seed=0)
    return one_step


def taught(teacher: Callable[[BattleshipEnv], int]) -> Callable[[], int]:
    def one_hunt() -> int:
        env.reset()
        return next(shots for shots in range(1, 101) if env.step(teacher(env))[2])

    env = BattleshipEnv()
    return one_hunt


def processor_time() -> float:
    """Of this process and of its children that are running."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    stats = [Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split() for child in children]
    return time.process_time() + sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def rate(play: Callable[[], int], seconds: float) -> float:
    steps, start = 0, processor_time()
    while processor_time() - start < seconds:
        pause = time.monotonic() + 0.1
        while time.monotonic() < pause:
            steps += play()
    return steps / (processor_time() - start)


def compare(contenders: dict[str, Callable[[], int]]) -> None:
    for play in contenders.values():
        rate(play, 3)
    runs = [{name: rate(play, 0.6) for name, play in contenders.items()} for _ in range(5)]
    for name in contenders:
        rates = [run[name] for run in runs]
        print(f"{name:32}{statistics.mean(rates):12,.0f} ± {statistics.stdev(rates) / len(rates) ** 0.5:,.0f}")


if __name__ == "__main__":
    compare(
        {
            "256 at once": vector(BattleshipVectorEnv(256)),
            "plain Python, 256 at once": vector(gymnasium.vector.SyncVectorEnv([PlainHunt] * 256)),
            "one": single(BattleshipEnv()),
            "plain Python, one": single(PlainHunt()),
            "one, following chances()": taught(lambda env: int((env.chances() * env.action_masks()).argmax())),
            "one, following expert_action()": taught(BattleshipEnv.expert_action),
        }
    )
