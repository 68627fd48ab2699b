"""A batch of hunts, which the single environment and the vector one both are."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from battleship_gym import _render
from battleship_gym._engine import Engine

STATUS = np.dtype([("shots", ">u2"), ("stepped", "?"), ("repeated", "?"), ("sunk", "?"), ("cut_short", "?")])


class Step(NamedTuple):
    """Each array has a row for each hunt."""

    observations: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    infos: dict[str, Any]


class Hunts:
    def __init__(self, count: int, rules: str | os.PathLike[str], fleets: str, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in _render.MODES:
            raise ValueError(f"render_mode is one of {', '.join(_render.MODES)}, not {render_mode!r}.")
        self._count = count
        self._render_mode = render_mode
        self._latest: Step | None = None
        self._engine = Engine(f"--rules={os.fspath(rules)}", f"--fleets={fleets}", f"--count={count}")
        with self._engine.exchange(b""):
            self.shape = self._engine.shape()
        self.observation_space = spaces.Box(0, 1, self.shape.sizes, np.int8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.shape.cells)

    @property
    def latest(self) -> Step:
        if self._latest is None:
            raise ResetNeeded("Call reset() first.")
        return self._latest

    def reset(self, seeds: Sequence[int] | None, random: np.random.Generator) -> Step:
        """Without seeds the fleets go on from the last ones, or the first time from the generator."""
        if seeds is None and self._latest is None:
            seeds = [int(seed) for seed in random.integers(2**63, size=self._count)]
        seeding = b"" if seeds is None else b"S" + b"".join((seed % 2**64).to_bytes(8, "big") for seed in seeds)
        return self._play(seeding + b"R")

    def step(self, actions: object) -> Step:
        return self._play(self._about_the_position(b"F") + self.shape.checked(actions, self._count).tobytes())

    def chances(self) -> NDArray[np.float32]:
        with self._engine.exchange(self._about_the_position(b"C")):
            return self._engine.array(">f4", self._count, self.shape.cells).astype(np.float32)

    def expert_actions(self) -> NDArray[np.int64]:
        with self._engine.exchange(self._about_the_position(b"E")):
            return self._engine.array(">u2", self._count).astype(np.int64)

    def render(self) -> tuple[Any, ...] | None:
        if self._render_mode is None:
            return None
        boards = zip(self.latest.observations, self.latest.infos["action_mask"], strict=True)
        return tuple(_render.MODES[self._render_mode](self.shape, *board) for board in boards)

    def close(self) -> None:
        self._engine.close()

    def _about_the_position(self, request: bytes) -> bytes:
        if self._latest is None:
            raise ResetNeeded("Call reset() first.")
        return request

    def _play(self, request: bytes) -> Step:
        with self._engine.exchange(request):
            observations = self._engine.array(np.int8, self._count, *self.shape.sizes)
            masks = self._engine.array(np.int8, self._count, self.shape.cells)
            status = self._engine.array(STATUS, self._count)
        self._latest = Step(
            observations,
            np.where(status["stepped"], -1.0, 0.0),
            status["sunk"].copy(),
            status["cut_short"].copy(),
            {"action_mask": masks, "shots": status["shots"].astype(np.int64), "repeated": status["repeated"].copy()},
        )
        return self._latest
