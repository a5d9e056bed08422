"""What a failed run's standard error says: the telling lines, and the student's own line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gameia.stress.solution import Source

SHOWN = 3  # lines
SANITIZER = r"^(?:=+\n)?(?:==\d+==|\w+Sanitizer:DEADLYSIGNAL|.*: runtime error: |    #0 )"
JAVA_TRACE = r'^Exception in thread "'
PYTHON_TRACE = r"^Traceback \(most recent call last\)"
LAST_WORDS = r"^(?:Fatal Python error: |.*\nFull thread dump )"  # when it is stopped from outside


class Trace(NamedTuple):
    errors: Sequence[str] = ()
    line: int | None = None


def trace_of(errors: str, source: Source | None) -> Trace:
    errors = errors.replace("\r\n", "\n")
    lines, calls = errors.strip().splitlines()[-SHOWN:], ""
    if found := re.search(SANITIZER, errors, re.MULTILINE):
        calls = errors[found.start() :]
        lines = [*errors[: found.start()].strip().splitlines(), *_finding(calls)][-SHOWN:]
    elif found := re.search(LAST_WORDS, errors, re.MULTILINE):
        calls = errors[found.start() :]
        lines = errors[: found.start()].strip().splitlines()[-SHOWN:]
    elif found := re.search(JAVA_TRACE, errors, re.MULTILINE):
        calls = errors[found.start() :]
        lines = calls.splitlines()[:SHOWN]
    elif found := re.search(PYTHON_TRACE, errors, re.MULTILINE):
        calls = "\n".join(errors[found.start() :].splitlines()[::-1])  # the innermost first
        lines = [*errors[: found.start()].strip().splitlines(), *lines[-1:]][-SHOWN:]
    lines = [re.sub(r"^program\.exe: ", "", line) for line in lines]
    if not source:
        return Trace(lines)
    alias, place = re.escape(source.alias), re.search(source.place, calls)
    named = [re.sub(rf'(?:[^\s"(]*[/\\])?{alias}', lambda _: source.name, line) for line in lines]
    return Trace(named, int(place[1]) if place else None)


def _finding(report: str) -> list[str]:
    """The one line of a sanitizer's long report that says what happened."""
    if found := re.search(r": (runtime error: .*)", report):
        return [found[1]]
    found = re.search(r"ERROR: (\w+Sanitizer: [\w-]+)", report)
    return [found[1]] if found and not found[1].endswith("ABRT") else []
