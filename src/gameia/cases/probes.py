"""Deep, wide and bushy trees of any size, for experiments on size, depth and degree.

Each kind has trees with and without a perfect matching, so that it meets both answers.
"""

from collections.abc import Iterator
from random import Random

from gameia.cases.shapes import Shape, binary, path, star
from gameia.cases.trees import Tree, neighbours, threshold
from gameia.format.case import Case
from gameia.format.limits import MAX_K


def deep_trees(nodes: int) -> list[Tree]:
    return [*_variants(path, nodes), (*range(1, nodes - 1), nodes - 2)]


def wide_trees(nodes: int) -> list[Tree]:
    return [*_variants(star, nodes)]


def bushy_trees(nodes: int) -> list[Tree]:
    """Neither deep nor wide."""
    return [*_variants(binary, nodes), _pairs_depth_first(nodes)]


def _variants(shape: Shape, nodes: int) -> Iterator[Tree]:
    """The shape; the shape on half of the nodes, with a leaf on each; and with one leaf moved."""
    yield tuple(shape(nodes, Random(0)))
    leafy = (*shape((nodes + 1) // 2, Random(0)), *range(1, nodes // 2 + 1))
    yield from (leafy, (*leafy[:-1], 1))


def _pairs_depth_first(nodes: int) -> Tree:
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


def resized(case: Case, parents: Tree) -> Case:
    """Another tree, with cuts that are enough for it just if the case's are enough for its own."""
    needed = threshold(len(parents) + 1)
    if case.cuts >= threshold(case.nodes):
        return Case(parents, min(needed + case.cuts - threshold(case.nodes), MAX_K))
    return Case(parents, max(0, min(case.cuts, needed - 1)))


def depth_of(case: Case) -> int:
    """The most edges between node 1 and another."""
    depths = [0, 0]
    for parent in case.parents:
        depths.append(depths[parent] + 1)
    return max(depths)


def degree_of(case: Case) -> int:
    """The most neighbours that a node has."""
    return max(map(len, neighbours(case.parents)))
