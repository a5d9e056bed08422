"""Alice's forced line, where the unpainted nodes have no perfect matching.

If z is a leaf and Alice paints its neighbour y, Bob must paint z, or she does and it is safe. So
one *round* removes y and z. To win, she strips some node x of all its neighbours, and paints it.

    x - y - z - y' - z'        paint y', and Bob paints z'; now z is a leaf
                               paint y, and Bob paints z; now x is alone: paint it

Count in rounds. Stripping x of every neighbour but u takes strip(x, u), and removing its neighbour
y takes take(y, x):

    strip(x, u) = the sum of take(y, x) over the neighbours y of x, but u
    take(y, x)  = 1 + the least strip(z, y) over the neighbours z of y, but x

One pass up the tree and one down find both for every edge, in each direction. Cython compiles this
file. Checked against that recursion and against the literal rules, on all small positions.
"""

from __future__ import annotations

from array import array
from typing import Any

import cython
from cython import Py_ssize_t as Index

from gameia.engine.branches import check_links
from gameia.game import state

Colours: Any = cython.typedef(cython.const[cython.uchar][::1])
Nodes: Any = cython.typedef(cython.uint[::1])
Rounds: Any = cython.typedef(cython.longlong[::1])
Count: Any = cython.typedef(cython.longlong)

UNPAINTED = cython.declare(cython.int, state.UNPAINTED)


def forced_line(up: array[int], colours: bytes) -> list[int]:
    """The shortest line, Alice's nodes and Bob's in turn. It is empty if there is none.

    `up` holds each unpainted node's unpainted parent, or 0.
    """
    check_links(up, colours)
    rounds: _Rounds = _Rounds(up)
    rounds.count()
    return rounds.line_to(rounds.cheapest(colours))


@cython.final
@cython.internal
@cython.cclass
class _Rounds:
    """Only `forced_line` can call its passes, once it has checked the links."""

    never: Count  # more rounds than there can be
    up: Nodes
    bare: Rounds  # by x: strip(x, none), as far as it is known
    take_child: Rounds  # by y: take(y, its parent)
    best: Nodes  # by y: the neighbour z with the least strip(z, y),
    least: Rounds  # and that number,
    second: Nodes  # and the same for the next best
    second_least: Rounds

    def __init__(self, up: array[int]) -> None:
        size = self.never = len(up)
        self.up = up[:]
        self.bare, self.take_child = array("q", [0]) * size, array("q", [0]) * size
        self.best, self.second = array("I", [0]) * size, array("I", [0]) * size
        self.least, self.second_least = array("q", [size]) * size, array("q", [size]) * size

    @cython.cfunc
    def count(self) -> cython.void:
        node: Index
        parent: Index
        for node in range(len(self.up) - 1, 0, -1):
            self.take_child[node] = 1 + self.least[node]
            parent = self.up[node]
            if parent:
                self.bare[parent] += self.take_child[node]
                self._offer(parent, node, self.bare[node])
        for node in range(1, len(self.up)):
            parent = self.up[node]
            if parent:
                least: Count = self.least[parent]
                if self.best[parent] == node:
                    least = self.second_least[parent]
                self.bare[node] += 1 + least
                self._offer(node, parent, self.bare[parent] - self.take_child[node])

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _offer(self, y: Index, z: Index, rounds: Count) -> cython.void:
        """z is a neighbour of y that becomes its leaf in this many rounds."""
        if rounds <= self.least[y]:
            self.second[y], self.second_least[y] = self.best[y], self.least[y]
            self.best[y], self.least[y] = z, rounds
        elif rounds <= self.second_least[y]:
            self.second[y], self.second_least[y] = z, rounds

    @cython.cfunc
    def cheapest(self, colours: Colours) -> Index:
        """The unpainted node that is stripped in the fewest rounds, or 0 if none can be."""
        found: Index = 0
        fewest: Count = self.never - 1
        node: Index
        for node in range(1, len(self.up)):
            if colours[node] == UNPAINTED and self.bare[node] <= fewest:
                found, fewest = node, self.bare[node]
        return found

    @cython.cfunc
    def line_to(self, target: Index) -> list[int]:
        """The line is written backwards, since a round comes after those that prepare it."""
        if not target:
            return []
        first: Nodes = array("I", [0]) * len(self.up)  # each node's first child,
        following: Nodes = array("I", [0]) * len(self.up)  # and its next sibling
        node: Index
        for node in range(1, len(self.up)):
            following[node] = first[self.up[node]]
            first[self.up[node]] = node
        line = [0, target]  # pairs of a neighbour that stays and the node that is stripped
        at: Index = 0
        while at < len(line):
            stays: Index = line[at]
            x: Index = line[at + 1]
            at += 2
            y: Index = self.up[x] or first[x]
            while y:
                if y != stays:
                    line.append(y)
                    line.append(self.second[y] if self.best[y] == x else self.best[y])
                y = first[x] if y == self.up[x] else following[y]
        line[::2], line[1::2] = line[1::2], line[::2]
        line.reverse()
        del line[len(line) - 2]  # the target's 0
        return line
