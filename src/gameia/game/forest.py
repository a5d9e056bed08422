"""The board: a forest whose nodes have the caller's labels outside, and numbers inside."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import compress
from operator import index

from gameia.game.checks import is_truth_value
from gameia.game.move import Edge, Node
from gameia.game.parents import bad_parent_in, parent_buffer


def frozen(numbers: array[int]) -> memoryview:
    """An array that nobody else holds, made read-only."""
    return memoryview(numbers).toreadonly()


def thawed(numbers: memoryview) -> array[int]:
    """A copy that can be changed."""
    copy = array("I")
    copy.frombytes(numbers.cast("B"))
    return copy


class Forest:
    """Nodes are numbered from 1, parents before children. The number 0 stands for no node.

    `parents[v]` is the parent of node v, or 0 for a root, and `labels[v - 1]` is its label.
    An edge is known by the number of its child.
    """

    def __init__(self, parents: array[int], labels: tuple[Node, ...] | None = None) -> None:
        self.parents = frozen(parents)
        self.numbers = range(1, len(parents))
        self.labels: range | tuple[Node, ...] = self.numbers if labels is None else labels

    @classmethod
    def from_parents(cls, parents: Iterable[int]) -> Forest:
        """The tree in which nodes 2 to N have these parents."""
        buffer = parent_buffer(parents)
        for node, parent in enumerate(buffer, 2):
            if not 0 < parent < node:
                raise bad_parent_in(buffer, node)
        return cls(array("I", [0, 0]) + array("I", buffer))

    def __len__(self) -> int:
        return len(self.numbers)

    def label(self, number: int) -> Node:
        return self.labels[number - 1]

    def edge(self, child: int) -> Edge:
        """The labels of a node's parent and of the node."""
        return self.labels[self.parents[child] - 1], self.labels[child - 1]

    def labels_of(self, numbers: Iterable[int]) -> tuple[Node, ...]:
        if self.labels is self.numbers:
            return tuple(numbers)
        return tuple(map(self._labels_by_number.__getitem__, numbers))

    def edges(self, chosen: Iterable[int]) -> Iterator[Edge]:
        """The edges above the nodes whose entry, by number, is not 0."""
        children = list(compress(range(len(self.parents)), chosen))
        parents = self.labels_of(map(self.parents.__getitem__, children))
        return zip(parents, self.labels_of(children), strict=True)

    def child_of(self, edge: Edge) -> int:
        """The number by which an edge of this forest is known."""
        return max(map(self.number, edge))

    def number(self, label: Node) -> int:
        """The number of the node with this label, or 0 if there is none."""
        if type(label) is int and self.labels is self.numbers:
            return label if 0 < label < len(self.parents) else 0
        try:
            if self.labels is not self.numbers:
                number = self._numbers_by_label.get(label, 0)
            elif (number := index(label)) not in self.numbers:  # type: ignore[arg-type]
                return 0
        except TypeError:
            return 0
        mistaken = number and is_truth_value(label) and not is_truth_value(self.label(number))
        return 0 if mistaken else number

    def neighbours(self, number: int, links: memoryview) -> Iterator[int]:
        """The nodes next to this one, by the edges that are not 0 in `links`."""
        if links[number]:
            yield links[number]
        yield from (child for child in self.children(number) if links[child])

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

    def __reduce__(self) -> tuple[object, ...]:
        labels = None if self.labels is self.numbers else self.labels
        return Forest, (thawed(self.parents), labels)

    @cached_property
    def _labels_by_number(self) -> tuple[Node, ...]:
        return None, *self.labels

    @cached_property
    def _numbers_by_label(self) -> dict[Node, int]:
        return dict(zip(self.labels, self.numbers, strict=True))

    @cached_property
    def _siblings(self) -> tuple[array[int], array[int]]:
        """Each node's first child, and its next sibling."""
        first = array("I", [0]) * len(self.parents)
        following = first[:]
        for node, parent in zip(reversed(self.numbers), self.parents[::-1], strict=False):
            following[node] = first[parent]
            first[parent] = node
        return first, following
