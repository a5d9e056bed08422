"""An exhaustive search of the game. It knows the rules, and nothing of matchings.

Sets of nodes are bit masks. Four shortcuts are taken, and each follows from the rules alone:

1. An edge does nothing until Bob paints one of its ends, and Alice's moves do not depend on edges.
   So a cut can wait for that move. After it that end is black for good, and an edge acts only when
   an unpainted end is painted: from the other end it could only blacken what is black already.
   So a cut edge never matters again, and no position needs to remember one.
2. White nodes change no one's choices, and only Alice gains by them. So Bob spares none.
3. Only the painting of a neighbour blackens a white node. One with no unpainted neighbour is
   *safe*, and Alice has won; so she has, too, if she can make one safe with her next move.
4. Bob need not spend his cuts, so with more he wins whatever he wins with fewer.

Cython compiles this file. Checked against a search with no shortcut, on all small positions, and on
graphs with cycles, where the theorem does not hold.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import cython

Mask: Any = cython.typedef(cython.uint)

MOST_NODES = 30
MOST_CUTS = MOST_NODES * MOST_NODES // 2  # more than any graph has edges
LOST = cython.declare(cython.int, MOST_CUTS + 1)  # more cuts than any search is given


@cython.final
@cython.cclass
class Search:
    """Searches one graph, whose nodes are 0 to `size` - 1, and remembers what it has proved."""

    _size: cython.int
    _near = cython.declare(cython.uint[32])  # each node's neighbours
    _enough: dict[int, int]  # by position with Alice to move: the fewest cuts known to win
    _too_few: dict[int, int]  # and the most that are known to lose

    def __init__(self, size: int, edges: Iterable[tuple[int, int]]) -> None:
        if not 0 <= size <= MOST_NODES:
            raise ValueError(f"a mask holds {MOST_NODES} nodes at most")
        near = [0] * 32
        for u, v in edges:
            if not (0 <= u < size and 0 <= v < size and u != v):
                raise ValueError(f"the edge {u, v} does not join two of the nodes")
            near[u] |= 1 << v
            near[v] |= 1 << u
        self._size, self._near = size, near
        self._enough, self._too_few = {}, {}

    def bob_wins(
        self, unpainted: Mask, white: Mask, cuts: int, his_turn: bool, only: Mask = 0
    ) -> bool:
        """Does Bob win this position? On his turn, he can be held to painting one of `only`."""
        if cuts < 0 or unpainted & white or (unpainted | white) >> self._size:
            raise ValueError("expected two separate sets of the nodes, and 0 cuts or more")
        held: cython.int = min(cuts, MOST_CUTS)  # so that LOST is more than he holds
        if his_turn:
            return self._bob_to_move(unpainted, white, held, only & unpainted or unpainted) != LOST
        return self._alice_to_move(unpainted, white, held) != LOST

    def cuts_needed(self) -> int | None:
        """The fewest cuts with which Bob wins the opening; None if he never does."""
        everything: Mask = (1 << self._size) - 1
        needed, cuts = None, MOST_CUTS
        while cuts >= 0 and (spent := self._alice_to_move(everything, 0, cuts)) != LOST:
            needed, cuts = spent, spent - 1
        return needed

    @cython.cfunc
    def _alice_to_move(self, unpainted: Mask, white: Mask, cuts: cython.int) -> cython.int:
        """The most cuts that some winning strategy of Bob's spends, or LOST if he has none."""
        leaves: Mask = 0
        node: cython.int
        for node in range(self._size):
            if (unpainted | white) >> node & 1:
                near: Mask = self._near[node] & unpainted
                if not near or (white >> node & 1 and not near & (near - 1)):
                    return LOST  # shortcut 3
                if not near & (near - 1):
                    leaves |= 1 << node
        if not unpainted:
            return 0

        wide: cython.ulonglong = white
        key = wide << 32 | unpainted
        most: cython.int = self._enough.get(key, LOST)
        if most <= cuts:
            return most
        if cuts <= self._too_few.get(key, -1):
            return LOST
        most = 0
        urgency: cython.int
        for urgency in range(4):
            for node in range(self._size):
                if unpainted >> node & 1 and self._urgency(node, leaves) == urgency:
                    rest: Mask = unpainted ^ 1 << node
                    most = max(most, self._bob_to_move(rest, white | 1 << node, cuts, rest))
                    if most == LOST:
                        self._too_few[key] = cuts
                        return LOST
        self._enough[key] = most
        return most

    @cython.cfunc
    def _bob_to_move(
        self, unpainted: Mask, white: Mask, cuts: cython.int, choices: Mask
    ) -> cython.int:
        """The same on his turn: he paints a node, and spares some of its neighbours by cuts."""
        if not unpainted:
            return LOST if white else 0
        leaving_white: cython.int
        node: cython.int
        for leaving_white in range(2):  # first the nodes that blacken every white one
            for node in range(self._size):
                still_white: Mask = white & ~self._near[node]
                if not choices >> node & 1 or (still_white != 0) != leaving_white:
                    continue
                reached: Mask = self._near[node] & unpainted
                rest: Mask = unpainted ^ reached ^ 1 << node
                spared: Mask = reached
                while True:  # through every subset of `reached`
                    now: cython.int = _count(spared)
                    if now <= cuts:
                        later: cython.int = self._alice_to_move(
                            rest | spared, still_white, cuts - now
                        )
                        if later != LOST:
                            return now + later
                    if not spared:
                        break
                    spared = (spared - 1) & reached
        return LOST

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _urgency(self, node: cython.int, leaves: Mask) -> cython.int:
        """The order of Alice's moves: beside two leaves, beside one, a leaf, and the rest."""
        beside: Mask = self._near[node] & leaves
        if beside:
            return 0 if beside & (beside - 1) else 1
        return 2 if leaves >> node & 1 else 3


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _count(nodes: Mask) -> cython.int:
    count: cython.int = 0
    while nodes:
        nodes &= nodes - 1
        count += 1
    return count
