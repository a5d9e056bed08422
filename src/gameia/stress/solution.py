"""A solution that is ready to run, and what was asked of its test."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gameia.format.limits import JUDGE_MIB
from gameia.messages import GameiaError
from gameia.stress.runtimes import NATIVE, Runtime
from gameia.stress.supervisor import Command
from gameia.system import machine
from gameia.system.confinement import can_confine

ROOMIER = 4  # the checked build's frames are larger, so it gets this many times the stack
NO_MAIN = r"undefined reference to .(main|WinMain)\b"  # in the words of GNU's linker


class ToolError(GameiaError):
    """A compiler or another program is missing, or cannot do what was asked."""


class CompileError(Exception):
    """The student's source does not compile."""

    def __init__(self, output: str, source: "Source", line: int | None = None) -> None:
        self.output, self.source, self.line = output, source, line


class Settings(NamedTuple):
    seed: int = 0
    seconds: float | None = None  # of CPU time a run; None for the judge's, by the runtime
    mib: int = JUDGE_MIB
    shrink_seconds: float = 60
    standard: str | None = None
    sanitize: bool | None = None  # None for as far as the toolchain can
    confine: bool = True  # a source, where the system can
    cores: int = machine.cores()

    @property
    def is_confined(self) -> bool:
        return self.confine and can_confine()


class Check(Enum):
    """What a checked build can catch."""

    ADDRESSES = auto()
    UNDEFINED = auto()
    LIBRARY = auto()
    UNSET_VARIABLES = auto()


class Remark(NamedTuple):
    """A compiler's warning."""

    line: int
    text: str


class Source(NamedTuple):
    name: str  # the student's file, without its folder
    alias: str  # what compilers and stack traces call it
    text: str

    @property
    def place(self) -> str:
        """The pattern for a mention of one of its lines, whose number is the group."""
        return re.escape(self.alias) + r'(?::|", line )(\d+)'

    @property
    def lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", self.text)


class CheckedBuild(NamedTuple):
    """The same source, built to stop at a bad index, an overflow and the like."""

    quick: Command
    traced: Command  # the same, but it says where it stopped, which takes a while
    with_lines: Callable[[str], str]  # puts lines for the addresses in its errors
    zeroed: Callable[[], Command | None]  # builds it again, with unset variables at 0


class Solution(NamedTuple):
    plain: Command  # as a judge would run it
    runtime: Runtime = NATIVE
    source: Source | None = None
    standard: str | None = None
    warnings: Sequence[Remark] = ()
    checked: CheckedBuild | None = None
    lacking: Sequence[Check] = ()  # the checks that were wanted, and could not be had
    shallow: Command | None = None  # the plain one, but with room for far fewer calls
    reopens_at: int | None = None  # the line of a `freopen` that was compiled
