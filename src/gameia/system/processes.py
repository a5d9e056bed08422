"""Child processes."""

import os
import sys
from contextlib import suppress
from subprocess import Popen

RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes in a unit of ru_maxrss
RSS_SLACK = 4 << 20  # the system's counts of memory are approximate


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


def describe_exit(status: int) -> str:
    """A child's failing exit status in words."""
    import signal

    if status < 0:
        with suppress(ValueError):
            return f"it was killed by {signal.Signals(-status).name} ({signal.strsignal(-status)})"
    if status >= 0xC0000000:  # how Windows reports a fault
        return f"it ended with the exception code {status:#X}"
    return f"it ended with exit status {status}"
