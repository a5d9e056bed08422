"""What painting each node would leave, for all nodes at once, in a few linear passes.

F is the forest of unpainted nodes. The *branches* of a node are the trees that its removal leaves
behind its edges. When Bob paints v he cuts off its even branches, and lets the first node of each
odd branch turn black. What is left has a perfect matching exactly when v has no *flaw*, which is

- another node of v's tree with two odd branches that lead away from v, or
- another tree of F with no perfect matching.

Moving v along an edge changes the view from that edge's two ends alone, so one pass down the tree
counts every node's flaws. Cython compiles this file. Checked against a search of the literal rules.
"""

from __future__ import annotations

from array import array
from typing import Any

import cython
from cython import Py_ssize_t as Index

from gameia.game import position

Colours: Any = cython.typedef(cython.const[cython.uchar][::1])
Flags: Any = cython.typedef(cython.uchar[::1])
Nodes: Any = cython.typedef(cython.uint[::1])
Counts: Any = cython.typedef(cython.sint[::1])

UNPAINTED = cython.declare(cython.int, position.UNPAINTED)
WHITE = cython.declare(cython.int, position.WHITE)


class Branches:
    """Facts about a position, as arrays by node number."""

    def __init__(self, links: array[int], colours: bytes, cuts: int) -> None:
        def counts() -> array[int]:
            return array("i", [0]) * len(links)

        self.up = array("I", [0]) * len(links)  # the parent in F
        self.degree = counts()  # unpainted neighbours, of a painted node too
        self.whites_near = counts()
        self.odd_children = counts()  # in F, children whose subtrees are odd
        self.odd_above = bytearray(len(links))  # is the branch through the parent odd?
        self.flaws = counts()
        self.cost = counts()  # without flaws: the cuts Bob needs, now and later, if he paints it
        self.leaves_near = counts()
        self.secures = bytearray(len(links))  # would Alice's painting it make a white node safe?
        self.wins_for_bob = bytearray(len(links))
        self.answer = counts()  # a neighbour with which Bob would refute Alice's painting it
        self.wins_for_alice = bytearray(len(links))

        self.size, self.whites = colours.count(UNPAINTED), colours.count(WHITE)
        self.edges = _link(self, links, colours)
        self.unmatched = _gather(self, colours)  # trees of F with no perfect matching
        _spread(self, colours)
        _price(self, colours, min(cuts, len(links)))
        _refute(self, colours)
        _find_threats(self, links, colours)

    def is_odd(self, node: int, first: int) -> bool:
        """Is the branch of `node` that starts at its neighbour `first` odd?"""
        if self.up[first] == node:
            return self.odd_children[first] % 2 == 0
        return bool(self.odd_above[node])


def _link(facts: Branches, links: Nodes, colours: Colours) -> int:
    """Find F and each node's neighbours in it. Returns the number of its edges."""
    up: Nodes = facts.up
    degree: Counts = facts.degree
    whites_near: Counts = facts.whites_near
    edges: Index = 0
    node: Index
    for node in range(1, len(links)):
        parent: Index = links[node]
        degree[node] += colours[parent] == UNPAINTED
        degree[parent] += colours[node] == UNPAINTED
        whites_near[node] += colours[parent] == WHITE
        whites_near[parent] += colours[node] == WHITE
        if colours[node] == UNPAINTED and colours[parent] == UNPAINTED:
            up[node] = parent
            edges += 1
    return edges


def _gather(facts: Branches, colours: Colours) -> int:
    """Leaves first, count odd children and the flaws below. Returns the unmatched trees."""
    up: Nodes = facts.up
    odd_children: Counts = facts.odd_children
    flaws: Counts = facts.flaws
    unmatched: Index = 0
    node: Index
    for node in range(len(up) - 1, 0, -1):
        if up[node]:
            odd_children[up[node]] += odd_children[node] % 2 == 0
            flaws[up[node]] += flaws[node] + (odd_children[node] >= 2)
        elif colours[node] == UNPAINTED and (flaws[node] or odd_children[node] != 1):
            unmatched += 1
            flaws[node] -= 1  # `_spread` adds all unmatched trees, and its own is no flaw
    return unmatched


def _spread(facts: Branches, colours: Colours) -> None:
    """Roots first, turn the flaws below each node into those in all directions."""
    up: Nodes = facts.up
    odd_children: Counts = facts.odd_children
    odd_above: Flags = facts.odd_above
    flaws: Counts = facts.flaws
    unmatched: Index = facts.unmatched
    node: Index
    for node in range(1, len(up)):
        parent: Index = up[node]
        if parent:
            odd: Index = odd_children[node] % 2 == 0
            leading_away: Index = odd_children[parent] + odd_above[parent] - odd
            odd_above[node] = leading_away % 2 == 0
            flaws[node] = flaws[parent] - (odd_children[node] >= 2) + (leading_away >= 2)
        elif colours[node] == UNPAINTED:
            flaws[node] += unmatched


def _price(facts: Branches, colours: Colours, cuts: Index) -> None:
    """Find the cost of each node, and so the nodes that would win for Bob.

    Every edge of F must be cut, unless it touches one of the m first nodes that turn black or
    holds one of the (|F| - 1 - m) / 2 pairs that are left.
    """
    up: Nodes = facts.up
    degree: Counts = facts.degree
    odd_children: Counts = facts.odd_children
    odd_above: Flags = facts.odd_above
    whites_near: Counts = facts.whites_near
    flaws: Counts = facts.flaws
    cost: Counts = facts.cost
    wins: Flags = facts.wins_for_bob
    size: Index = facts.size
    edges: Index = facts.edges
    whites: Index = facts.whites
    node: Index
    for node in range(len(up) - 1, 0, -1):
        if odd_above[node]:
            cost[node] -= degree[up[node]]
        if up[node] and odd_children[node] % 2 == 0:
            cost[up[node]] -= degree[node]
        if colours[node] == UNPAINTED:
            cost[node] += edges - (size - 1 - odd_children[node] - odd_above[node]) // 2
            wins[node] = whites_near[node] == whites and flaws[node] == 0 and cost[node] <= cuts


def _refute(facts: Branches, colours: Colours) -> None:
    """Find the nodes that would win for Alice.

    Bob must answer her node with a neighbour. That leaves just what the neighbour would have left
    on his own turn with her node first in an odd branch: so she loses by those first nodes alone.
    """
    up: Nodes = facts.up
    odd_children: Counts = facts.odd_children
    odd_above: Flags = facts.odd_above
    wins_for_bob: Flags = facts.wins_for_bob
    answer: Counts = facts.answer
    wins: Flags = facts.wins_for_alice
    node: Index
    for node in range(len(up) - 1, 0, -1):
        if wins_for_bob[node] and odd_above[node]:
            answer[up[node]] = node
        if wins_for_bob[up[node]] and odd_children[node] % 2 == 0:
            answer[node] = up[node]
        wins[node] = colours[node] == UNPAINTED and not answer[node]


def _find_threats(facts: Branches, links: Nodes, colours: Colours) -> None:
    """Find the neighbours that are each node's alone: they have no other unpainted neighbour."""
    degree: Counts = facts.degree
    leaves_near: Counts = facts.leaves_near
    secures: Flags = facts.secures
    node: Index
    for node in range(1, len(links)):
        parent: Index = links[node]
        secures[node] = degree[node] == 0
        if degree[node] == 1:
            leaves_near[parent] += colours[node] == UNPAINTED
            secures[parent] |= colours[node] == WHITE
        if degree[parent] == 1:
            leaves_near[node] += colours[parent] == UNPAINTED
            secures[node] |= colours[parent] == WHITE
