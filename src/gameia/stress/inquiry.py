"""From a first failure to a small one, with its cause.

There is one straight function for each kind of failure. Each yields ever better accounts of it, so
that the last one stands if the search is stopped.
"""

import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from gameia.stress.answers import is_small
from gameia.stress.clues import AddsUp, Constant, Finding, Unset, Unsteady
from gameia.stress.diagnosis import REPEATS, diagnose, earlier_case, unsteady
from gameia.stress.lab import Lab, SpentError, Stop
from gameia.stress.measures import by_measure
from gameia.stress.reading import bad_reading
from gameia.stress.report import Failure
from gameia.stress.shrinker import FEW, shrink
from gameia.stress.slow import fewer_cases, fewer_nodes
from gameia.stress.supervisor import MIB
from gameia.stress.tester import Build, Tester
from gameia.stress.verdict import Cases, Fault, Outcome, Run, Verdict, judge

HEADROOM = 2  # MiB past the limit: a smaller input must not be just at the edge
Labs = Callable[[Build], Lab]  # each with a budget of its own


def inquire(first: Outcome, tester: Tester, seconds: float) -> Failure:
    """`seconds` are the last stop for shrinking, and again for the experiments."""
    failure = Failure(first, first.plain.cases)
    kinds = {Verdict.TIME_LIMIT: _slow_run, Verdict.MEMORY_LIMIT: _too_much_memory}
    look_into = kinds.get(failure.verdict, _wrong_result)
    try:
        for better in look_into(failure, tester, partial(Lab, tester, seconds)):
            failure = better
    except SpentError as error:
        return _stopped(failure, error.stop)
    except KeyboardInterrupt:
        return _stopped(failure, Stop.CTRL_C)
    return failure


def _stopped(failure: Failure, stop: Stop) -> Failure:
    """Only the deadline depends on the machine, so no later stop hides it."""
    return failure if failure.stopped_by is Stop.DEADLINE else replace(failure, stopped_by=stop)


def _wrong_result(failure: Failure, tester: Tester, labs: Labs) -> Iterator[Failure]:
    build = _build_that_shows(failure.outcome, tester)
    failure = yield from _shrunk(failure, labs(build))
    yield (failure := _in_both_builds(failure, tester))
    if _overflows_its_stack(failure.outcome, tester):
        plain = failure.run._replace(fault=Fault.STACK_OVERFLOW)
        yield (failure := replace(failure, outcome=Outcome(plain)))
    found = diagnose(failure.outcome, labs(build), tester.solution.reopens_at)
    yield _with(found, failure)
    is_vague = all(isinstance(clue, Constant | Unsteady) for clue in found.clues[:1])
    if is_vague and _needs_zeros(failure, tester, labs):
        yield replace(failure, clues=(Unset(),))


def _slow_run(failure: Failure, tester: Tester, labs: Labs) -> Iterator[Failure]:
    """The first outcome is kept, since it says where the solution was when it was stopped."""
    lab = labs(tester.plain).knowing(failure.run)
    for parts in fewer_cases, fewer_nodes:
        passing, last = _until_too_slow(parts(failure.run.cases), lab)
        yield (failure := replace(failure, smaller=last or failure.smaller, growth=passing))
    run, lab = failure.run, labs(tester.plain).knowing(failure.run)
    if clue := bad_reading(run, lab, tester.solution.reopens_at):
        yield replace(failure, clues=(clue,))
    elif len(run.cases) == 1:
        yield replace(failure, clues=by_measure(run, lab))
    elif _adds_up(run.cases, tester):
        yield replace(failure, clues=(*by_measure(run, lab), AddsUp(len(run.cases))))
    elif len(run.cases) <= FEW or is_small(run.cases):
        yield replace(failure, clues=earlier_case(run, lab))


def _too_much_memory(failure: Failure, tester: Tester, labs: Labs) -> Iterator[Failure]:
    if command := tester.solution.shallow:
        # Python keeps its calls on the heap, and Java takes as much again to unwind them.
        shallow = tester.run(Build(command, tester.limits), failure.run.cases)
        if shallow.fault is Fault.STACK_OVERFLOW:
            tester = replace(tester, solution=tester.solution._replace(plain=command))
            yield (failure := replace(failure, outcome=Outcome(shallow)))
            yield from _wrong_result(failure, tester, labs)
            return
    noise = tester.solution.runtime.mib // 16  # a collector makes the peak vary
    roomier = tester.limits._replace(mib=tester.limits.mib + HEADROOM + noise)
    failure = yield from _shrunk(failure, labs(Build(tester.solution.plain, roomier)))
    run, lab = failure.run, labs(tester.plain)
    if clue := unsteady(run, lab) or bad_reading(run, lab, tester.solution.reopens_at):
        yield replace(failure, clues=(clue,))
    else:
        many = len(run.cases) > 1
        yield replace(failure, clues=earlier_case(run, lab) if many else by_measure(run, lab))


def _shrunk(failure: Failure, lab: Lab) -> Generator[Failure, None, Failure]:
    try:
        for run in shrink(failure.run, lab.run):
            yield (failure := replace(failure, smaller=run))
    except SpentError as error:  # the experiments are still worth their runs
        yield (failure := _stopped(failure, error.stop))
    return failure


def _build_that_shows(outcome: Outcome, tester: Tester) -> Build:
    """The plain build is quicker, and only it has the judge's stack."""
    plain, checked = outcome.plain, tester.solution.checked
    shown = judge(outcome).run
    overflows = shown.fault is Fault.STACK_OVERFLOW and plain.verdict is Verdict.CRASH
    if not checked or shown is plain or overflows:
        return tester.plain
    return Build(checked.quick, tester.checked_limits)


def _in_both_builds(failure: Failure, tester: Tester) -> Failure:
    """Get the line of a crash and the other build's result, which shrinking does without."""
    if not failure.smaller:
        return failure
    outcome = tester.both(failure.run.cases) if tester.solution.checked else Outcome(failure.run)
    if judge(outcome).verdict is not failure.verdict:
        outcome = Outcome(failure.run)
    return replace(failure, outcome=outcome, smaller=None)


def _with(found: Finding, failure: Failure) -> Failure:
    smaller = None if found.run.cases == failure.run.cases else found.run
    return replace(failure, smaller=smaller, clues=found.clues)


def _until_too_slow(inputs: Iterable[Cases], lab: Lab) -> tuple[list[Run], Run | None]:
    passing: list[Run] = []
    with closing(lab.each(inputs)) as runs:
        for run in runs:
            if run.verdict is Verdict.TIME_LIMIT:
                return passing, run
            passing += [run] * run.passed
    return passing, None


def _adds_up(cases: Cases, tester: Tester) -> bool:
    """Half of them kept the limit, so all end within a few limits, unless one upsets the next."""
    limits = tester.limits._replace(seconds=min(len(cases), FEW) * tester.limits.seconds)
    return not tester.run(Build(tester.solution.plain, limits), cases).ending.broken


def _needs_zeros(failure: Failure, tester: Tester, labs: Labs) -> bool:
    """This takes another build, which differs from the checked one only in what it fills in."""
    checked, cases = tester.solution.checked, failure.run.cases
    if (
        failure.verdict is not Verdict.WRONG_ANSWER
        or not checked
        or not (zeros := checked.zeroed())
    ):
        return False
    filled, zeroed = (labs(Build(one, tester.checked_limits)) for one in (checked.quick, zeros))
    return all(
        zeroed.again(cases).passed and not filled.again(cases).passed for _ in range(REPEATS)
    )


def _overflows_its_stack(outcome: Outcome, tester: Tester) -> bool:
    """With four times the stack, such a crash goes away, or comes after four times as much."""
    plain, limits = outcome.plain, tester.limits
    if judge(outcome).run is not plain or plain.ending.status != -signal.SIGSEGV:
        return False
    roomy = limits._replace(mib=8 * limits.mib, stack_mib=4 * limits.stack_mib)
    ending = tester.run(Build(tester.solution.plain, roomy), plain.cases).ending
    return ending.status != -signal.SIGSEGV or ending.memory > 3 * limits.stack_mib * MIB
