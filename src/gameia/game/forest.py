"""The board: a forest whose nodes have the caller's labels outside, and numbers inside."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from operator import index

from gameia.game.checks import bad_parent_in, parent_buffer
from gameia.game.errors import InvalidDataError
from gameia.game.move import Edge, Node


class Forest:
    """Nodes are numbered from 1, parents before children. The number 0 stands for no node.

    `parents[v]` is the parent of node v, or 0 for a root, and `labels[v - 1]` is its label.
    An edge is known by the number of its child.
    """

    def __init__(self, parents: array[int], labels: Sequence[Node] | None = None) -> None:
        self.parents = parents
        self.numbers = range(1, len(parents))
        self.labels: Sequence[Node] = self.numbers if labels is None else labels

    @classmethod
    def from_parents(cls, parents: Iterable[int]) -> Forest:
        """The tree in which nodes 2 to N have these parents."""
        buffer = parent_buffer(parents)
        for node, parent in enumerate(buffer, 2):
            if not 0 < parent < node:
                raise bad_parent_in(buffer, node)
        return cls(array("I", [0, 0]) + array("I", buffer))

    @classmethod
    def from_edges(cls, edges: Iterable[Edge], nodes: Iterable[Node] | None) -> Forest:
        """Number a forest breadth first. Each tree's root is the first of its nodes to be named."""
        labels, ends = _places(edges, nodes)
        # Edge i has the ends 2i and 2i + 1, and the ends at a node form a linked list. A list for
        # each node would keep the garbage collector busy for longer than all the rest takes.
        first, following = array("i", [-1]) * len(labels), array("i", [-1]) * len(ends)
        for end, node in zip(reversed(range(len(ends))), reversed(ends), strict=True):
            following[end], first[node] = first[node], end

        numbers, parents, order = array("I", [0]) * len(labels), array("I", [0]), array("I")
        roots = (node for node, number in enumerate(numbers) if not number)
        for number in range(1, len(labels) + 1):
            if number > len(order):
                order.append(next(roots))
                parents.append(0)
                numbers[order[-1]] = number
            end = first[order[number - 1]]
            while end >= 0:
                other = ends[end ^ 1]
                if not numbers[other]:
                    order.append(other)
                    parents.append(number)
                    numbers[other] = len(order)
                elif numbers[other] != parents[number]:
                    cause = "is repeated" if parents[numbers[other]] == number else "closes a cycle"
                    raise InvalidDataError(f"the edge {labels[ends[end]], labels[other]} {cause}")
                end = following[end]
        return cls(parents, tuple(map(labels.__getitem__, order)))

    def __len__(self) -> int:
        return len(self.numbers)

    def label(self, number: int) -> Node:
        return self.labels[number - 1]

    def edge(self, child: int) -> Edge:
        """The labels of a node's parent and of the node."""
        return self.labels[self.parents[child] - 1], self.labels[child - 1]

    def number(self, label: Node) -> int:
        """The number of the node with this label, or 0 if there is none."""
        try:
            if self.labels is not self.numbers:
                return self._numbers_by_label.get(label, 0)
            number = index(label)  # type: ignore[arg-type]
        except TypeError:
            return 0
        return number if number in self.numbers else 0

    def children(self, number: int) -> Iterator[int]:
        """The children of a node, in order. Those of 0 are the roots."""
        first, following = self._siblings
        child = first[number]
        while child:
            yield child
            child = following[child]

    def sizes(self) -> list[int]:
        """The number of nodes in each node's subtree."""
        sizes = [1] * len(self.parents)
        for node in reversed(self.numbers):
            sizes[self.parents[node]] += sizes[node]
        return sizes

    @cached_property
    def _numbers_by_label(self) -> dict[Node, int]:
        return dict(zip(self.labels, self.numbers, strict=True))

    @cached_property
    def _siblings(self) -> tuple[array[int], array[int]]:
        """Each node's first child, and its next sibling."""
        first = array("I", [0]) * len(self.parents)
        following = first[:]
        for node, parent in zip(reversed(self.numbers), reversed(self.parents), strict=False):
            following[node] = first[parent]
            first[parent] = node
        return first, following


def _places(edges: Iterable[Edge], nodes: Iterable[Node] | None) -> tuple[list[Node], array[int]]:
    """The labels, and the ends of all edges as places in that list."""
    places: defaultdict[Node, int] = defaultdict(count().__next__)
    try:
        listed = len({places[node] for node in (() if nodes is None else nodes)})
        ends = array("I", [places[node] for u, v in edges for node in (u, v)])
    except (TypeError, ValueError) as error:
        raise InvalidDataError(f"expected hashable nodes, and pairs as edges: {error}") from None
    labels = list(places)
    if nodes is not None and len(labels) > listed:
        raise InvalidDataError(f"an edge has the unknown node {labels[listed]!r}")
    if not labels:
        raise InvalidDataError("there are no nodes")
    return labels, ends
