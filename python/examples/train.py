"""Trains a small network to hunt on a 6x6 board, with NumPy alone, and then measures it in the arena.

The network plays, and learns to predict the exact chances in the positions that it meets.
It fires at the open cell where it predicts the most.
"""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from battleship_gym import BattleshipVectorEnv, run_bot

RULES = Path(__file__).with_name("small.toml")
HUNTS, HIDDEN, BATCH, MEMORY = 256, 256, 256, 100_000

Floats = NDArray[np.float32]


def predict(weights: list[Floats], boards: Floats) -> tuple[Floats, Floats]:
    """The hidden layer, and each cell's log-odds of a ship."""
    hidden = np.maximum(boards @ weights[0] + weights[1], 0)
    return hidden, hidden @ weights[2] + weights[3]


def choose(weights: list[Floats], observations: NDArray[np.int8], masks: NDArray[np.int8]) -> NDArray[np.intp]:
    _, odds = predict(weights, observations.reshape(len(masks), -1).astype(np.float32))
    return np.asarray(np.where(masks, odds, -np.inf).argmax(axis=1))


def gradients(weights: list[Floats], boards: Floats, chances: Floats) -> list[Floats]:
    """Of the cross-entropy between the predictions and the chances."""
    hidden, odds = predict(weights, boards)
    error = ((1 + np.tanh(odds / 2)) / 2 - chances) / len(boards)
    back = error @ weights[2].T * (hidden > 0)
    return [boards.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)]


def train(rounds: int) -> list[Floats]:
    random = np.random.default_rng(0)
    envs = BattleshipVectorEnv(HUNTS, RULES)
    observations, info = envs.reset(seed=0)
    inputs, cells = observations[0].size, info["action_mask"].shape[1]
    shapes = [(inputs, HIDDEN), (HIDDEN,), (HIDDEN, cells), (cells,)]
    weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    means, squares = [0 * layer for layer in weights], [0 * layer for layer in weights]
    boards, chances = np.zeros((MEMORY, inputs), np.float32), np.zeros((MEMORY, cells), np.float32)
    shots: list[int] = []

    for done in range(1, rounds + 1):
        rows = np.arange((done - 1) * HUNTS, done * HUNTS) % MEMORY
        boards[rows], chances[rows] = observations.reshape(HUNTS, -1), envs.chances()
        for batch in random.integers(min(done * HUNTS, MEMORY), size=(8, BATCH)):
            rate = 0.003 * (1 - done / (rounds + 1))
            for layer, gradient in enumerate(gradients(weights, boards[batch], chances[batch])):  # Adam
                means[layer] += 0.1 * (gradient - means[layer])
                squares[layer] += 0.01 * (gradient**2 - squares[layer])
                weights[layer] -= rate * means[layer] / (np.sqrt(squares[layer]) + 1e-8)

        observations, _, sunk, _, info = envs.step(choose(weights, observations, info["action_mask"]))
        shots.extend(info["shots"][sunk])
        if shots and done % max(1, rounds // 10) == 0:
            print(f"Round {done} of {rounds}: {np.mean(shots):.1f} shots a fleet", flush=True)
            shots.clear()
    envs.close()
    return weights


def measure(agent: Path) -> None:
    bot = shlex.join([sys.executable, __file__, "--play", str(agent)])
    for mode in (["hunt", bot, "medium", "expert", "--games", "500"], ["exploit", bot, "--games", "600"]):
        print(flush=True)
        subprocess.run([os.environ.get("BATTLESHIP", "battleship"), "arena", *mode, "--rules", RULES], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", nargs="?", type=Path, default="agent.npz", help="the file of weights")
    parser.add_argument("--rounds", type=int, default=1000, help=f"each has a shot in each of {HUNTS} hunts")
    parser.add_argument("--no-arena", action="store_true", help="train, and do not measure")
    parser.add_argument("--play", action="store_true", help="be a bot, with weights that are already trained")
    options = parser.parse_args()

    if options.play:
        with np.load(options.agent) as saved:
            weights = list(saved.values())
        run_bot(lambda observation, mask: int(choose(weights, observation[None], mask[None])[0]), name="Small network")
        return
    weights = train(options.rounds)
    with options.agent.open("wb") as file:
        np.savez(file, *weights)
    if not options.no_arena:
        measure(options.agent)


if __name__ == "__main__":
    main()
