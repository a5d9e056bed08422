"""Run a solution's builds on inputs, and judge them."""

import re
import time
from collections.abc import Callable, Iterable
from functools import lru_cache

from gameia.format.case import Case
from gameia.format.limits import JUDGE_SECONDS
from gameia.format.writer import write_cases
from gameia.stress.builders.checks import sanitizer_options
from gameia.stress.builders.native import ROOMIER
from gameia.stress.solution import Settings, Solution
from gameia.stress.supervisor import Command, Limits, supervise
from gameia.stress.verdict import Cases, Fault, Result, Verdict, judge
from gameia.stress.workspace import Workspace

CHECKS_FAILED = r"Shadow memory range interleaves|ReserveShadowMemoryRange|Sanitizer:? CHECK failed"
LOOK = 0.7  # seconds in which the checked build may find the cause of a time limit
MOST_DELAYS = 2  # times that the checked build may be too slow, before it is left out
CHECKED_SHARE = (
    1 / 25
)  # of the time limit: what the plain build may take on the checked one's input

_written = lru_cache(maxsize=400)(
    write_cases
)  # both builds, and a whole class, get the same inputs


class Tester:
    """Several threads may use it at once."""

    def __init__(
        self, solution: Solution, settings: Settings, space: Workspace, advance: Callable[[], None]
    ) -> None:
        seconds = settings.seconds or JUDGE_SECONDS * solution.runtime.time_factor
        self.limits = Limits(seconds, settings.mib, settings.mib)
        self.deadline = float("inf")  # by `time.monotonic`; after it, runs raise `StoppedError`
        self.checked_cases: list[int] = []  # how many each complete run of the checked build had
        self._delays = 0
        self.solution, self.space, self._advance = solution, space, advance

    def plain(self, cases: Iterable[Case], limits: Limits | None = None) -> Result:
        return self._run(self.solution.plain, frozen(cases), limits or self.limits)

    def checked(
        self, cases: Iterable[Case], *, with_lines: bool = False, seconds: float | None = None
    ) -> Result:
        """Its time and memory say nothing about the solution, so it gets plenty of both."""
        assert self.solution.checked
        command = self.solution.checked._replace(variables=sanitizer_options(with_lines=with_lines))
        mib = ROOMIER * self.limits.mib
        limits = Limits(seconds or 2 * max(self.limits.seconds, 1), 2 * mib + 1024, mib)
        result = self._run(command, frozen(cases), limits)._replace(checked=True)
        if not with_lines:
            return result
        errors = self.solution.symbolise(result.ending.errors)
        return result._replace(ending=result.ending._replace(errors=errors))

    def both(self, cases: Iterable[Case], plain: Result | None = None) -> Result:
        """The verdict on an input. A crash of the checked build comes first: it shows the cause."""
        plain = plain or self.plain(cases)
        if not self.solution.checked:
            return plain
        if plain.passed:
            return self._by_luck(plain) or plain
        seconds = LOOK if plain.verdict is Verdict.TIME_LIMIT else None
        checked = self.checked(plain.cases, with_lines=True, seconds=seconds)
        if checked.verdict is Verdict.CRASH and not re.search(CHECKS_FAILED, checked.ending.errors):
            return checked._replace(unchecked=plain)
        return plain._replace(checked_passes=checked.passed)

    def shallow(self, cases: Cases) -> Result:
        assert self.solution.shallow
        return self._run(self.solution.shallow, cases, self.limits)

    def _by_luck(self, plain: Result) -> Result | None:
        """A failure of the checked build, where the plain one passed."""
        if self._delays >= MOST_DELAYS:
            return None
        step = 1 + int(plain.ending.seconds / (CHECKED_SHARE * self.limits.seconds))
        cases = plain.cases
        if step > 1:  # a slow solution: some of the cases, and always the largest
            cases = (*cases[step - 1 :: step], max(cases, key=lambda case: case.nodes))
        result = self.checked(cases, with_lines=True)
        if result.verdict is Verdict.TIME_LIMIT:  # were the checks slow, or did it hang?
            again = self.checked(cases, seconds=result.ending.seconds / 4 + 0.1)
            self._delays += not again.passed
            return result if again.passed else None
        if re.search(CHECKS_FAILED, result.ending.errors):
            self._delays = MOST_DELAYS
            return None
        if result.verdict is Verdict.MEMORY_LIMIT or result.fault is Fault.STACK_OVERFLOW:
            return None
        self.checked_cases.append(min(len(cases), len(plain.cases)))
        return None if result.passed else result._replace(unchecked=plain)

    def _run(self, command: Command, cases: Cases, limits: Limits) -> Result:
        self._advance()
        return judge(cases, supervise(command, _written(cases), limits, self.space, self._is_late))

    def _is_late(self) -> bool:
        return time.monotonic() > self.deadline


def frozen(cases: Iterable[Case]) -> Cases:
    return tuple(map(Case.frozen, cases))
