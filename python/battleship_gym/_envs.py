"""The environments, as Gymnasium wants them."""

import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from battleship_gym import _render
from battleship_gym._hunts import Hunts, Step

METADATA = {"render_modes": list(_render.MODES), "render_fps": 4}


class BattleshipEnv(gymnasium.Env[NDArray[np.int8], int | np.integer[Any]], EzPickle):
    """A hunt for one hidden fleet. Action `columns * row + column` fires on that cell, for a reward of -1.

    An observation has the `planes` miss, hit and sunk, and then one for the answers that named each ship. A repeated
    shot changes nothing but costs its step, and sets `info["repeated"]`.

    Args:
        rules: a preset or a rules file with one shot a turn.
        fleets: who hides them: "uniform", "edge-loving", "never-touching" or a level such as "master".
        render_mode: "ansi" for text, or "rgb_array" for a picture.
    """

    metadata = METADATA

    def __init__(
        self, rules: str | os.PathLike[str] = "classic", fleets: str = "uniform", render_mode: str | None = None
    ) -> None:
        EzPickle.__init__(self, rules, fleets, render_mode)
        self._hunts = Hunts(1, rules, fleets, render_mode)
        self.render_mode = render_mode
        self.planes = self._hunts.shape.planes
        self.observation_space = self._hunts.observation_space
        self.action_space = self._hunts.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        _refuse(options)
        super().reset(seed=seed)
        step = self._hunts.reset(None if seed is None else [seed], self.np_random)
        return step.observations[0], _only_info(step)

    def step(self, action: int | np.integer[Any]) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if self._hunts.latest.terminated[0] or self._hunts.latest.truncated[0]:
            raise ResetNeeded("The hunt is over. Call reset().")
        step = self._hunts.step(action)
        ended = bool(step.terminated[0]), bool(step.truncated[0])
        return step.observations[0], float(step.rewards[0]), *ended, _only_info(step)

    def chances(self) -> NDArray[np.float32]:
        """By action: the chance of a ship on that cell, if every layout that fits the answers is as likely."""
        return np.asarray(self._hunts.chances()[0])

    def expert_action(self) -> int:
        """Where the level `expert` would fire."""
        return int(self._hunts.expert_actions()[0])

    def action_masks(self) -> NDArray[np.bool_]:
        """The open cells, under the name that sb3-contrib's MaskablePPO looks for."""
        return np.asarray(self._hunts.latest.infos["action_mask"][0], dtype=np.bool_)

    def render(self) -> Any:
        frames = self._hunts.render()
        return None if frames is None else frames[0]

    def close(self) -> None:
        self._hunts.close()


class BattleshipVectorEnv(VectorEnv[NDArray[np.int8], NDArray[np.integer[Any]], NDArray[Any]]):
    """Many of `BattleshipEnv`, stepped by one call to one Java process.

    A hunt that has ended starts again at the next step, which ignores its action and has no reward.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: str | os.PathLike[str] = "classic",
        fleets: str = "uniform",
        render_mode: str | None = None,
    ) -> None:
        self._hunts = Hunts(num_envs, rules, fleets, render_mode)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.planes = self._hunts.shape.planes
        self.single_observation_space = self._hunts.observation_space
        self.single_action_space = self._hunts.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Hunt `i` gets the fleets of a single environment with the seed `seed + i`, or `seed[i]`."""
        _refuse(options)
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        if seed is not None and len(seed) != self.num_envs:
            raise ValueError(f"There are {self.num_envs} environments, but {len(seed)} seeds.")
        step = self._hunts.reset(None if seed is None else [int(each) for each in seed], self.np_random)
        return step.observations, self._infos(step)

    def step(
        self, actions: NDArray[np.integer[Any]]
    ) -> tuple[NDArray[np.int8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        step = self._hunts.step(actions)
        return step.observations, step.rewards, step.terminated, step.truncated, self._infos(step)

    def chances(self) -> NDArray[np.float32]:
        """A row of `BattleshipEnv.chances` for each hunt."""
        return self._hunts.chances()

    def expert_actions(self) -> NDArray[np.int64]:
        """Where the level `expert` would fire in each hunt."""
        return self._hunts.expert_actions()

    def render(self) -> tuple[Any, ...] | None:
        return self._hunts.render()

    def close_extras(self, **kwargs: Any) -> None:
        self._hunts.close()

    def _infos(self, step: Step) -> dict[str, Any]:
        """Gymnasium's wrappers learn from `_key` which environments have each key."""
        return step.infos | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in step.infos}


def _only_info(step: Step) -> dict[str, Any]:
    infos = step.infos
    return {
        "action_mask": infos["action_mask"][0],
        "shots": int(infos["shots"][0]),
        "repeated": bool(infos["repeated"][0]),
    }


def _refuse(options: dict[str, Any] | None) -> None:
    if options:
        raise ValueError(f"reset() takes no options, but was given {', '.join(options)}.")
