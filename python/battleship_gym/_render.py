"""An observation as text or as a picture."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from battleship_gym._engine import Shape

# For proven water, an open cell, a miss, a hit, and a shot that sank a ship.
SIGNS = "~.ox*"
WATER = np.array([(176, 200, 220), (226, 238, 247), (226, 238, 247), (159, 176, 191), (159, 176, 191)], np.uint8)
PEGS = np.array([(176, 200, 220), (226, 238, 247), (0, 114, 178), (213, 94, 0), (27, 39, 51)], np.uint8)
PIXELS = 32


def text(shape: Shape, observation: NDArray[np.int8], mask: NDArray[np.int8]) -> str:
    rows = [("", shape.columns)]
    rows += [
        (label, [SIGNS[mark] for mark in row]) for label, row in zip(shape.rows, _marks(observation, mask), strict=True)
    ]
    return "".join(f"{label:>2}" + "".join(f"{sign:>3}" for sign in signs) + "\n" for label, signs in rows)


def picture(shape: Shape, observation: NDArray[np.int8], mask: NDArray[np.int8]) -> NDArray[np.uint8]:
    marks = _marks(observation, mask).repeat(PIXELS, 0).repeat(PIXELS, 1)
    down, across = np.indices(marks.shape) % PIXELS - (PIXELS - 1) / 2
    pixels = np.where((np.hypot(down, across) < PIXELS / 4)[..., None], PEGS[marks], WATER[marks])
    pixels[np.maximum(abs(down), abs(across)) > PIXELS / 2 - 1] = 255
    return pixels


def _marks(observation: NDArray[np.int8], mask: NDArray[np.int8]) -> NDArray[np.int8]:
    miss, hit, sunk = observation[:3]
    return np.asarray(mask.reshape(miss.shape) + 2 * miss + 3 * hit + sunk)


MODES: dict[str, Callable[[Shape, NDArray[np.int8], NDArray[np.int8]], object]] = {"ansi": text, "rgb_array": picture}
