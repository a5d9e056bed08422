"""The verdicts, and how a solution's output or death is read as one."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from gameia.engine.winner import winner
from gameia.format.case import Case
from gameia.game.player import Player
from gameia.system.processes import describe_exit

ERROR_LINES = 8
OUT_OF_MEMORY = r"^MemoryError|java\.lang\.OutOfMemoryError|std::bad_alloc"


class Verdict(StrEnum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong answer"
    WRONG_FORMAT = "wrong format"
    CRASH = "crash"
    TIME_LIMIT = "time limit"
    MEMORY_LIMIT = "memory limit"
    OUTPUT_LIMIT = "output limit"


class Result(NamedTuple):
    """What came of one run."""

    verdict: Verdict
    detail: str = ""
    output: str = ""
    errors: Sequence[str] = ()  # the telling lines of standard error
    case: int | None = None  # the index of the first case that was answered wrongly


def answers(cases: Sequence[Case]) -> list[Player]:
    return [winner(*case) for case in cases]


def judge(cases: Sequence[Case], status: int, output: str, errors: str) -> Result:
    """The result of a run that ended by itself, within the limits."""
    if status == 0:
        return _compare(output, answers(cases))
    lines = errors.strip().splitlines()
    # A sanitizer's finding is in the middle of a long report.
    findings = [line for line in lines if re.search("^SUMMARY: |: runtime error: ", line)]
    if lines and re.match("Exception in thread ", lines[0]):  # and Java's comes first
        findings = lines[:ERROR_LINES]
    shown = (findings or lines)[-ERROR_LINES:]
    if re.search(OUT_OF_MEMORY, errors, re.MULTILINE):
        return Result(Verdict.MEMORY_LIMIT, "it ran out of memory", output, shown)
    return Result(Verdict.CRASH, describe_exit(status), output, shown)


def _compare(output: str, expected: list[Player]) -> Result:
    lines = [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]
    if lines == expected:
        return Result(Verdict.PASSED)
    if fault := _format_fault(lines, len(expected)):
        return Result(Verdict.WRONG_FORMAT, fault, output)
    case = next(at for at, line in enumerate(lines) if line != expected[at])
    detail = f"it says {lines[case]} on case {case + 1}, and {expected[case]} wins"
    return Result(Verdict.WRONG_ANSWER, detail, output, case=case)


def _format_fault(lines: list[str], wanted: int) -> str | None:
    if lines == [""]:
        return "all lines are missing; does it read standard input, and write standard output?"
    if len(lines) > wanted:
        return f"extra lines: it printed {len(lines)}, expected {wanted}"
    for number, line in enumerate(lines, 1):
        if line not in tuple(Player):
            if line.title() in tuple(Player):
                return f"letter case: line {number} is {line!r}, not {line.title()!r}"
            return f"line {number} is {line[:40]!r}; expected Alice or Bob"
    return (
        f"missing lines: it printed {len(lines)}, expected {wanted}"
        if len(lines) < wanted
        else None
    )
