"""Everything that differs between Linux, macOS and Windows.

Modules that `gameia solve` does not need are imported where they are used.
"""

from __future__ import annotations

import mmap
import os
import sys
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen

HUGE_PAGE = 2 << 20
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in a unit of ru_maxrss
RSS_SLACK = 4 << 20  # the system's counts of memory are approximate


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def reserve(size: int) -> memoryview:
    """`size` zero bytes, which take up memory only as they are written."""
    try:
        if sys.platform == "win32":
            pages = mmap.mmap(-1, size)
        else:
            pages = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    except (OSError, OverflowError):
        raise MemoryError from None
    if sys.platform == "linux" and size >= 2 * HUGE_PAGE:
        with suppress(OSError):  # only a hint: it saves most page faults on a large tree
            pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages)


def widen_pipe(descriptor: int) -> None:
    """Let the writer of a pipe run further ahead. Any other kind of file is left as it is."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, 1 << 20)


def keep_heap() -> None:
    """Have the allocator reuse freed buffers, where it would hand each one back to the system.

    Freeing one large block raises glibc's thresholds for that (see M_MMAP_THRESHOLD in mallopt).
    """
    if sys.platform == "linux":
        with suppress(MemoryError):
            bytes(8 << 20)


def wait_for_peak(process: Popen[bytes]) -> int:
    """Wait for a child to end. Returns its peak memory in bytes, or 0 where that is not known.

    The system's figure starts from the size of the process that forked the child, so it is the
    child's own only if it is larger than ours.
    """
    if sys.platform == "win32":
        process.wait()
        return 0
    import resource

    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    ours = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * RSS_UNIT
    peak = usage.ru_maxrss * RSS_UNIT
    return peak if peak > ours + RSS_SLACK else 0


def kill_group(process: Popen[bytes]) -> None:
    """Kill a child that was started in a session of its own, and on POSIX all of its group."""
    import signal

    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


def exit_on_termination() -> None:
    """Unwind when killed or hung up on, so that children and temporary files are cleaned up."""
    import signal

    numbers = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
    for number in numbers:
        signal.signal(number, lambda number, _: sys.exit(128 + number))


def describe_exit(status: int) -> str:
    """A child's failing exit status in words."""
    import signal

    if status < 0:
        with suppress(ValueError):
            return f"it was killed by {signal.Signals(-status).name} ({signal.strsignal(-status)})"
    if status >= 0xC0000000:  # how Windows reports a fault
        return f"it ended with the exception code {status:#X}"
    return f"it ended with exit status {status}"


def keyboard() -> str:
    """The path at which the terminal can be read when standard input is something else."""
    return "CONIN$" if sys.platform == "win32" else "/dev/tty"
