"""Runs for shrinking and for experiments: of one build, remembered, and within a budget."""

import time
from collections.abc import Generator, Iterable
from contextlib import closing
from enum import Enum, auto

from gameia.stress.tester import Build, InputLayout, Tester, as_given
from gameia.stress.verdict import Cases, Run

RUNS = 600  # for shrinking, and again for the experiments
SLOW_START_RUNS = 150  # the same, for a runtime such as Java


class Stop(Enum):
    """What ended the shrinking or the experiments early."""

    BUDGET = auto()
    DEADLINE = auto()
    CTRL_C = auto()


class SpentError(Exception):
    def __init__(self, stop: Stop) -> None:
        self.stop = stop


class Lab:
    """Past its budget of runs, or as a last stop past its `seconds`, it raises `SpentError`."""

    def __init__(self, tester: Tester, seconds: float, build: Build) -> None:
        self._tester, self._build = tester, build
        self._left = SLOW_START_RUNS if tester.solution.runtime.slow_start else RUNS
        self._deadline = time.monotonic() + seconds
        self._known: dict[tuple[Cases, int], Run] = {}

    def knowing(self, run: Run) -> "Lab":
        """This lab, which need not make that run of its build again."""
        self._known[_key(run.cases, as_given)] = run
        return self

    def run(self, cases: Cases, layout: InputLayout = as_given) -> Run:
        if (key := _key(cases, layout)) not in self._known:
            self._known[key] = self.again(cases, layout)
        return self._known[key]

    def again(self, cases: Cases, layout: InputLayout = as_given) -> Run:
        """A new run, even if the input had one before."""
        self._spend()
        return self._tester.run(self._build, cases, layout)

    def each(
        self, inputs: Iterable[Cases], layout: InputLayout = as_given
    ) -> Generator[Run, None, None]:
        return self.each_laid_out((cases, layout) for cases in inputs)

    def each_laid_out(
        self, inputs: Iterable[tuple[Cases, InputLayout]]
    ) -> Generator[Run, None, None]:
        """On all cores. A run counts when it is taken, so that the cores change nothing."""

        def work(tester: Tester, one: tuple[Cases, InputLayout]) -> tuple[tuple[Cases, int], Run]:
            return (key := _key(*one)), self._known.get(key) or tester.run(self._build, *one)

        with closing(self._tester.in_order(work, inputs)) as results:
            for key, run in results:
                if key not in self._known:
                    self._spend()
                yield self._known.setdefault(key, run)

    def all_pass(self, inputs: Iterable[Cases], layout: InputLayout = as_given) -> bool:
        with closing(self.each(inputs, layout)) as runs:
            return all(run.passed for run in runs)

    def _spend(self) -> None:
        if not self._left:
            raise SpentError(Stop.BUDGET)
        if time.monotonic() > self._deadline:
            raise SpentError(Stop.DEADLINE)
        self._left -= 1


def _key(cases: Cases, layout: InputLayout) -> tuple[Cases, int]:
    return cases, hash(layout(cases))
