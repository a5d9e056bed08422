# cython: boundscheck=True, wraparound=True
"""Trees on both sides of the theorem, built from the shapes. Cython compiles this file."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from random import Random

import cython

from gameia.cases.shapes import Shape, between, pick

Tree = tuple[int, ...]  # the parents of nodes 2 to N


def threshold(nodes: int) -> int:
    """The least K with which Bob wins a tree of this size that has a perfect matching."""
    return max(0, nodes // 2 - 1)


def every_tree(nodes: int) -> Iterator[Tree]:
    """All (N - 1)! parent arrays."""
    return product(*(range(1, node) for node in range(2, nodes + 1)))


def rooted_shape(parents: Sequence[int], root: int = 1) -> str:
    """The same for all numberings of a small tree that keep its root.

    >>> rooted_shape([1, 1, 2]), rooted_shape([1, 2, 1]), rooted_shape([1, 2, 3], root=2)
    ('((())())', '((())())', '((())())')
    """
    return _shape_below(root, 0, neighbours(parents))


@cython.cfunc
def _shape_below(node: cython.int, above: cython.int, near: list[list[int]]) -> str:
    below = [_shape_below(other, node, near) for other in near[node] if other != above]
    return f"({''.join(sorted(below))})"


def neighbours(parents: Iterable[int]) -> list[list[int]]:
    """By node."""
    near: list[list[int]] = [[], []]
    for node, parent in enumerate(parents, 2):
        near.append([parent])
        near[parent].append(node)
    return near


def paired(shape: Shape, nodes: int, rng: Random) -> Iterator[int]:
    """A tree with a perfect matching: the shape, with a pair in place of each node.

    Pair i is the nodes 2i - 1 and 2i. It hangs from either node of the pair above it.
    """
    draw, from_first = rng.random, pick([0, 0.5, 0.5, 1], rng)
    first = 1
    yield first
    for above in shape(nodes // 2, rng):
        first += 2
        yield 2 * above - (draw() < from_first)
        yield first


def near_miss(shape: Shape, nodes: int, rng: Random) -> Iterator[int]:
    """A paired tree and two more leaves: moving one onto the other would give a perfect matching.

    There is none as it is. The first leaf hangs from a node whose partner is its child, and the
    second is not below that child. So the node has three odd branches: its partner's and theirs.
    """
    node = 2 * between(1, nodes // 2 - 1, rng) - 1
    return chain(paired(shape, nodes - 2, rng), [node, between(1, node, rng)])


def three_odd_branches(shape: Shape, nodes: int, rng: Random) -> list[int]:
    """A tree that is matched but for one node, whose three odd branches can all be large."""
    one, two = sorted(between(0, nodes // 2 - 2, rng) for _ in range(2))
    parents: list[int] = []
    for pairs in one, two - one, nodes // 2 - 2 - two:
        parents.append(1)
        if pairs:  # a paired tree below the branch's first node, which is left over
            top = len(parents) + 1
            parents += [top, *(top + parent for parent in paired(shape, 2 * pairs, rng))]
    return parents


def renumbered(parents: Iterable[int], rng: Random) -> list[int]:
    """The same tree, often from another root; depth first, breadth first or in random order."""
    near = neighbours(parents)
    root = pick([1, between(1, len(near) - 1, rng)], rng)
    order, draw = pick(["depth", "breadth", "random", "random"], rng), rng.random
    numbers = [0] * len(near)
    numbers[root] = 1
    result, waiting = [], deque(near[root])
    node: cython.int
    number: cython.int
    for number in range(2, len(near)):
        if order == "random":
            waiting.rotate(int(draw() * len(waiting)))
        node = waiting.popleft() if order == "breadth" else waiting.pop()
        numbers[node] = number
        for other in near[node]:
            if numbers[other]:
                result.append(numbers[other])
            else:
                waiting.append(other)
    return result


def without(parents: Sequence[int], gone: Iterable[int]) -> Tree:
    """The tree less some nodes. Their children move up to the nearest node that stays."""
    removed = set(gone)
    stand_in, result = [0], []  # by old number: its new one, or its nearest remaining ancestor's
    for node, parent in enumerate([0, *parents], 1):
        if node in removed:
            stand_in.append(stand_in[parent])
        else:
            result.append(stand_in[parent] or 1)
            stand_in.append(len(result))
    return tuple(result[1:])
