"""The Java program that holds the rules, and the pipes to it. Gym.java describes what passes along them."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedReader
from typing import IO, Any, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

VERSION = 1
COMPLAINT = "battleship: "


class BattleshipError(RuntimeError):
    """The `battleship` program is missing, has refused something or has ended. The message says which."""


@dataclass(frozen=True)
class Shape:
    """The names along each axis of an observation."""

    planes: list[str]
    rows: list[str]
    columns: list[str]

    @property
    def sizes(self) -> tuple[int, int, int]:
        return len(self.planes), len(self.rows), len(self.columns)

    @property
    def cells(self) -> int:
        return len(self.rows) * len(self.columns)

    def checked(self, actions: object, count: int) -> NDArray[Any]:
        """So many actions, as the engine takes them."""
        cells = np.asarray(actions)
        if cells.size != count or cells.dtype.kind not in "iu" or cells.min() < 0 or cells.max() >= self.cells:
            wanted = "An action is a whole number" if count == 1 else f"The actions are {count} whole numbers"
            raise ValueError(f"{wanted} from 0 to {self.cells - 1}, not {actions!r}.")
        return cells.astype(">u2")


class Engine:
    """One run of `battleship arena gym`. It ends when this is closed or collected, or when Python ends."""

    def __init__(self, *options: str, java_options: str = "") -> None:
        command = [_launcher(), "arena", "gym", *options]
        variables = os.environ | {"JAVA_OPTS": f"{java_options} {os.environ.get('JAVA_OPTS', '')}"}
        pipe = subprocess.PIPE
        try:
            # In a session of its own, it outlives a Ctrl-C that the training loop catches.
            process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, env=variables, start_new_session=True
            )
        except OSError as failure:
            raise BattleshipError(f"{command[0]} cannot be run: {failure.strerror}.") from None
        self._process = process
        self._requests = cast(IO[bytes], process.stdin)
        self._answers = cast(BufferedReader, process.stdout)
        self._complaints: list[str] = []
        self._listener = threading.Thread(target=_listen, args=(process.stderr, self._complaints), daemon=True)
        self._listener.start()
        self._end = weakref.finalize(self, _end, process, os.getpid())

    def close(self) -> None:
        self._end()

    @contextlib.contextmanager
    def exchange(self, request: bytes) -> Iterator[None]:
        """Sends a request, whose answer the block reads. One that is left half read would spoil every later one."""
        if not self._end.alive:
            raise BattleshipError("This environment is closed, or was interrupted in the middle of a call.")
        try:
            with contextlib.suppress(BrokenPipeError):  # The next read finds out why.
                self._requests.write(request)
                self._requests.flush()
            yield
        except BaseException:
            self.close()
            raise

    def line(self) -> bytes:
        line = self._answers.readline()
        if not line.endswith(b"\n"):
            raise self._ended()
        return line

    def shape(self) -> Shape:
        line = self.line()
        if not line.startswith(b'{"version":%d,' % VERSION):
            raise BattleshipError(f"battleship and battleship_gym must be of the same version, but it said {line!r}.")
        header = json.loads(line)
        return Shape(header["planes"], header["rows"], header["columns"])

    def array(self, dtype: DTypeLike, *shape: int) -> NDArray[Any]:
        """A new one each time, so that the caller may keep it."""
        array = np.empty(shape, dtype)
        if self._answers.readinto(array.view(np.uint8).data) < array.nbytes:
            raise self._ended()
        return array

    def _ended(self) -> BattleshipError:
        status = self._process.wait()
        self._listener.join()
        return BattleshipError(self._complaints[-1] if self._complaints else f"battleship ended with status {status}.")


def _launcher() -> str:
    named = os.environ.get("BATTLESHIP")
    found = shutil.which(named or "battleship")
    if found:
        return found
    raise BattleshipError(
        f"BATTLESHIP is {named}, which is not a program: set it to the path of the battleship launcher."
        if named
        else "battleship is not on the PATH: put it there, or set BATTLESHIP to the path of its launcher."
    )


def _listen(errors: IO[bytes], complaints: list[str]) -> None:
    """Keeps what the program gives as its reason for ending, and passes on the rest, such as news of its build."""
    with errors:
        for raw in errors:
            line = raw.decode(errors="replace").rstrip()
            if line.startswith(COMPLAINT):
                complaints.append(line.removeprefix(COMPLAINT))
            else:
                print(line, file=sys.stderr)


def _end(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() == owner:  # A forked copy of Python must leave its parent's engine alone.
        process.kill()
        process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with contextlib.suppress(BrokenPipeError):
            pipe.close()
