"""Trees that differ in one measure, for experiments on size, depth and degree."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gameia.cases.trees import cuts_needed
from gameia.format.case import Case
from gameia.format.limits import JUDGE

Builder = Callable[[int], tuple[int, ...]]


def _path(nodes: int) -> tuple[int, ...]:
    return tuple(range(1, nodes))


def _star(nodes: int) -> tuple[int, ...]:
    return (1,) * (nodes - 1)


def _binary(nodes: int) -> tuple[int, ...]:
    return tuple(node // 2 for node in range(2, nodes + 1))


def _with_leaves(build: Builder) -> Builder:
    """The shape on half of the nodes, with a leaf on each. With an even size, that is matched."""
    return lambda nodes: (*build((nodes + 1) // 2), *range(1, nodes // 2 + 1))


def _pairs_depth_first(nodes: int) -> tuple[int, ...]:
    """A shallow tree of pairs, in which even the last nodes are parents."""
    parents: list[int] = []
    waiting = [(0, nodes)]  # a parent, and how many nodes go into a subtree below it
    while waiting:
        parent, size = waiting.pop()
        top = len(parents) + 1
        parents += [parent, top][:size]
        half = (size - 2) // 4 * 2
        waiting += [(top, part) for part in (half, size - 2 - half) if part > 0 and size > 2]
    return tuple(parents[1:])


class Family(NamedTuple):
    """Trees of one kind, of any size, with and without a perfect matching."""

    builders: Sequence[Builder]

    def like(self, case: Case, nodes: int) -> list[Case]:
        return [resized(case, build(nodes)) for build in self.builders]


DEEP = Family([_path])
WIDE = Family([_star, _with_leaves(_star)])
BUSHY = Family([_binary, _with_leaves(_binary), _pairs_depth_first])  # neither deep nor wide
FAMILIES = DEEP, WIDE, BUSHY


def resized(case: Case, parents: tuple[int, ...]) -> Case:
    """Another tree, with cuts that are enough for it just if the case's are enough for its own."""
    needed = cuts_needed(len(parents) + 1)
    if case.cuts >= cuts_needed(case.nodes):
        return Case(parents, min(needed + case.cuts - cuts_needed(case.nodes), JUDGE.cuts[-1]))
    return Case(parents, max(0, min(case.cuts, needed - 1)))


def depth_of(case: Case) -> int:
    """The most edges between node 1 and another."""
    depths = [0, 0]
    for parent in case.parents:
        depths.append(depths[parent] + 1)
    return max(depths)


def degree_of(case: Case) -> int:
    """The most neighbours that a node has."""
    degrees = [0, 0] + [1] * len(case.parents)
    for parent in case.parents:
        degrees[parent] += 1
    return max(degrees)
