"""Does a solution read the input as it is given, and do its answers arrive?"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import combinations, groupby

from gameia.cases.trees import threshold
from gameia.format.case import Case
from gameia.format.limits import MAX_T
from gameia.stress.answers import answers_of, has_answers, is_small, small_inputs
from gameia.stress.clues import (
    Clue,
    Mended,
    Misread,
    NothingRead,
    OneCaseOnly,
    Reading,
    StopsReading,
    Unflushed,
    WritesFile,
)
from gameia.stress.lab import Lab
from gameia.stress.tester import InputLayout, as_given
from gameia.stress.verdict import Cases, Fault, Run, Verdict

FLOOD = 20_000  # cases, whose answers overflow a writer's buffer
ANY_LAYOUT = b"1\n" + b"1 1\n" * 4  # T = 1 and N = 1, however they are read
TURNS = 10  # changes of answer within a run; leftover state allows a few before it settles
# Bob's paths, which any solution has to read to their end.
WHOLLY_READ = [Case(tuple(range(1, nodes)), nodes + 1) for nodes in (4, 8, 6, 4, 6, 8, 8, 4)]
EARLY: Sequence[Callable[[Case], bool]] = (  # the cases that are answered before their parents
    lambda case: case.nodes % 2 == 1,
    lambda case: case.cuts < threshold(case.nodes),
    lambda case: case.cuts <= threshold(case.nodes),
    lambda case: case.nodes == 2,
)


def bad_reading(failure: Run, lab: Lab, reopens_at: int | None) -> Clue | None:
    return _lost_streams(failure, lab, reopens_at) or _misreading(failure, lab)


def _lost_streams(failure: Run, lab: Lab, reopens_at: int | None) -> Clue | None:
    """Does it use standard input and output at all?"""
    ending, is_silent = failure.ending, failure.fault is Fault.NO_OUTPUT
    if not ending.read_input and (reopens_at or not (ending.status or ending.broken)):
        longer = (*failure.cases, *WHOLLY_READ)[-MAX_T:]  # some disks keep no time of access
        if lab.run(longer).lines == failure.lines:
            return NothingRead(reopens_at)
    if is_silent and ending.files:
        return WritesFile(ending.files[0])
    if is_silent and is_small(case := failure.cases[:1]) and not lab.run(case * MAX_T).lines:
        return Unflushed() if lab.run(case * FLOOD).lines[:1] in (["Alice"], ["Bob"]) else None
    return None


def _misreading(failure: Run, lab: Lab) -> Clue | None:
    """Give it the same cases in each layout that people take the input for."""
    cases = failure.cases
    if not is_small(cases):  # it has passed all the small cases as they are
        return None
    if (
        failure.fault is Fault.CPU_TIME
        and lab.run(cases, lambda _: ANY_LAYOUT).fault is failure.fault
    ):
        return None  # and spare the limit for each layout
    with closing(lab.each_laid_out((cases, layout) for _, layout in MISREADINGS)) as runs:
        for (reading, layout), run in zip(MISREADINGS, runs, strict=True):
            if run.passed and lab.all_pass(small_inputs(), layout):
                return Misread(reading, Mended.RIGHT)
    if failure.verdict is Verdict.TIME_LIMIT or _keeps_in_step(lab, as_given):
        return None
    if lab.all_pass([(case,) for case in (*cases, *WHOLLY_READ)], _without_t):
        return OneCaseOnly()
    return _with_a_second_bug(lab)


def stops_reading(first: Case, lab: Lab) -> Clue | None:
    """Does it leave this case half read? All is on one line, so that only the count matters."""

    def layout(unread: int, cases: Cases) -> bytes:
        def text(case: Case) -> str:
            return _lines(_sizes(case), case.parents[: -unread if case == first else None])

        return _laid_out(text, cases).replace(b"\n", b" ") + b"\n"

    mixed = tuple(case for other in WHOLLY_READ if other != first for case in (first, other))
    for unread in range(1, first.nodes if is_small(mixed) else 0):
        if lab.run(mixed, partial(layout, unread)).passed:
            return StopsReading(first, unread)
    return None


def _with_a_second_bug(lab: Lab) -> Clue | None:
    """In a wrong layout a solution reads rubbish, so its answers depend on the cases before.

    Leftover state can settle on one answer, and so look like keeping in step. So the answers must
    go to and fro, unless no other layout gets answers at all.
    """
    shifting = (pair for pair in MISREADINGS if pair[0] is not Reading.K_LAST)
    in_step = [(reading, layout) for reading, layout in shifting if _keeps_in_step(lab, layout)]
    for reading, layout in in_step:
        turns = (len([*groupby(lab.run(cases, layout).lines)]) for cases in small_inputs())
        is_alone = len(dict(in_step)) == 1 and not _answers_everything(lab)
        if is_alone or max(turns) > TURNS:
            return Misread(reading, Mended.IN_STEP)
    return None


def _keeps_in_step(lab: Lab, layout: InputLayout) -> bool:
    with closing(lab.each(small_inputs(), layout)) as runs:
        return bool(answers_of(runs))


def _answers_everything(lab: Lab) -> bool:
    with closing(lab.each(small_inputs())) as runs:
        return all(map(has_answers, runs))


def _lines(*lines: Sequence[int]) -> str:
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def _sizes(case: Case) -> tuple[int, int]:
    return case.nodes, case.cuts


def _laid_out(text: Callable[[Case], str], cases: Cases) -> bytes:
    return f"{len(cases)}\n{''.join(map(text, cases))}".encode()


def _without_t(cases: Cases) -> bytes:
    return as_given(cases).partition(b"\n")[2]


def _unread(early: Sequence[Callable[[Case], bool]], case: Case) -> str:
    return _lines(_sizes(case), *[case.parents] * (not any(test(case) for test in early)))


def _layouts() -> Iterator[tuple[Reading, Callable[[Case], str]]]:
    yield Reading.EMPTY_LINE, lambda c: _lines(_sizes(c), *[c.parents] * (c.nodes > 1))
    yield Reading.EMPTY_LINE, lambda c: _lines(_sizes(c), c.parents or [0])
    yield Reading.EXTRA_PARENT, lambda c: _lines(_sizes(c), [0, *c.parents])
    yield Reading.EXTRA_PARENT, lambda c: _lines(_sizes(c), [*c.parents, 0])
    yield Reading.PARENT_LINES, lambda c: _lines(_sizes(c), *zip(c.parents))
    yield (
        Reading.READS_EDGES,
        lambda c: _lines(_sizes(c), *zip(c.parents, range(2, c.nodes + 1), strict=True)),
    )
    yield Reading.SKIPS_K, lambda c: _lines([c.nodes], c.parents)
    yield Reading.K_FIRST, lambda c: _lines(_sizes(c)[::-1], c.parents)
    yield Reading.K_LAST, lambda c: _lines([c.nodes], c.parents, [c.cuts])
    yield Reading.SKIPS_PARENTS, lambda c: _lines(_sizes(c))
    for count in 1, 2, 3:
        for early in combinations(EARLY, count):
            yield Reading.UNREAD_INPUT, partial(_unread, early)


MISREADINGS: Sequence[tuple[Reading, InputLayout]] = [
    (Reading.SKIPS_T, _without_t),
    *((reading, partial(_laid_out, text)) for reading, text in _layouts()),
]
