"""Numbers to verdicts: check each case, and find its perfect matching by parity.

Call a node *odd* if its subtree has an odd number of nodes. An odd node cannot be paired inside
its subtree, so a perfect matching must pair it with its parent; an even node must not be. Every
even node has an odd child, so at least half of the nodes are odd, and the matching exists exactly
when no more than half are.

Checked against NetworkX on every array up to 9 nodes.
"""

from __future__ import annotations

import cython
from cython import Py_ssize_t as Index

from gameia.system import reserve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


COMPILED: bool = cython.compiled

Word: Any = cython.typedef(cython.ulonglong)
Bytes: Any = cython.typedef(cython.uchar[::1])
Nodes: Any = cython.typedef(cython.uint[::1])
Numbers: Any = cython.typedef(cython.const[cython.ulonglong][::1])
NarrowNumbers: Any = cython.typedef(cython.const[cython.uint][::1])
Parents: Any = cython.fused_type(
    cython.const[cython.uint][::1], cython.const[cython.ulonglong][::1]
)
Marks: Any = cython.fused_type(cython.uchar[::1], cython.uint[::1])

# What the next number of the input stands for.
CASES = cython.declare(cython.int, 0)
NODES = cython.declare(cython.int, 1)
CUTS = cython.declare(cython.int, 2)
PARENT = cython.declare(cython.int, 3)
NOTHING = cython.declare(cython.int, 4)

GROWTH = 8  # a case's buffer reserves at most this many times what has arrived
LARGE = cython.declare(Index, 1 << 20)  # nodes whose marks no longer fit in a core's cache


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _may_be_parent(parent: Word, node: Word) -> cython.bint:
    valid: cython.bint = 1 <= parent < node
    return valid


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _count_odd(parents: Parents, at: Index, nodes: Index, even: Marks, keep: cython.bint) -> Index:
    """Count the odd nodes of a tree, or return -node for a node whose parent is invalid.

    Node v has its parent in `parents[at + v - 2]` and its mark in `even[v]`. Marks start at 0 and
    each odd child flips its parent's, so a mark is final when the pass comes down to it. Unless
    they are to be kept, they are 0 again afterwards, ready for the next case.
    """
    count: Index = 0
    node: Index
    for node in range(nodes, 1, -1):
        parent: Word = parents[at + node - 2]
        if not _may_be_parent(parent, node):
            return -node
        odd: cython.uint = even[node] ^ 1
        if not keep:
            even[node] = 0
        if nodes < LARGE or odd:  # a needless flip costs less than a branch, while it is in cache
            even[parent] ^= odd
            count += odd
    count += even[1] ^ 1
    if not keep:
        even[1] = 0
    return count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _bob_wins(nodes: Word, odd_nodes: Word, cuts: Word) -> cython.bint:
    """The theorem: a perfect matching, and a cut for each of the N/2 - 1 edges outside it."""
    matched: cython.bint = 2 * odd_nodes == nodes
    enough: cython.bint = cuts + 1 >= odd_nodes
    return matched & enough


def decide(parents: memoryview, cuts: Word, even: Bytes) -> int:
    """1 if Bob wins this case and 0 if Alice does; -node if that node's parent is invalid.

    `even` is N + 1 zeros, and is left with a 1 for each node whose subtree is even.
    """
    nodes: Index = len(parents) + 1
    odd_nodes: Index
    if parents.itemsize == 4:  # chosen here, because Cython's own dispatch would import NumPy
        narrow: NarrowNumbers = parents
        odd_nodes = _count_odd(narrow, 0, nodes, even, keep=True)
    else:
        wide: Numbers = parents
        odd_nodes = _count_odd(wide, 0, nodes, even, keep=True)
    return odd_nodes if odd_nodes < 0 else int(_bob_wins(nodes, odd_nodes, cuts))


@cython.final
@cython.cclass
class Matcher:
    """Follows the judge format through numbers that arrive a piece at a time."""

    expecting = cython.declare(cython.int, visibility="readonly")
    cases = cython.declare(Word, visibility="readonly")  # T
    done = cython.declare(Word, visibility="readonly")  # how many cases are complete
    nodes = cython.declare(Index, visibility="readonly")  # N of the current case
    cuts = cython.declare(Word, visibility="readonly")  # its K
    held = cython.declare(Index, visibility="readonly")  # how many of its parents are collected
    at = cython.declare(Index, visibility="readonly")  # the piece's next number
    verdicts = cython.declare(bytearray, visibility="readonly")  # 1 for Bob, 0 for Alice

    _least = cython.declare(cython.ulonglong[3])  # the limits on CASES, NODES and CUTS
    _most = cython.declare(cython.ulonglong[3])
    _numbers: Numbers  # the piece
    _marks: Nodes  # for a case that lies wholly in it; processors flip words faster than bytes
    _new_verdicts: Bytes
    _parents: Nodes  # a case that is collected across pieces
    _even: Bytes  # and its marks

    def __init__(self, limits: Any) -> None:
        self.expecting = CASES
        self.cases = self.done = self.nodes = self.cuts = self.held = self.at = 0
        self.verdicts = bytearray()
        self._least = [limits.cases.start, limits.nodes.start, limits.cuts.start]
        self._most = [limits.cases.stop - 1, limits.nodes.stop - 1, limits.cuts.stop - 1]
        self._marks = memoryview(bytearray(4)).cast("I")
        self._parents = memoryview(bytearray(4)).cast("I")
        self._even = bytearray(3)

    @property
    def finished(self) -> bool:
        """Are all T cases complete?"""
        return self.expecting == NOTHING

    def parents(self) -> memoryview:
        """The parents of the case that `advance` paused after. Its next call overwrites them."""
        return memoryview(self._parents)[: self.held]

    def load(self, numbers: memoryview) -> None:
        """Go on to the next piece, with room for all that it can add."""
        self.at = 0
        self._numbers = numbers
        if len(self._marks) < len(numbers) + 2:
            self._marks = reserve(8 * (len(numbers) + 1)).cast("I")
        self._new_verdicts = bytearray(len(numbers) // 2 + 1)
        needed = self.held + len(numbers)
        if needed > len(self._parents):
            # Step down from the size that N claims, so that the last and largest copy is small.
            room = self.nodes + 2 * len(numbers)
            while room > GROWTH * needed:
                room //= GROWTH
            parents = reserve(4 * max(room, needed)).cast("I")
            parents[: self.held] = self.parents()
            self._parents, self._even = parents, reserve(len(parents) + 2)

    def advance(self, pause_after: Word) -> None:
        """Take the piece's numbers, up to the end of case `pause_after` or to an invalid one."""
        done: Word = self.done
        with cython.nogil:
            if self.expecting == CASES and self._may_take():
                self.cases = self._take(NODES)
                if self.cases == 0:
                    self.expecting = NOTHING
            while self._take_header():
                pause: cython.bint = self.done + 1 == pause_after
                odd_nodes: Index = -1 if pause else self._match_in_place()
                if odd_nodes < 0:
                    if not self._collect():
                        break
                    odd_nodes = _count_odd(self._parents, 0, self.nodes, self._even, keep=False)
                self._new_verdicts[self.done - done] = _bob_wins(self.nodes, odd_nodes, self.cuts)
                self.done += 1
                self.expecting = NODES if self.done < self.cases else NOTHING
                if pause:
                    break
        self.verdicts += memoryview(self._new_verdicts)[: self.done - done]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _may_take(self) -> cython.bint:
        """Is there a next number, and is it within the limits on T, N or K?"""
        return (
            self.at < len(self._numbers)
            and self._least[self.expecting] <= self._numbers[self.at] <= self._most[self.expecting]
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _take(self, then: cython.int) -> Word:
        self.expecting = then
        self.at += 1
        return self._numbers[self.at - 1]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _take_header(self) -> cython.bint:
        """Take what is still to come of `N K`, and say whether both are known."""
        if self.expecting == NODES and self._may_take():
            self.nodes = self._take(CUTS)
        if self.expecting == CUTS and self._may_take():
            self.cuts = self._take(PARENT)
            self.held = 0
        return self.expecting == PARENT

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _match_in_place(self) -> Index:
        """Count the odd nodes of a valid case that lies wholly in the piece; else take nothing.

        An invalid one leaves marks behind, but `_collect` then stops at its first fault for good.
        """
        if self.held or self.at + self.nodes - 1 > len(self._numbers):
            return -1
        odd_nodes: Index = _count_odd(self._numbers, self.at, self.nodes, self._marks, keep=False)
        if odd_nodes >= 0:
            self.at += self.nodes - 1
        return odd_nodes

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _collect(self) -> cython.bint:
        """Copy the case's parents up to the first invalid one, and say whether all are there."""
        at: Index = self.at
        held: Index = self.held
        end: Index = min(self.nodes - 1, held + len(self._numbers) - at)
        while held < end and _may_be_parent(self._numbers[at], held + 2):
            self._parents[held] = self._numbers[at]
            at += 1
            held += 1
        self.at, self.held = at, held
        return held == self.nodes - 1


def spell(verdicts: Bytes) -> bytearray:
    """The judge's output: a line for each verdict."""
    lines = bytearray(6 * len(verdicts))
    out: Bytes = lines
    words: Bytes = bytearray(b"Alice\nBob\n..")
    at: Index = 0
    case: Index
    letter: Index
    for case in range(len(verdicts)):
        bob: Index = verdicts[case]
        for letter in range(6):  # always six: the next line overwrites the dots
            out[at + letter] = words[6 * bob + letter]
        at += 6 - 2 * bob
    return lines[:at]
