"""Test and score a class."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from gameia.cases.subtasks import SUBTASKS, Subtask, inputs_by_subtask
from gameia.stress.examine import report_on
from gameia.stress.report import Failure, Report, Tested, Untested, failure_of
from gameia.stress.roster import Student, handed_in
from gameia.stress.solution import NO_MAIN, Settings
from gameia.stress.tester import Tester
from gameia.stress.verdict import Cases, Verdict, judge
from gameia.stress.workspace import Workspace

NO_START = rf'{NO_MAIN}|"_main", referenced|no class has a main'  # also on macOS, and in Java


@dataclass(frozen=True)
class Marked:
    student: Student
    reports: Sequence[Report]  # one at least

    @cached_property
    def best(self) -> Report:
        return max(self.reports, key=_rank)


def _rank(report: Report) -> tuple[int, bool, bool, int]:
    is_judged, distance = report.verdict is not Verdict.NOT_TESTED, [*Verdict].index(report.verdict)
    return report.score or 0, is_judged, not _is_helper(report), -distance


def _is_helper(report: Report) -> bool:
    """It has nowhere to start, or ends well without a look at the input or a word of output."""
    if isinstance(report, Untested):
        return bool(re.search(NO_START, str(report.cause)))
    ending = failure.outcome.plain.ending if (failure := failure_of(report)) else None
    return bool(ending and not (ending.status or ending.read_input or ending.output))


def mark_all(
    students: Sequence[Student],
    settings: Settings,
    space: Workspace,
    take: Callable[[Marked], None],
) -> None:
    """`take` gets each student who is done, in any order, in the calling thread."""
    at_once = min(settings.cores, len(students))
    each = settings._replace(cores=-(-settings.cores // at_once))
    with space.threads(at_once) as pool:
        running = {pool.submit(_mark, student, each, space) for student in students}
        while running:
            done, running = wait(running, 0.1, FIRST_COMPLETED)  # and so stay awake to signals
            for future in done:
                take(future.result())


def earned(tester: Tester, failure: Failure, seed: int) -> list[Subtask]:
    """A subtask is lost to any fixed input of its kind. How far shrinking got must not matter."""
    failing = [failure.first]

    def is_lost(subtask: Subtask) -> bool:
        return any(all(map(subtask.holds, cases)) for cases in failing)

    for subtask, inputs in inputs_by_subtask(seed).items():
        if not is_lost(subtask):
            with closing(tester.in_order(_if_failing, (one.cases for one in inputs))) as results:
                failing += islice(filter(None, results), 1)
    return [subtask for subtask in SUBTASKS if not is_lost(subtask)]


def _if_failing(tester: Tester, cases: Cases) -> Cases | None:
    """No cause is wanted here, so a failure of the plain build spares the checked one its run."""
    plain = tester.run(tester.plain, cases)
    return None if plain.passed and judge(tester.beside(plain)).verdict is Verdict.PASSED else cases


def _mark(student: Student, settings: Settings, whole: Workspace) -> Marked:
    def scored(report: Tested, tester: Tester) -> Tested:
        if not isinstance(report.result, Failure):
            return replace(report, earned=SUBTASKS)
        return replace(report, earned=earned(tester, report.result, settings.seed))

    with whole.part(is_confined=settings.is_confined) as space:
        try:
            works = handed_in(student, space)
        except OSError as error:
            works = [Untested(student.entry.shown, Verdict.NOT_TESTED, error)]
        reports = [
            work if isinstance(work, Untested) else report_on(work, settings, space, scored)
            for work in works
        ]
    return Marked(student, reports)
