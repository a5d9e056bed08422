"""A caller's edges, between any labels, as a numbered forest."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import compress, count
from operator import ne

from gameia.game.checks import refuse_graph, require_list
from gameia.game.errors import InvalidDataError
from gameia.game.forest import Forest
from gameia.game.move import Edge, Node


def forest_of(edges: Iterable[Edge], nodes: Iterable[Node] | None) -> Forest:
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
    return Forest(parents, tuple(map(labels.__getitem__, order)))


def _places(edges: Iterable[Edge], nodes: Iterable[Node] | None) -> tuple[list[Node], array[int]]:
    """The labels, and the ends of all edges as places in that list."""
    refuse_graph(edges, "edges")
    require_list(edges, "edges")
    edges = list(edges)
    for kind in set(map(type, edges)):
        if issubclass(kind, (str, bytes, Mapping)):  # each could be split in two, and is no edge
            raise InvalidDataError(f"an edge is of type {kind.__name__}; expected a pair of nodes")
    if nodes is not None and not isinstance(nodes, Mapping):  # whose keys are nodes
        require_list(nodes, "nodes")
    places: defaultdict[Node, int] = defaultdict(count().__next__)
    try:
        listed = len({places[node] for node in (() if nodes is None else nodes)})
        ends = array("I", [places[node] for u, v in edges for node in (u, v)])
        labels = list(places)
        missing = list(compress(labels, map(ne, labels, labels))) + [None] * (None in places)
    except (TypeError, ValueError) as error:
        raise InvalidDataError(f"expected hashable nodes, and pairs as edges: {error}") from None
    if missing:
        raise InvalidDataError(f"found the missing value {missing[0]!r}; expected a node")
    if nodes is not None and len(labels) > listed:
        raise InvalidDataError(f"an edge has the unknown node {labels[listed]!r}")
    if not labels:
        raise InvalidDataError("there are no nodes")
    return labels, ends
