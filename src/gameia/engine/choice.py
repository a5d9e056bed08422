"""Which move to make. Of the moves that are equally good, the engine takes the one that teaches.

A *threat* is a way for Alice to have a safe node after her next move: an unpainted node with no
unpainted neighbour, or a white node with one at most. Cython compiles this file.
"""

from __future__ import annotations

from array import array
from typing import Any

import cython
from cython import Py_ssize_t as Index

from gameia.engine.branches import Branches, check_links
from gameia.engine.line import forced_line
from gameia.game import state

Colours: Any = cython.typedef(cython.const[cython.uchar][::1])
Flags: Any = cython.typedef(cython.uchar[::1])
Links: Any = cython.typedef(cython.const[cython.uint][::1])
Counts: Any = cython.typedef(cython.sint[::1])

UNPAINTED = cython.declare(cython.int, state.UNPAINTED)
WHITE = cython.declare(cython.int, state.WHITE)


@cython.final
@cython.cclass
class Chooser:
    """Chooses in one unfinished position."""

    facts: Any
    position: Any
    links: Links
    colours: Colours
    degree: Counts
    leaves_near: Counts  # unpainted neighbours that have no other
    weak_near: Counts  # white neighbours that have no other unpainted one
    frail_near: Counts  # and those that have just one other

    def __init__(self, facts: Branches, position: state.State) -> None:
        facts.check()
        check_links(position.links, position.colours, facts.up)
        self.facts, self.position = facts, position
        self.links, self.colours, self.degree = position.links, position.colours, facts.degree
        zeros = array("i", [0]) * len(self.links)
        self.leaves_near, self.weak_near, self.frail_near = zeros[:], zeros[:], zeros
        node: Index
        for node in range(1, len(self.links)):
            self._meet(node, self.links[node])
            self._meet(self.links[node], node)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _meet(self, node: Index, other: Index) -> cython.void:
        white: cython.bint = self.colours[other] == WHITE
        self.leaves_near[node] += self.colours[other] == UNPAINTED and self.degree[other] == 1
        self.weak_near[node] += white and self.degree[other] == 1
        self.frail_near[node] += white and self.degree[other] == 2

    def for_alice(self) -> int:
        """Make a node safe if one move can. Otherwise follow the theorem's own strategy."""
        node: Index
        for node in range(1, len(self.links)):
            if self.colours[node] == UNPAINTED and (self.weak_near[node] or not self.degree[node]):
                return node
        if self.facts.unmatched:
            return forced_line(self.facts.up, self.position.colours)[0]
        return self._beside_leaves() if self.facts.whites else self._dearest_leaf()

    @cython.cfunc
    def _beside_leaves(self) -> Index:
        """A node is white. She keeps Bob busy with forced answers, by nodes that win."""
        wins: Flags = self.facts.wins_for_alice
        found: Index = 0
        node: Index
        for node in range(1, len(self.links)):
            if wins[node] and (not found or self.leaves_near[node] > self.leaves_near[found]):
                found = node
        return found

    @cython.cfunc
    def _dearest_leaf(self) -> Index:
        """F is all pairs. Paint the leaf whose partner costs Bob the most cuts.

        If he is short of cuts, this makes him spend them. If he is not, it hands him none: any
        other node would take edges with it that he would have had to cut.
        """
        up: Links = self.facts.up
        found: Index = 0
        most: Index = 0
        node: Index
        for node in range(1, len(up)):
            parent: Index = up[node]
            if parent and self.degree[parent] == 1 and self.degree[node] > most:
                found, most = parent, self.degree[node]
            if parent and self.degree[node] == 1 and self.degree[parent] > most:
                found, most = node, self.degree[parent]
        return found

    def for_a_winning_bob(self) -> int:
        """The node that takes the fewest cuts."""
        wins: Flags = self.facts.wins_for_bob
        cost: Counts = self.facts.cost
        least: Index = self.facts.least_cost
        node: Index
        for node in range(1, len(self.links)):
            if wins[node] and cost[node] == least:
                return node
        raise ValueError("Bob has no winning node")

    def for_a_losing_bob(self) -> tuple[int, list[int]]:
        """A node, and the neighbours to cut off so that no threat is left, if that can be done."""
        up: Links = self.facts.up
        whites_near: Counts = self.facts.whites_near
        flaws: Counts = self.facts.flaws
        cost: Counts = self.facts.cost
        cuts: Index = min(self.position.cuts, len(up))
        to_spare: Counts = array("i", [0]) * len(up)  # more than any cuts, if sparing cannot help
        threats: Index = 0
        node: Index
        for node in range(1, len(up)):
            threats += self.colours[node] == UNPAINTED and self.degree[node] == 0
            threats += self.colours[node] == WHITE and self.degree[node] <= 1
            if up[node]:
                self._weigh(to_spare, node, up[node])
                self._weigh(to_spare, up[node], node)

        found: Index = 0
        best: Any = ()
        for node in range(1, len(up)):
            if self.colours[node] == UNPAINTED:
                met: Index = self.weak_near[node] + (self.degree[node] == 0)
                if found and not met and whites_near[node] < whites_near[found]:
                    continue  # it cannot be better, so spare the comparison
                calm: cython.bint = met == threats and to_spare[node] <= cuts
                merit = calm and met > 0, met, whites_near[node], calm, -flaws[node], -cost[node]
                if merit > best:
                    found, best = node, merit
        if not best[3]:
            return found, []
        near = self.position.joined_to(found)
        return found, [other for other in near if self._must_stay(other, found)]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _weigh(self, to_spare: Counts, node: Index, other: Index) -> cython.void:
        if self._must_stay(other, node):
            hopeless: cython.bint = self.degree[other] == 1  # cut off, it would be a threat itself
            to_spare[node] = len(to_spare) + 1 if hopeless else to_spare[node] + 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _must_stay(self, other: Index, painted: Index) -> cython.bint:
        """Would a new threat arise if this neighbour of the painted node turned black?"""
        own_leaves: Index = self.leaves_near[other] - (self.degree[painted] == 1)
        stays: cython.bint = (
            self.colours[other] == UNPAINTED and own_leaves + self.frail_near[other] > 0
        )
        return stays
