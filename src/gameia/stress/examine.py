"""Test a solution: one call, and a report."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future
from itertools import islice

from gameia.cases.suite import SAMPLE, Input, suite
from gameia.game.message import Message
from gameia.stress.builders.command import from_command
from gameia.stress.builders.source import from_source
from gameia.stress.inquiry import inquire
from gameia.stress.report import Coverage, Report, Tested, Untested
from gameia.stress.solution import Check, CompileError, Settings, Solution, ToolError
from gameia.stress.tester import Tester
from gameia.stress.verdict import Result, Verdict
from gameia.stress.workspace import Workspace, workspace
from gameia.system.waiting import result_of

SLOW_START = 0.2  # CPU seconds on the sample, past which any program gets the dense suite

Advance = Callable[[], None]  # hears of each run


def examine(subject: str | Sequence[str], settings: Settings, advance: Advance) -> Report:
    """Test a source file, or a command that is given as its words, on all cores."""
    with workspace() as space:
        return _examine(subject, settings, space, advance)


def examine_all(
    paths: Sequence[str], settings: Settings, advance: Advance
) -> Generator[Report, None, None]:
    """A report for each source, in their order. `advance` hears of each that is done."""
    at_once = min(settings.cores, len(paths))
    each = settings._replace(cores=-(-settings.cores // at_once))

    def one(path: str) -> Report:
        report = _examine(path, each, space, lambda: None)
        advance()
        return report

    with workspace() as space, space.threads(at_once) as pool:
        for future in [pool.submit(one, path) for path in paths]:
            yield result_of(future)


def _examine(
    subject: str | Sequence[str],
    settings: Settings,
    space: Workspace,
    advance: Advance,
) -> Report:
    name = subject if isinstance(subject, str) else " ".join(subject)
    try:
        solution = _build(subject, settings, space)
        tester = Tester(solution, settings, space, advance)
        sample = tester.plain(SAMPLE)
    except CompileError as error:
        return Untested(name, Verdict.COMPILE_ERROR, error.output, error.line)
    except ToolError as error:
        return Untested(name, Verdict.NOT_TESTED, error.args[0])
    except OSError as error:
        return Untested(name, Verdict.NOT_TESTED, error)
    start_up = sample.ending.seconds if sample.verdict is not Verdict.TIME_LIMIT else 0
    coverage = Coverage(dense=solution.runtime.slow_start or start_up > SLOW_START)
    inputs = suite(settings.seed, dense=coverage.dense)
    first = tester.both(SAMPLE, sample)
    if first.passed:
        _count(next(inputs), coverage)
        if (failed := _first_failure(inputs, tester, settings.cores, coverage)) is None:
            coverage.checked_cases = sum(tester.checked_cases)
            return Tested(name, solution, tester.limits, coverage)
        first = failed
    start_up = max(start_up, 0.1 * solution.runtime.slow_start)
    return Tested(
        name, solution, tester.limits, inquire(first, tester, settings.shrink_seconds, start_up)
    )


def _build(subject: str | Sequence[str], settings: Settings, space: Workspace) -> Solution:
    if not isinstance(subject, str):
        return from_command(subject)
    solution = from_source(subject, settings, space)
    if settings.sanitize and Check.ADDRESSES in solution.lacking:
        raise ToolError(Message("this compiler cannot build it with the sanitizers"))
    return solution


def _first_failure(
    inputs: Iterable[Input], tester: Tester, workers: int, coverage: Coverage
) -> Result | None:
    """The first in the suite's order, whichever core ran it."""
    running: deque[tuple[Input, Future[Result]]] = deque()
    inputs = iter(inputs)
    with tester.space.threads(workers) as pool:
        try:
            while True:
                for test in islice(inputs, 2 * workers - len(running)):
                    running.append((test, pool.submit(tester.both, test.cases)))
                if not running:
                    return None
                test, future = running.popleft()
                if not (result := result_of(future)).passed:
                    return result
                _count(test, coverage)
        finally:
            tester.deadline = 0  # ends the runs that are under way


def _count(test: Input, coverage: Coverage) -> None:
    coverage.cases[test.group] += len(test.cases)
    coverage.inputs += 1
