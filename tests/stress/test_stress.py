from collections import Counter
from itertools import count, islice

import pytest

from gameia import Case
from gameia.cases.suite import suite
from gameia.stress.runner import StoppedError
from gameia.stress.stress import Failure, find_failure, shrink
from gameia.stress.verdict import Result, Verdict

LARGE = Failure([Case([1] * 99, 7)] * 8, Result(Verdict.CRASH))


class Scripted:
    """A runner whose verdict is a function of the run's number and its cases."""

    def __init__(self, verdict):
        self._verdict, self._runs = verdict, count()

    def run(self, cases):
        return Result(self._verdict(next(self._runs), cases))


def nothing(*_):
    pass


def test_one_slow_run_is_not_held_against_a_solution():
    runner = Scripted(lambda run, _: Verdict.TIME_LIMIT if run == 0 else Verdict.PASSED)
    assert isinstance(find_failure(runner, islice(suite(0), 3), nothing), Counter)


@pytest.mark.parametrize(("stop", "cause"), [(KeyboardInterrupt, "Ctrl-C"), (StoppedError, "15 s")])
def test_the_best_so_far_is_kept(stop, cause):
    def verdict(run, cases):
        if run > 10:
            raise stop
        return Verdict.CRASH if cases[0].nodes > 50 else Verdict.PASSED

    failure = shrink(Scripted(verdict), LARGE, 15, nothing)
    assert cause in failure.stopped_by
    assert len(failure.cases) < len(LARGE.cases)
    assert failure.cases[0].nodes > 50


def test_an_unsteady_solution_is_noticed():
    unsteady = Scripted(lambda run, _: Verdict.CRASH if run % 3 else Verdict.PASSED)
    assert shrink(unsteady, LARGE, 15, nothing).unsteady
    assert not shrink(Scripted(lambda *_: Verdict.CRASH), LARGE, 15, nothing).unsteady


def test_one_slow_run_does_not_mislead_the_shrinker():
    def verdict(run, cases):
        slow = run == 0 or max(case.nodes for case in cases) > 1
        return Verdict.TIME_LIMIT if slow else Verdict.PASSED

    failure = shrink(
        Scripted(verdict), LARGE._replace(result=Result(Verdict.TIME_LIMIT)), 15, nothing
    )
    assert list(failure.cases) == [Case((1,), 0)]
