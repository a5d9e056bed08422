"""The temporary folder of a test, and the end of every process that was started in it."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from gameia.system.family import kill_marked
from gameia.system.processes import start_apart
from gameia.system.signals import uninterrupted

MARK = "GAMEIA_RUN"  # in the environment of each process: the folder of the run that started it

# If the tester is killed outright, this process sees its input end, and clears up in its place.
GUARD = (
    "import sys; sys.stdin.read(); from gameia.stress.workspace import clear; clear(sys.argv[1])"
)


class Workspace:
    """Several threads may use it at once."""

    def __init__(self, root: Path) -> None:
        self.closing = threading.Event()  # once it is set, every run ends with `StoppedError`
        self._root, self._numbers = root, count()

    @contextmanager
    def threads(self, count: int) -> Iterator[ThreadPoolExecutor]:
        """A pool for runs. If the command is ending, they are stopped, not waited for."""
        pool = ThreadPoolExecutor(count)
        try:
            yield pool
        except (KeyboardInterrupt, SystemExit, GeneratorExit):
            self.closing.set()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def new_folder(self) -> Path:
        folder = self._root / f"{next(self._numbers):08}"
        folder.mkdir()
        return folder


@contextmanager
def workspace() -> Iterator[Workspace]:
    root = mkdtemp(prefix="gameia-")
    guard = None
    try:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        guard = start_apart(
            [sys.executable, "-P", "-c", GUARD, root], stdin=subprocess.PIPE, **quiet
        )
        yield Workspace(Path(os.path.realpath(root)))
    finally:
        with uninterrupted():
            clear(root)
            if guard:
                guard.kill()
                guard.communicate()


def clear(folder: str) -> None:
    kill_marked(MARK, os.path.realpath(folder))
    shutil.rmtree(folder, ignore_errors=True)
