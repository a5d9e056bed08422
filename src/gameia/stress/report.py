"""What came of testing a solution, as data."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameia.cases.subtasks import Subtask
from gameia.stress.clues import Clue, KnownRule, names_of
from gameia.stress.lab import Stop
from gameia.stress.solution import Solution, Source
from gameia.stress.supervisor import Limits
from gameia.stress.traces import Trace, trace_of
from gameia.stress.verdict import Cases, Outcome, Run, Verdict, judge


@dataclass(frozen=True)
class Coverage:
    """What a solution passed."""

    cases: int = 0
    checked_cases: int = 0  # how many of them the checked build got through too


@dataclass(frozen=True)
class Failure:
    outcome: Outcome
    first: Cases  # the input of the suite that showed it
    smaller: Run | None = None  # with the same verdict, from one build alone
    clues: Sequence[Clue] = ()
    growth: Sequence[Run] = ()  # for a time limit: smaller inputs of the same kind, which pass
    stopped_by: Stop | None = None

    @property
    def verdict(self) -> Verdict:
        return judge(self.outcome).verdict

    @property
    def run(self) -> Run:
        """The one to show."""
        return self.smaller or judge(self.outcome).run

    @property
    def names(self) -> list[str]:
        """Of its clues, for programs."""
        return [name for clue in self.clues for name in names_of(clue)]

    @property
    def mistake(self) -> str | None:
        """The package's wrong solution that answers alike. It has none with two mistakes."""
        rules = [clue.rule for clue in self.clues if isinstance(clue, KnownRule)]
        return next((rule.mistakes[0].name for rule in rules if len(rule.mistakes) == 1), None)


@dataclass(frozen=True)
class Tested:
    name: str
    solution: Solution
    limits: Limits
    result: Coverage | Failure
    earned: Sequence[Subtask] = ()  # in a class

    @property
    def score(self) -> int:
        return sum(subtask.points for subtask in self.earned)

    @property
    def source(self) -> Source | None:
        return self.solution.source

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict if isinstance(self.result, Failure) else Verdict.PASSED

    @property
    def trace(self) -> Trace:
        """A plain build that is out of time cannot say where it is, but the checked one can."""
        if not isinstance(self.result, Failure):
            return Trace()
        outcome = self.result.outcome
        telling = {
            Verdict.TIME_LIMIT: outcome.checked or outcome.plain,
            Verdict.CRASH: judge(outcome).run,
        }.get(self.verdict, self.result.run)
        return trace_of(telling.ending.errors, self.solution.source)


@dataclass(frozen=True)
class Untested:
    """The source does not compile, or a file or a tool is missing."""

    name: str
    verdict: Verdict
    cause: str | OSError
    source: Source | None = None
    line: int | None = None
    score: int | None = 0  # None if the student is not to blame
    earned = ()


Report = Tested | Untested


def failure_of(report: Report) -> Failure | None:
    result = report.result if isinstance(report, Tested) else None
    return result if isinstance(result, Failure) else None


def line_of(report: Report) -> int | None:
    return report.line if isinstance(report, Untested) else report.trace.line
