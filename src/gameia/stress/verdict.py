"""The verdicts, and how the runs of both builds on an input are judged."""

import re
from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from gameia.engine.winner import winner
from gameia.format.case import Case
from gameia.game.player import Player
from gameia.stress.supervisor import Breach, Ending

Cases = tuple[Case, ...]

WINDOWS_STACK_OVERFLOW = 0xC00000FD
STACK_OVERFLOW = (
    r"Sanitizer: stack-overflow|^RecursionError|java\.lang\.StackOverflowError"
    r"|Maximum call stack size exceeded|has overflowed its stack"
)
CHECKS_FAILED = r"Shadow memory range interleaves|ReserveShadowMemoryRange|Sanitizer:? CHECK failed"
OUT_OF_MEMORY = r"^MemoryError|java\.lang\.OutOfMemoryError|std::bad_alloc|heap out of memory"


class Verdict(StrEnum):
    """Each value is what programs read, in every language."""

    PASSED = "passed"
    WRONG_ANSWER = "wrong answer"
    WRONG_FORMAT = "wrong format"
    CRASH = "crash"
    TIME_LIMIT = "time limit"
    MEMORY_LIMIT = "memory limit"
    OUTPUT_LIMIT = "output limit"
    COMPILE_ERROR = "compile error"
    NOT_TESTED = "not tested"


class Fault(Enum):
    """What exactly went wrong in a run."""

    WRONG_WINNER = auto()
    NO_OUTPUT = auto()
    EXTRA_LINES = auto()
    MISSING_LINES = auto()
    LETTER_CASE = auto()
    OTHER_TEXT = auto()
    DIED = auto()
    THREAD_DIED = auto()
    STACK_OVERFLOW = auto()
    CPU_TIME = auto()
    WAITING = auto()
    MEMORY = auto()
    OUT_OF_MEMORY = auto()
    OUTPUT = auto()


VERDICTS = {
    None: Verdict.PASSED,
    Fault.WRONG_WINNER: Verdict.WRONG_ANSWER,
    Fault.NO_OUTPUT: Verdict.WRONG_FORMAT,
    Fault.EXTRA_LINES: Verdict.WRONG_FORMAT,
    Fault.MISSING_LINES: Verdict.WRONG_FORMAT,
    Fault.LETTER_CASE: Verdict.WRONG_FORMAT,
    Fault.OTHER_TEXT: Verdict.WRONG_FORMAT,
    Fault.DIED: Verdict.CRASH,
    Fault.THREAD_DIED: Verdict.CRASH,
    Fault.STACK_OVERFLOW: Verdict.CRASH,
    Fault.CPU_TIME: Verdict.TIME_LIMIT,
    Fault.WAITING: Verdict.TIME_LIMIT,
    Fault.MEMORY: Verdict.MEMORY_LIMIT,
    Fault.OUT_OF_MEMORY: Verdict.MEMORY_LIMIT,
    Fault.OUTPUT: Verdict.OUTPUT_LIMIT,
}
BROKEN = {
    Breach.CPU: Fault.CPU_TIME,
    Breach.WAITING: Fault.WAITING,
    Breach.MEMORY: Fault.MEMORY,
    Breach.OUTPUT: Fault.OUTPUT,
}


class Run(NamedTuple):
    """What one build did on one input."""

    cases: Cases
    ending: Ending
    fault: Fault | None = None
    at: int | None = None  # the index of the first line of output that is wrong

    @property
    def verdict(self) -> Verdict:
        return VERDICTS[self.fault]

    @property
    def passed(self) -> bool:
        return self.fault is None

    @property
    def suspect(self) -> int:
        """The index of the case to look at."""
        return len(self.cases) - 1 if self.at is None else self.at

    @property
    def lines(self) -> list[str]:
        """The output, without the white space that judges forgive."""
        output = self.ending.output.rstrip(" \t\r\n")
        return [line.rstrip(" \t\r") for line in output.split("\n")] if output else []


class Outcome(NamedTuple):
    """What both builds did on one input."""

    plain: Run
    checked: Run | None = None

    @property
    def was_checked(self) -> bool:
        """The checks need far more memory and stack, and the solution is not to blame for that."""
        return not (
            self.checked is None
            or self.checked.verdict is Verdict.MEMORY_LIMIT
            or (self.checked.fault is Fault.STACK_OVERFLOW and self.plain.passed)
            or re.search(CHECKS_FAILED, self.checked.ending.errors)
        )


class Judgement(NamedTuple):
    verdict: Verdict
    run: Run  # the one that shows it


def judge(outcome: Outcome) -> Judgement:
    """A crash of the checked build comes first, since it is nearest to the cause."""
    plain, checked = outcome
    if checked and outcome.was_checked and not checked.passed:
        if plain.passed and checked.verdict is Verdict.TIME_LIMIT:  # the checks may be to blame
            return Judgement(Verdict.NOT_TESTED, checked)
        if plain.passed or checked.verdict is Verdict.CRASH:
            return Judgement(checked.verdict, checked)
    return Judgement(plain.verdict, plain)


@lru_cache(maxsize=400)
def winners(cases: Cases) -> tuple[Player, ...]:
    return tuple(winner(*case) for case in cases)


def run_of(cases: Cases, ending: Ending) -> Run:
    run = Run(cases, ending)
    if ending.broken:
        return run._replace(fault=BROKEN[ending.broken])
    if ending.status:
        return run._replace(fault=_death(ending))
    fault, at = _compare(run.lines, winners(cases))
    if fault and re.search("^Exception in thread ", ending.errors, re.M):  # the status stays 0
        return run._replace(fault=_death(ending))
    return run._replace(fault=fault, at=at)


def _death(ending: Ending) -> Fault:
    if ending.status == WINDOWS_STACK_OVERFLOW or re.search(STACK_OVERFLOW, ending.errors, re.M):
        return Fault.STACK_OVERFLOW
    if re.search(OUT_OF_MEMORY, ending.errors, re.M):
        return Fault.OUT_OF_MEMORY
    return Fault.DIED if ending.status else Fault.THREAD_DIED


def _compare(lines: list[str], expected: Sequence[Player]) -> tuple[Fault | None, int | None]:
    if tuple(lines) == expected:
        return None, None
    if not lines:
        return Fault.NO_OUTPUT, None
    if len(lines) > len(expected):
        return Fault.EXTRA_LINES, None
    for at, line in enumerate(lines):
        if line not in tuple(Player):
            return Fault.LETTER_CASE if line.title() in tuple(Player) else Fault.OTHER_TEXT, at
    if len(lines) < len(expected):
        return Fault.MISSING_LINES, None
    return Fault.WRONG_WINNER, next(at for at, line in enumerate(lines) if line != expected[at])
