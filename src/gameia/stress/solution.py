"""A solution that is ready to run, and what was asked of its test."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gameia.format.limits import JUDGE_MIB
from gameia.game.errors import GameiaError
from gameia.stress.runtimes import NATIVE, Runtime
from gameia.stress.supervisor import Command
from gameia.system import machine
from gameia.system.locales import local_text


class ToolError(GameiaError):
    """A compiler or another program is missing, or cannot do what was asked."""


class CompileError(Exception):
    """The student's source does not compile."""

    def __init__(self, output: str, line: int | None = None) -> None:
        self.output, self.line = output, line


class Settings(NamedTuple):
    seed: int = 0
    seconds: float | None = None  # of CPU time a run; None for the judge's, by the runtime
    mib: int = JUDGE_MIB
    shrink_seconds: float = 15
    standard: str | None = None
    sanitize: bool | None = None  # None for as far as the toolchain can
    cores: int = machine.cores()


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
    text: str  # bytes that are not UTF-8 are kept in it as surrogates

    @property
    def lines(self) -> list[str]:
        """A source that is not UTF-8 is in the system's encoding, as Dev-C++ saves it."""
        is_local = re.search("[\udc80-\udcff]", self.text)
        text = local_text(self.text.encode(errors="surrogateescape")) if is_local else self.text
        return re.split(r"\r\n?|\n", text)


class Solution(NamedTuple):
    plain: Command  # as a judge would run it
    runtime: Runtime = NATIVE
    source: Source | None = None
    standard: str | None = None
    warnings: Sequence[Remark] = ()
    checked: Command | None = None
    shallow: Command | None = None  # the plain one, but with room for far fewer calls
    lacking: Sequence[Check] = ()  # the checks that were wanted, and could not be had
    symbolise: Callable[[str], str] = (
        str  # adds lines to the addresses in the checked build's errors
    )
