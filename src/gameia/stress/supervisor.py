"""Run a solution or a compiler once, in a folder of its own and within limits.

Time is CPU time, as on a judge, so a busy machine changes nothing. The clock counts only while the
process neither runs nor wants to. Memory is watched and not capped, because a cap on address space
would crash the JVM and the sanitizers.
"""

import os
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from functools import partial
from itertools import count
from operator import call
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from gameia.stress.runtimes import allowance
from gameia.stress.workspace import MARK, Workspace
from gameia.system.child import Ceilings, Child, Starter
from gameia.system.confinement import Walls, environment_for, start_within
from gameia.system.locales import local_text
from gameia.system.streams import mark_unread, was_read
from gameia.system.usage import Usage, kill_marked

MIB = 1 << 20
MOST_OUTPUT = MIB  # a right answer has 600 bytes at most
KEPT_ERRORS = 1 << 16  # bytes of each end of standard error
MOST_FILE_MIB = 512  # only if it is confined: .NET starts by making a far larger, empty file
GRACE = 16 * MIB  # past its memory, so that a stack overflow ends as one, and not by the watch
TICK = 0.005  # seconds between looks at a running process
LONG_LOOK = 8  # ticks between those that list descendants
PARTING = 5  # seconds in which a process that is out of time may say where it was
ABORT = ("SIGABRT",)


class StoppedError(Exception):
    """The run was called off."""


class Breach(Enum):
    CPU = auto()
    WAITING = auto()
    MEMORY = auto()
    OUTPUT = auto()


class Limits(NamedTuple):
    seconds: float
    mib: int  # besides what the runtimes take for themselves
    stack_mib: int
    patience: float = 5  # it may sleep or wait this many times its CPU time

    @property
    def waiting(self) -> float:
        return self.patience * max(self.seconds, 0.2)


class Command(NamedTuple):
    words: Sequence[str]
    variables: Mapping[str, str] = {}
    folder: Path | None = None  # where it runs, if not in a new folder
    programs: frozenset[str] = frozenset()  # the runtimes that it is known to start
    last_words: Sequence[str] = ()  # the signals at which it prints its calls, and ends
    is_tool: bool = False


class Ending(NamedTuple):
    status: int
    broken: Breach | None
    seconds: float
    memory: int
    output: str
    errors: str
    read_input: bool
    files: Sequence[str] = ()  # those that it left in its folder
    programs: Sequence[str] = ()  # the executable files that it was seen to run


def supervise(
    command: Command,
    data: bytes | None,
    limits: Limits,
    space: Workspace,
    called_off: Callable[[], bool] = bool,
) -> Ending:
    """With no `data`, its input never comes. Several threads may call this at once."""
    if space.closing.is_set() or called_off():
        raise StoppedError
    folder = space.new_folder()
    # A confined program may open /dev/stdout only in its folder, where Windows would show it.
    streams = folder if space.is_confined else folder.parent
    with _input(data, streams) as stdin, TemporaryFile(dir=streams) as stdout:
        process = _start(command, limits, folder, space, stdin=stdin, stdout=stdout.fileno())
        errors = _Errors(process)
        watch = _Watch(process, command, limits, stdout, errors.heard, folder)
        status = watch.until_the_end(lambda: space.closing.is_set() or called_off())
        read_input = data is not None and was_read(stdin)
        stdout.seek(0)
        output, error_text = local_text(stdout.read(MOST_OUTPUT)), local_text(errors.finish(folder))
    files = _cleared(folder)
    if watch.called_off:
        raise StoppedError
    usage = watch.broken, watch.seconds, watch.memory
    return Ending(status, *usage, output, error_text, read_input, files, sorted(watch.programs))


@contextmanager
def _input(data: bytes | None, folder: Path) -> Iterator[int]:
    if data is None:
        reading, writing = os.pipe()
        with open(reading, "rb"), open(writing, "wb"):
            yield reading
        return
    with TemporaryFile(dir=folder) as file:
        file.write(data)
        file.flush()
        mark_unread(file.fileno())
        yield file.fileno()


def _start(
    command: Command, limits: Limits, folder: Path, space: Workspace, **streams: int
) -> Child:
    cwd = command.folder or folder
    starter: Starter
    if space.is_confined:
        walls = Walls(frozenset([*space.readable, command.words[0]]), cwd, command.is_tool)
        starter, inherited = partial(start_within, walls), environment_for(cwd)
    else:
        starter, inherited = call, dict(os.environ)
    file_mib = MOST_FILE_MIB if space.is_confined else None
    ceilings = Ceilings(limits.stack_mib, 2 * limits.seconds + 5, file_mib)  # should the watch fail
    environment = {**inherited, **command.variables, MARK: str(folder)}
    return Child(command.words, ceilings, starter, cwd=cwd, env=environment, **streams)


def _cleared(folder: Path) -> list[str]:
    """Remove a run's folder, and return the names of the files in it that held something."""
    files = []
    with suppress(OSError):
        files = sorted(file.name for file in folder.iterdir() if file.lstat().st_size)
    shutil.rmtree(folder, ignore_errors=True)
    return files


class _Watch:
    """Looks at a process again and again, and ends it when it breaks a limit."""

    def __init__(
        self,
        process: Child,
        command: Command,
        limits: Limits,
        stdout: IO[bytes],
        heard: threading.Event,
        folder: Path,
    ) -> None:
        self.broken: Breach | None = None
        self.called_off = False
        self.seconds, self.memory = 0.0, 0
        self._process, self._limits, self._stdout, self._folder = process, limits, stdout, folder
        self.programs, self._waited = set(command.programs), 0.0
        self._last_words, self._ended = command.last_words, threading.Event()
        self._heard = heard

    def until_the_end(self, called_off: Callable[[], bool]) -> int:
        """Its status. Another thread waits for it, so that this one stays awake to signals."""
        exits = []

        def wait() -> None:
            try:
                exits.append(self._process.wait())
            finally:
                self._ended.set()

        threading.Thread(target=wait, daemon=True).start()
        try:
            self._look(called_off)
        finally:
            self._process.kill()
            self._ended.wait()
        [(status, seconds, peak)] = exits
        self.seconds, self.memory = max(self.seconds, seconds), max(self.memory, peak)
        has_crashed = status and not self.broken
        self.broken = self._broken(GRACE if has_crashed else 0)
        return status

    def _look(self, called_off: Callable[[], bool]) -> None:
        if self._ended.wait(TICK):
            return
        usage = Usage(self._process.pid)
        clock, seconds = time.monotonic(), 0.0  # at the last long look
        for look in count(1):
            self.seconds = max(self.seconds, usage.seconds())
            self.memory = max(self.memory, usage.memory(self._limits.mib * MIB))
            if look % LONG_LOOK == 0:
                usage.find_descendants()
                if self.seconds == seconds and not usage.wants_a_core():
                    self._waited += min(time.monotonic() - clock, 0.2)  # we may have been stopped
                clock, seconds = time.monotonic(), self.seconds
            if look % LONG_LOOK == 0 or self.memory > self._limits.mib * MIB / 2:
                self.programs |= usage.programs()
            self.broken, self.called_off = self._broken(GRACE), called_off()
            if self.broken in (Breach.CPU, Breach.WAITING):
                self._hear_it_out()
            if self.broken or self.called_off:
                self._process.kill()
                kill_marked(MARK, str(self._folder))
                return
            if self._ended.wait(TICK):
                return

    def _hear_it_out(self) -> None:
        """Java may take two signals in either order, so the next waits until it starts to speak."""
        for name in self._last_words[:-1]:
            self._heard.clear()
            self._heard.wait(PARTING * self._process.send([name]))
        self._ended.wait(PARTING * self._process.send(self._last_words[-1:]))

    def _broken(self, grace: int) -> Breach | None:
        limits = self._limits
        if os.fstat(self._stdout.fileno()).st_size > MOST_OUTPUT:
            return Breach.OUTPUT
        if self.memory > (limits.mib + allowance(self.programs)) * MIB + grace:
            return Breach.MEMORY
        if self.seconds > limits.seconds:
            return Breach.CPU
        return Breach.WAITING if self._waited > limits.waiting else None


class _Errors:
    """Drains standard error, which judges do not limit, and keeps its start and its end."""

    def __init__(self, process: Child) -> None:
        self._kept, self.heard = bytearray(), threading.Event()
        self._thread = threading.Thread(target=self._drain, args=[process.errors], daemon=True)
        self._thread.start()

    def finish(self, folder: Path) -> bytes:
        self._thread.join(0.05)
        if self._thread.is_alive():  # some process that left the group holds the pipe open
            kill_marked(MARK, str(folder))
            self._thread.join(5)
        return bytes(self._kept)

    def _drain(self, pipe: IO[bytes]) -> None:
        with pipe:
            while data := os.read(pipe.fileno(), KEPT_ERRORS):
                self.heard.set()
                self._kept += data
                del self._kept[KEPT_ERRORS:-KEPT_ERRORS]
