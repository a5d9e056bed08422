"""Make a failing input as small as it can be: fewest cases, then nodes, then cuts.

Each step is a function from a failure to smaller inputs that may fail too, the smallest first.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, product
from typing import TypeVar

from gameia.cases.trees import every_tree, threshold, without
from gameia.engine.winner import winner_and_parities
from gameia.format.case import Case
from gameia.format.limits import MAX_T
from gameia.game.parents import parent_buffer
from gameia.stress.verdict import Cases, Run, Verdict

T = TypeVar("T")

ONE_NODE = Case((), 0)
FEW = 4  # cases that are still shrunk one by one, and candidates that are tried so
COARSE = 16  # candidates of a step, where it takes many cases to fail and each needs a run
TINY = 6  # up to this many nodes, every tree is tried in the place of a larger one
TINY_TOGETHER = 4  # and up to this many, every two trees in the place of two
TIDIED = 30  # nodes of a tree whose parents are still worth simplifying

Runner = Callable[[Cases], Run]


def shrink(failure: Run, run: Runner) -> Iterator[Run]:
    """Ever smaller failures with the same verdict, until no step gains anything."""
    steps: list[Callable[[Run], Iterable[Cases]]] = [_obvious, _fewer_cases, _many_alike]
    steps += [partial(_each_case, step) for step in (_fewer_nodes, _plainer, _fewer_cuts)]
    steps += [_together, partial(_each_case, _tiny), partial(_each_case, _flatter)]
    before = None
    while before is not failure:
        before = failure
        for step in steps:
            while smaller := _first_failing(step(failure), failure, run):
                yield (failure := smaller)


def _first_failing(candidates: Iterable[Cases], failure: Run, run: Runner) -> Run | None:
    size = _size(failure.cases)
    smaller = (cases for cases in candidates if cases and _size(cases) < size)
    while batch := list(dict.fromkeys(islice(smaller, MAX_T // len(failure.cases)))):
        if found := _among(batch, failure.verdict, run):
            return found
    return None


def _among(batch: Sequence[Cases], verdict: Verdict, run: Runner) -> Run | None:
    """An input holds many cases, so one run can clear a whole batch."""
    if len(batch) <= FEW:
        return next((found for found in map(run, batch) if found.verdict is verdict), None)
    if run(tuple(chain(*batch))).passed:
        return None
    half = len(batch) // 2
    return _among(batch[:half], verdict, run) or _among(batch[half:], verdict, run)


def _size(cases: Cases) -> tuple[int, ...]:
    nodes, cuts = sum(case.nodes for case in cases), sum(case.cuts for case in cases)
    return len(cases), nodes, cuts, sum(sum(case.parents) for case in cases)


def _chunks(parts: Sequence[T]) -> Iterator[Sequence[T]]:
    """Halves, then quarters, and so on down to single parts; each time from the end."""
    size = len(parts)
    while size > 1:
        size = (size + 1) // 2
        yield from (parts[max(0, end - size) : end] for end in range(len(parts), 0, -size))


def _obvious(failure: Run) -> Iterator[Cases]:
    yield (ONE_NODE,)
    if (wrong := failure.at) is not None:
        yield from (failure.cases[max(0, wrong - before) : wrong + 1] for before in (0, 1, wrong))


def _fewer_cases(failure: Run) -> Iterator[Cases]:
    """Where many cases are needed, single ones are not worth their runs."""
    cases = failure.cases
    for gone in islice(_chunks(range(len(cases))), COARSE):
        yield (*cases[: gone[0]], *cases[gone[-1] + 1 :])


def _many_alike(failure: Run) -> Iterator[Cases]:
    """If it takes many cases to fail, copies of one are the easiest to read."""
    cases = failure.cases
    if len(cases) > FEW:
        for case in ONE_NODE, cases[failure.at or -1], max(cases, key=lambda case: case.nodes):
            yield from ((case,) * count for count in (len(cases) // 2, len(cases) - 1, len(cases)))


def _each_case(step: Callable[[Case], Iterable[Case]], failure: Run) -> Iterator[Cases]:
    cases = failure.cases
    if len(cases) <= FEW:
        for at, case in enumerate(cases):
            yield from ((*cases[:at], other, *cases[at + 1 :]) for other in step(case))
    elif len(set(cases)) == 1 and step is not _tiny:
        yield from ((other,) * len(cases) for other in islice(step(cases[0]), COARSE))


def _fewer_nodes(case: Case) -> Iterator[Case]:
    """Pairs first: without a pair, a tree is as near to a perfect matching as it was."""
    even = winner_and_parities(parent_buffer(case.parents), 0)[1]
    children = enumerate(case.parents, 2)
    partners = {parent: node for node, parent in children if even[parent] and not even[node]}
    pairs, singles = sorted(partners.items()), [[node] for node in range(1, case.nodes + 1)]
    for groups in chain(_chunks(pairs), _chunks(singles)):
        yield from _with_tree(case, without(case.parents, chain(*groups)))


def _with_tree(case: Case, parents: tuple[int, ...]) -> list[Case]:
    """A smaller tree: with K as far from the threshold as before, and with the same K."""
    smaller = Case(parents, case.cuts)
    saved = threshold(case.nodes) - threshold(smaller.nodes)
    return [smaller._replace(cuts=max(0, case.cuts - saved)), smaller]


def _plainer(case: Case) -> Iterator[Case]:
    """A path or a star of this size or a little smaller, for bugs of depth or degree."""
    for nodes in range(max(1, case.nodes - 2), case.nodes + 1):
        yield from _with_tree(case, (1,) * (nodes - 1))
        yield from _with_tree(case, tuple(range(1, nodes)))


def _fewer_cuts(case: Case) -> Iterator[Case]:
    needed = threshold(case.nodes)
    halving = (case.cuts - (case.cuts >> shift) for shift in range(case.cuts.bit_length()))
    return (case._replace(cuts=cuts) for cuts in sorted({max(0, needed - 1), needed, *halving}))


def _together(failure: Run) -> Iterator[Cases]:
    """A bug in leftover state may need its cases to fit each other."""
    cases = failure.cases
    for count in (16, 4, 2, 1) if len(cases) > 1 else ():
        yield from zip(*(_with_tree(c, tuple(c.parents[:-count])) for c in cases), strict=True)
    if len(cases) == 2:
        yield from sorted(product(list(_tiny_cases(TINY_TOGETHER, 0)), repeat=2), key=_size)


def _tiny(case: Case) -> Iterator[Case]:
    return _tiny_cases(min(TINY, case.nodes - 1), case.cuts)


def _tiny_cases(most_nodes: int, cuts: int) -> Iterator[Case]:
    for nodes in range(1, most_nodes + 1):
        for k in sorted({*range(threshold(nodes) + 2), cuts}):
            yield from (Case(parents, k) for parents in every_tree(nodes))


def _flatter(case: Case) -> Iterator[Case]:
    """One node moved up to its grandparent."""
    for at, parent in enumerate(case.parents if case.nodes <= TIDIED else ()):
        if parent > 1:
            moved = (*case.parents[:at], case.parents[parent - 2], *case.parents[at + 1 :])
            yield case._replace(parents=moved)
