"""A child process that is limited, measured and ended as a whole."""

import ctypes
import math
import os
import signal
import struct
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from gameia.system.processes import start_apart

RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in a unit of ru_maxrss
SET_SUBREAPER = 36  # for prctl
COUNTERS = struct.Struct("2I8N")  # PROCESS_MEMORY_COUNTERS, whose third is the peak

Process = subprocess.Popen[bytes]
Starter = Callable[[Callable[[], Process]], Process]  # calls that function, in some thread

_adopting = threading.Lock()


class Ceilings(NamedTuple):
    """What the system itself holds a process to."""

    stack_mib: int
    seconds: float  # of CPU time
    file_mib: int | None


class Exit(NamedTuple):
    status: int
    seconds: float  # of CPU time
    memory: int  # its peak, in bytes


class Child:
    """A shell sets its limits. Windows has none, and there the linker sets the stack.

    Linux starts a process's peak of memory at the size of the one that forked it. So there the
    shell, which is tiny, forks the command. Both stop, until we have put ourselves in its place:

        tester -- shell -- command     becomes     tester -- command
    """

    def __init__(
        self, words: Sequence[str], ceilings: Ceilings, starter: Starter, **options: object
    ) -> None:
        if sys.platform != "win32":
            script = "(kill -STOP 0; {}); exit" if can_adopt() else "{}"
            words = ["/bin/sh", "-c", script.format(_limited(*ceilings)), "sh", *words]
        self._first = starter(lambda: start_apart(words, stderr=subprocess.PIPE, **options))
        self.errors, self._has_ended = self._first.stderr, False
        self.pid = _adopted(self._first) if can_adopt() else self._first.pid

    def wait(self) -> Exit:
        """On POSIX, the rest of its group then ends too."""
        if sys.platform == "win32":
            status, counters = self._first.wait(), ctypes.create_string_buffer(COUNTERS.size)
            handle = ctypes.c_void_p(vars(self._first)["_handle"])  # which keeps them readable
            ctypes.windll.psapi.GetProcessMemoryInfo(handle, counters, COUNTERS.size)
            return Exit(status, 0, COUNTERS.unpack(counters.raw)[2])
        _, status, usage = os.wait4(self.pid, 0)
        self._first.returncode, self._has_ended = os.waitstatus_to_exitcode(status), True
        self.kill()
        with suppress(ChildProcessError):  # orphans that we took while we adopted another child
            while True:
                os.waitpid(-self._first.pid, 0)
        peak = usage.ru_maxrss * RSS_UNIT if can_adopt() or sys.platform == "darwin" else 0
        return Exit(self._first.returncode, usage.ru_utime + usage.ru_stime, peak)

    def send(self, signals: Sequence[str]) -> bool:
        """Send the signals of these names, and say whether any was sent. Windows has none."""
        if sys.platform == "win32":
            return False
        with suppress(ProcessLookupError):
            for name in signals:
                os.kill(self.pid, signal.Signals[name])
        return bool(signals)

    def kill(self) -> None:
        """On POSIX, with all of its group, which it may have left itself."""
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._first.kill()
            else:
                self.send(["SIGKILL"] * (not self._has_ended))
                os.killpg(self._first.pid, signal.SIGKILL)


def _limited(stack_mib: int, seconds: float, file_mib: int | None) -> str:
    """The script for a command with these ceilings, and no core file."""
    assert sys.platform != "win32"
    import resource

    def allowed(kind: int, wanted: int) -> int:
        most = resource.getrlimit(kind)[1]
        return wanted if most == resource.RLIM_INFINITY else min(wanted, most)

    stack = allowed(resource.RLIMIT_STACK, stack_mib << 20) >> 10
    cpu = allowed(resource.RLIMIT_CPU, math.ceil(min(seconds, 10**9)))
    files = f"ulimit -f {allowed(resource.RLIMIT_FSIZE, file_mib << 20) >> 9}; " if file_mib else ""
    return f'ulimit -S -s {stack}; ulimit -t {cpu}; ulimit -c 0; {files}exec "$@"'


@cache
def can_adopt() -> bool:
    """An emulator may lack the call."""
    with _adopting:  # or the trial could undo another thread's adoption
        return sys.platform == "linux" and not _libc().prctl(SET_SUBREAPER, 0, 0, 0, 0)


@cache
def _libc() -> ctypes.PyDLL:
    """Its calls keep the GIL, so that no other thread prolongs an adoption."""
    return ctypes.PyDLL(None)


def _adopted(shell: Process) -> int:
    """The pid of the shell's child. We take orphans only now, or we would have to reap them all."""
    assert sys.platform == "linux"
    os.waitid(os.P_PID, shell.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
    with _adopting:
        _libc().prctl(SET_SUBREAPER, 1, 0, 0, 0)
        try:
            shell.kill()
            shell.wait()
        finally:
            _libc().prctl(SET_SUBREAPER, 0, 0, 0, 0)
    stopped = os.waitid(os.P_PGID, shell.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
    assert stopped
    os.kill(stopped.si_pid, signal.SIGCONT)
    return stopped.si_pid
