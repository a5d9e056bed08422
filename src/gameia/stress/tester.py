"""Run a solution's builds on inputs."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from gameia.format.writer import write_cases
from gameia.stress.solution import ROOMIER, Solution
from gameia.stress.supervisor import Command, Ending, Limits
from gameia.stress.verdict import Cases, Outcome, Run, Verdict, run_of
from gameia.system.signals import result_of

T = TypeVar("T")
R = TypeVar("R")

CHECKED_TIME = 30  # times the time limit: the checks slow most code by 2 to 10 times
CHECKED_MIB = 1024  # for the sanitizer's own use

InputLayout = Callable[[Cases], bytes]
Execute = Callable[[Command, bytes, Limits, Callable[[], bool]], Ending]

as_given: InputLayout = lru_cache(maxsize=400)(write_cases)  # a whole class gets the same inputs


class Build(NamedTuple):
    """One way to run a solution."""

    command: Command
    limits: Limits


@dataclass(frozen=True)
class Tester:
    """Several threads may use it at once. Only `execute` starts processes."""

    solution: Solution
    limits: Limits
    execute: Execute
    cores: int = 1
    called_off: Callable[[], bool] = bool

    @property
    def plain(self) -> Build:
        return Build(self.solution.plain, self.limits)

    @property
    def checked_limits(self) -> Limits:
        """The checked build's time and memory say nothing about the solution."""
        stack = ROOMIER * self.limits.mib
        return Limits(CHECKED_TIME * self.limits.seconds, 2 * stack + CHECKED_MIB, stack)

    def run(self, build: Build, cases: Cases, layout: InputLayout = as_given) -> Run:
        ending = self.execute(build.command, layout(cases), build.limits, self.called_off)
        return run_of(cases, ending)

    def both(self, cases: Cases) -> Outcome:
        return self.beside(self.run(self.plain, cases))

    def beside(self, plain: Run) -> Outcome:
        """Run the checked build on the same input."""
        if not (checked := self.solution.checked):
            return Outcome(plain)
        limits = self.checked_limits
        if plain.verdict is Verdict.TIME_LIMIT:  # only a look at where it is, or why
            limits = limits._replace(seconds=self.limits.seconds)
        run = self.run(Build(checked.traced, limits), plain.cases)
        errors = checked.with_lines(run.ending.errors)
        return Outcome(plain, run._replace(ending=run.ending._replace(errors=errors)))

    def in_order(
        self, work: Callable[["Tester", T], R], items: Iterable[T]
    ) -> Generator[R, None, None]:
        """The results, from all cores. Closing this calls off the runs that are under way."""
        closed, items = threading.Event(), iter(items)
        helper = replace(self, called_off=closed.is_set)
        running: deque[Future[R]] = deque()
        pool = ThreadPoolExecutor(self.cores)
        try:
            while True:
                for item in islice(items, 2 * self.cores - 1 - len(running)):
                    running.append(pool.submit(work, helper, item))
                if not running:
                    return
                yield result_of(running.popleft())
        finally:
            closed.set()
            pool.shutdown(cancel_futures=True)
