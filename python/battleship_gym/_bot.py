"""A policy as a bot. Java follows the game, so the policy sees just what it saw in training."""

import contextlib
import sys
from collections.abc import Callable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from battleship_gym._engine import Engine

Policy = Callable[[NDArray[np.int8], NDArray[np.int8]], SupportsIndex]


def run_bot(policy: Policy, name: str = "Policy", fleets: str = "uniform") -> None:
    """Speaks the bot protocol on standard input and output, until the host quits.

    Args:
        policy: takes an observation and its action mask, and gives an action. What it prints goes to standard error.
        name: what the arena calls the bot.
        fleets: who hides its fleet in a duel, as for `BattleshipEnv`.
    """
    host = sys.stdout.buffer
    # A bot is soon restarted, so Java's optimising compiler would take more time than it saves.
    engine = Engine("--bot", f"--fleets={fleets}", java_options="-XX:TieredStopAtLevel=1")
    with contextlib.closing(engine), contextlib.redirect_stdout(sys.stderr):
        told = b""
        for line in sys.stdin.buffer:
            word = b"".join(line.split()[:1])
            told += line
            if word == b"quit":
                return
            if word in (b"hello", b"place", b"shoot"):
                with engine.exchange(told):
                    answer = _shoot(policy, engine) if word == b"shoot" else engine.line()
                host.write(" ".join(["ready", *name.split()]).encode() + b"\n" if word == b"hello" else answer)
                host.flush()
                told = b""


def _shoot(policy: Policy, engine: Engine) -> bytes:
    shape = engine.shape()
    action = policy(engine.array(np.int8, *shape.sizes), engine.array(np.int8, shape.cells))
    with engine.exchange(shape.checked(action, 1).tobytes()):
        return engine.line()
