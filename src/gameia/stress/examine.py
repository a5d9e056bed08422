"""Test a solution: one call, and a report."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from gameia.cases.subtasks import extra_inputs
from gameia.cases.suite import Input, suite
from gameia.format.limits import JUDGE_SECONDS
from gameia.messages import Message
from gameia.stress.builders.command import from_command
from gameia.stress.builders.source import Work, from_source
from gameia.stress.inquiry import inquire
from gameia.stress.report import Coverage, Failure, Report, Tested, Untested
from gameia.stress.solution import Check, CompileError, Settings, Solution, ToolError
from gameia.stress.supervisor import Command, Ending, Limits, supervise
from gameia.stress.tester import Tester
from gameia.stress.verdict import Verdict, judge
from gameia.stress.workspace import Workspace, workspace

Advance = Callable[[], None]  # hears of each run


def examine(subject: str | Sequence[str], settings: Settings, advance: Advance) -> Report:
    """Test a source file, or a command that is given as its words, on all cores."""
    work = (
        Work(subject, Path(subject), Path(subject).suffix) if isinstance(subject, str) else subject
    )
    with workspace() as space:
        return report_on(work, settings, space, advance=advance)


def put_to_the_test(tester: Tester, settings: Settings) -> Coverage | Failure:
    """The failure is the first in the suite's order, whichever core ran it."""
    inputs = _inputs(settings.seed, dense=tester.solution.runtime.slow_start)
    cases = checked_cases = 0
    with closing(tester.in_order(Tester.both, (test.cases for test in inputs))) as outcomes:
        for outcome in outcomes:
            if (verdict := judge(outcome).verdict) is not Verdict.PASSED:
                break
            cases += len(outcome.plain.cases)
            checked_cases += len(outcome.plain.cases) * outcome.was_checked
        else:
            return Coverage(cases, checked_cases)
    if verdict is Verdict.NOT_TESTED:  # the plain build alone may still show a fault
        plain = replace(tester, solution=tester.solution._replace(checked=None))
        return (
            found
            if isinstance(found := put_to_the_test(plain, settings), Failure)
            else Failure(outcome, outcome.plain.cases)
        )
    return inquire(outcome, tester, settings.shrink_seconds)


def _inputs(seed: int, *, dense: bool) -> Iterator[Input]:
    yield from suite(seed, dense=dense)
    yield from extra_inputs(seed)


def report_on(
    subject: Work | Sequence[str],
    settings: Settings,
    whole: Workspace,
    finish: Callable[[Tested, Tester], Tested] = lambda report, tester: report,
    advance: Advance = lambda: None,
) -> Report:
    """`finish` may run the solution some more, before its builds are gone."""

    def execute(command: Command, data: bytes, limits: Limits, off: Callable[[], bool]) -> Ending:
        advance()
        return supervise(command, data, limits, space, off)

    name = subject.name if isinstance(subject, Work) else " ".join(subject)
    # A command is the user's own, so it stays free.
    with whole.part(is_confined=isinstance(subject, Work) and settings.is_confined) as space:
        try:
            solution = _build(subject, settings, space)
            seconds = settings.seconds or JUDGE_SECONDS * solution.runtime.time_factor
            limits = Limits(seconds, settings.mib, settings.mib)
            tester = Tester(solution, limits, execute, settings.cores)
            return finish(Tested(name, solution, limits, put_to_the_test(tester, settings)), tester)
        except CompileError as error:
            return Untested(name, Verdict.COMPILE_ERROR, error.output, error.source, error.line)
        except ToolError as error:
            return Untested(name, Verdict.NOT_TESTED, error.args[0], score=None)
        except OSError as error:
            return Untested(name, Verdict.NOT_TESTED, error, score=None)


def _build(subject: Work | Sequence[str], settings: Settings, space: Workspace) -> Solution:
    if not isinstance(subject, Work):
        return from_command(subject, space)
    solution = from_source(subject, settings, space)
    if settings.sanitize and Check.ADDRESSES in solution.lacking:
        raise ToolError(Message("this compiler cannot build it with the sanitizers"))
    return solution
