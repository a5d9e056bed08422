"""What an interpreter or a virtual machine takes for itself. A student is not charged for that."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Runtime(NamedTuple):
    mib: int = 0  # its code, and the room in which its collector works
    time_factor: int = 1
    slow_start: bool = False  # so slow that it gets the dense suite


NATIVE = Runtime()
PYTHON = Runtime(32, 2)
JAVA = Runtime(128, 2, slow_start=True)
JAVASCRIPT = Runtime(96, 2, slow_start=True)

RUNTIMES = {
    "python": PYTHON,
    "py": Runtime(48, 2),  # the Windows launcher, and the Python that it starts
    "pypy": Runtime(96, 2, slow_start=True),
    "java": JAVA,
    "kotlin": JAVA,
    "node": JAVASCRIPT,
    "nodejs": JAVASCRIPT,
    "deno": JAVASCRIPT,
    "bun": JAVASCRIPT,
    "dotnet": Runtime(64, 2, slow_start=True),
    "mono": Runtime(32, 2, slow_start=True),
    "ruby": Runtime(32, 2, slow_start=True),
    "php": Runtime(32, 2),
}


def runtime_of(program: str) -> Runtime:
    """By the name of an executable file.

    >>> runtime_of("Python3.13t.exe") is PYTHON, runtime_of("python_like") is NATIVE
    (True, True)
    """
    return RUNTIMES.get(re.sub(r"([\d.]+(t|-c)?)?(\.exe)?$", "", program.lower()), NATIVE)


def allowance(programs: Iterable[str]) -> int:
    """The MiB that a run gets on top of its limit, if it starts these programs."""
    return max((runtime_of(program).mib for program in programs), default=0)
