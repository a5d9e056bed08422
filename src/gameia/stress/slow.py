"""A small input for a time limit.

Here each failing run costs the whole limit, so shrinking step by step would take minutes. Instead,
parts of the input are tried from small to large, and only the last run fails.
"""

from collections.abc import Iterator

from gameia.cases.probes import resized
from gameia.cases.trees import threshold
from gameia.format.case import Case
from gameia.format.limits import MAX_N
from gameia.stress.answers import is_small
from gameia.stress.shrinker import ONE_NODE
from gameia.stress.verdict import Cases

RISE = 12  # each tree has a twelfth more nodes, so that an exponential rise shows in several


def fewer_cases(cases: Cases) -> Iterator[Cases]:
    """The cases one by one, and in between the first 2, 4, 8 and so on, in case time adds up."""
    yield (ONE_NODE,)
    if not is_small(cases):  # most slow solutions are slowest on this one
        yield (Case(tuple(range(1, MAX_N)), threshold(MAX_N)),)
    for count, case in enumerate(cases, 1):
        yield (case,)
        if count.bit_count() == 1:
            yield cases[:count]


def fewer_nodes(cases: Cases) -> Iterator[Cases]:
    """The first few nodes of each case, and then ever more."""
    nodes, most = 1, max(case.nodes for case in cases)
    while nodes < most:
        yield tuple(resized(case, tuple(case.parents[: nodes - 1])) for case in cases)
        nodes += 1 + nodes // RISE
