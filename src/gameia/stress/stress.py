"""Run the suite on a solution, and shrink its first failure."""

import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from gameia.cases.suite import Input
from gameia.format.case import Case
from gameia.stress.runner import Runner, StoppedError
from gameia.stress.shrinker import Shrinker
from gameia.stress.verdict import Result, Verdict
from gameia.system.machine import cores

REPEATS = 6  # runs of a failing input, to see whether the solution always does the same


class Failure(NamedTuple):
    cases: Sequence[Case]
    result: Result
    stopped_by: str | None = None  # what ended the shrinking early
    unsteady: bool = False  # did the same input get different answers?


def find_failure(
    runner: Runner, inputs: Iterable[Input], advance: Callable[[int], None]
) -> Failure | Counter[str]:
    """The first failure, or else how many cases of each group were run."""
    covered: Counter[str] = Counter()
    with closing(_results(runner, inputs)) as results:
        for test, result in results:
            result = _confirmed(result, runner, test.cases)
            if result.verdict is not Verdict.PASSED:
                return Failure(test.cases, result)
            covered[test.group] += len(test.cases)
            advance(len(test.cases))
    return covered


def shrink(
    runner: Runner, failure: Failure, seconds: float, advance: Callable[[], None]
) -> Failure:
    """The smallest input that fails in the same way, of those found in time and before Ctrl-C."""

    def run(cases: Sequence[Case]) -> Result:
        advance()
        return _confirmed(runner.run(cases), runner, cases)

    def varies() -> bool:
        first = shrinker.result
        if first.verdict is Verdict.TIME_LIMIT:
            return False
        # A run that is cut off has printed a matter of chance.
        whole = first.verdict in (Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT)
        repeats = (run(shrinker.cases) for _ in range(REPEATS))
        return any(
            r.verdict != first.verdict or (whole and r.output != first.output) for r in repeats
        )

    shrinker, stopped_by, unsteady = Shrinker(failure.cases, failure.result, run), None, False
    runner.deadline = time.monotonic() + seconds
    try:
        unsteady = varies()
        shrinker.shrink()
        unsteady = unsteady or varies()
    except StoppedError:
        stopped_by = f"its deadline of {seconds:g} s"
    except KeyboardInterrupt:
        stopped_by = "Ctrl-C"
    return Failure(shrinker.cases, shrinker.result, stopped_by, unsteady)


def _confirmed(result: Result, runner: Runner, cases: Sequence[Case]) -> Result:
    """One slow run may be the machine's fault, so it takes a second to be sure."""
    return runner.run(cases) if result.verdict is Verdict.TIME_LIMIT else result


def _results(
    runner: Runner, inputs: Iterable[Input]
) -> Generator[tuple[Input, Result], None, None]:
    """Results in order, from a run on each core. Closing this ends the runs that are under way."""
    workers = cores()
    running: deque[tuple[Input, Future[Result]]] = deque()

    def ready(keep: int) -> Iterator[tuple[Input, Result]]:
        while len(running) > keep:
            test, future = running.popleft()
            yield test, future.result()

    pool = ThreadPoolExecutor(workers)
    try:
        for test in inputs:
            running.append((test, pool.submit(runner.run, test.cases)))
            yield from ready(workers)
        yield from ready(0)
    finally:
        runner.deadline = 0
        pool.shutdown(cancel_futures=True)
        runner.deadline = float("inf")
