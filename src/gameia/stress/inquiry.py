"""From a first failure to a small one, with its clues."""

import signal
import time
from collections.abc import Sequence
from functools import cache

from gameia.format.case import Case
from gameia.stress.clues import NUMBERINGS, Clue, Kind, find_clues
from gameia.stress.report import Failure, Stop
from gameia.stress.shrinker import Shrinker
from gameia.stress.slow import shrink_slow
from gameia.stress.supervisor import MIB, StoppedError
from gameia.stress.tester import Tester
from gameia.stress.traces import trace_of
from gameia.stress.verdict import Cases, Fault, Result, Verdict
from gameia.system.waiting import result_of

SMALLEST = (Case((), 0),)
REPEATS = 6  # runs of a failing input, to see whether the solution always does the same
RETRIES = 400  # runs of the smallest input, for a solution that fails now and then


def inquire(first: Result, tester: Tester, seconds: float, start_up: float) -> Failure:
    """Shrinking gets `seconds`, and so do the experiments. What was found by then is kept."""
    inquiry = _Inquiry(first, tester, start_up)
    failure = inquiry.failure
    for step in inquiry.shrink, inquiry.look_again, inquiry.experiment:
        tester.deadline = time.monotonic() + seconds
        try:
            step()
        except StoppedError:
            if tester.space.closing.is_set():
                raise
            failure.stopped_by = Stop.DEADLINE
        except KeyboardInterrupt:
            failure.stopped_by = Stop.CTRL_C
            break
    failure.trace = trace_of(failure.result.ending.errors, tester.solution.source)
    return failure


class _Inquiry:
    def __init__(self, first: Result, tester: Tester, start_up: float) -> None:
        self._tester = tester
        if first.fault is Fault.STACK_OVERFLOW and first.unchecked:
            # Only the plain build has the judge's stack. But it may have made the calls a loop.
            first = first.unchecked if first.unchecked.verdict is Verdict.CRASH else first
        self.failure = Failure(first)
        self._slow = first.verdict is Verdict.TIME_LIMIT
        self._run = tester.checked if first.checked and not self._slow else tester.plain
        limit = tester.limits.seconds
        self._hurried = tester.limits._replace(
            seconds=min(limit, min(limit, 1) / 16 + 2 * start_up)
        )
        self._remembered = cache(self._run)
        self.numberings = 1 if self._slow else NUMBERINGS

    def shrink(self) -> None:
        failure = self.failure
        if self._is_unsteady():
            self._catch_on_the_smallest()
        if failure.result.fault is Fault.MEMORY:  # to an input that is not just at the edge
            limits = self._tester.limits
            roomier = limits._replace(mib=limits.mib + limits.mib // 8 + 1)
            Shrinker(
                failure.result, lambda cases: self._tester.plain(cases, roomier), failure
            ).shrink()
        elif not self._slow:
            Shrinker(failure.result, self._run, failure).shrink()
        elif not failure.clues:
            shrink_slow(failure, self._tester, self._hurried)

    def look_again(self) -> None:
        """Get the line of a crash and the other build's verdict, which shrinking does without."""
        failure, tester = self.failure, self._tester
        if not failure.clues and not self._slow:
            self._is_unsteady()
        if tester.solution.checked and not self._slow:
            plain = None if failure.result.checked else failure.result
            if not (result := tester.both(failure.result.cases, plain)).passed:
                failure.result = result
        if tester.solution.shallow and failure.result.verdict is Verdict.MEMORY_LIMIT:
            # Python keeps its calls on the heap, and Java takes as much again to unwind them.
            shallow = tester.shallow(failure.result.cases)
            failure.result = shallow if shallow.fault is Fault.STACK_OVERFLOW else failure.result
        if not failure.clues and self._overflows_its_stack():
            failure.result = failure.result._replace(fault=Fault.STACK_OVERFLOW)

    def experiment(self) -> None:
        failure = self.failure
        if not failure.clues:
            cases = failure.result.cases
            failure.clues = clues = list[Clue]()
            result = failure.result
            builds_differ = result.checked_passes or (result.unchecked and result.unchecked.passed)
            for clue in find_clues(cases, self, adds_up=self._slow and len(cases) > 4):
                if not (clue.kind is Kind.TREE and builds_differ):  # then the idea may be right
                    clues.append(clue)  # one at a time, so that a stop loses none

    def passes(self, cases: Cases, *, hurried: bool = False) -> bool:
        if self._slow:
            known = any(result.cases == cases for result in self.failure.growth)
            return known or self._tester.plain(cases, self._hurried if hurried else None).passed
        return self._remembered(cases).passed and self._tester.both(cases).passed

    def all_fail(self, inputs: Sequence[Cases]) -> bool:
        inputs = [cases for cases in inputs if cases != self.failure.result.cases]
        with self._tester.space.threads(2) as pool:
            runs = [pool.submit(self._remembered, cases) for cases in inputs]
            return not any(result_of(run).passed for run in runs)

    def _is_unsteady(self) -> bool:
        """Run the failing input some more, and note the clue if the results differ."""
        first = self.failure.result
        if first.fault is Fault.MEMORY:  # near the limit, the same run can fall on either side
            return False
        if self._slow:  # it is unsteady if it can also be quick
            repeats = [self._tester.plain(first.cases, self._hurried)]
            differ = repeats[0].passed and self._hurried.seconds < self._tester.limits.seconds / 2
        else:
            repeats = [self._run(first.cases) for _ in range(REPEATS)]
            # A run that is cut off has printed a matter of chance.
            whole = first.verdict in (Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT)
            differ = any(
                r.verdict is not first.verdict or (whole and r.lines != first.lines)
                for r in repeats
            )
        if differ:
            failed = 1 + sum(not result.passed for result in repeats)
            self.failure.clues = [Clue(Kind.UNSTEADY, failed, [1 + len(repeats)])]
        return differ

    def _catch_on_the_smallest(self) -> None:
        spent = 0.0
        for runs in range(1, RETRIES):
            result = self._run(SMALLEST)
            if result.verdict is self.failure.result.verdict:
                self.failure.result = result
                if runs > 1:
                    self.failure.clues = [Clue(Kind.UNSTEADY, 1, [runs])]
                return
            if (spent := spent + result.ending.seconds) > 1:
                return

    def _overflows_its_stack(self) -> bool:
        """With four times the stack, such a crash goes away, or comes after four times as much."""
        result, limits = self.failure.result, self._tester.limits
        plain = result.unchecked or result
        if result.fault is not Fault.DIED or plain.ending.status != -signal.SIGSEGV:
            return False
        roomy = limits._replace(mib=8 * limits.mib, stack_mib=4 * limits.stack_mib)
        ending = self._tester.plain(result.cases, roomy).ending
        if ending.status != -signal.SIGSEGV:
            return not result.checked
        return ending.memory > 3 * limits.stack_mib * MIB
