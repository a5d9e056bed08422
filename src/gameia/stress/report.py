"""What came of testing a solution, as data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from gameia.stress.clues import Clue
from gameia.stress.solution import Solution
from gameia.stress.supervisor import Limits
from gameia.stress.traces import Trace
from gameia.stress.verdict import Result, Verdict


class Stop(Enum):
    """What ended the shrinking and the experiments early."""

    DEADLINE = auto()
    CTRL_C = auto()


@dataclass
class Coverage:
    """What a solution passed."""

    dense: bool  # was it the dense suite?
    cases: Counter[str] = field(default_factory=Counter)  # by group
    inputs: int = 0
    checked_cases: int = 0  # how many of the cases the checked build ran too


@dataclass
class Failure:
    result: Result  # on the smallest failing input
    clues: Sequence[Clue] = ()
    growth: Sequence[Result] = ()  # for a time limit: smaller inputs of the same kind, which pass
    trace: Trace = field(default_factory=Trace)
    stopped_by: Stop | None = None


@dataclass(frozen=True)
class Tested:
    name: str
    solution: Solution
    limits: Limits
    outcome: Coverage | Failure

    @property
    def verdict(self) -> Verdict:
        return self.outcome.result.verdict if isinstance(self.outcome, Failure) else Verdict.PASSED


@dataclass(frozen=True)
class Untested:
    """The source does not compile, or a file or a tool is missing."""

    name: str
    verdict: Verdict
    cause: str | OSError
    line: int | None = None


Report = Tested | Untested


def failure_of(report: Report) -> Failure | None:
    outcome = report.outcome if isinstance(report, Tested) else None
    return outcome if isinstance(outcome, Failure) else None
