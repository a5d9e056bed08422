"""Follow the judge format through numbers that arrive a piece at a time.

    piece    ... 5 6 | 4 1 1 2 3 | 2 0 1 | 9 4 1 1 ...
             collect   whole       whole   collect

Most cases lie wholly in one piece. Those are only marked out, by a hop from each header to the
next, and decided where they lie. Any other case is collected number by number: one that spans
pieces, one that the caller wants to see, and an invalid one, which stops at its first fault.
"""

from __future__ import annotations

import cython
from cython import Py_ssize_t as Index

from gameia.kernel.theorem import Decider, decide
from gameia.system.machine import reserve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Word: Any = cython.typedef(cython.ulonglong)
Nodes: Any = cython.typedef(cython.uint[::1])
Numbers: Any = cython.typedef(cython.const[cython.uint][::1])
Words: Any = cython.typedef(cython.const[cython.ulonglong][::1])

# What the next number of the input stands for.
CASES = cython.declare(cython.int, 0)
NODES = cython.declare(cython.int, 1)
CUTS = cython.declare(cython.int, 2)
PARENT = cython.declare(cython.int, 3)
NOTHING = cython.declare(cython.int, 4)

HUGE = cython.declare(cython.const[cython.uint], 0x80000000)  # as in `scan`
GROWTH = 8  # a case's buffer reserves at most this many times what has arrived
MOST = (1 << 31) - 1  # nodes of a case, and numbers of a piece


@cython.final
@cython.cclass
class Follower:
    """Takes one input, whose T, N and K must lie in the three ranges."""

    expecting = cython.declare(cython.int, visibility="readonly")
    cases = cython.declare(Word, visibility="readonly")  # T
    done = cython.declare(Word, visibility="readonly")  # how many cases are complete
    nodes = cython.declare(Index, visibility="readonly")  # N of the case that is being collected
    cuts = cython.declare(Word, visibility="readonly")  # its K
    held = cython.declare(Index, visibility="readonly")  # how many of its parents are collected
    at = cython.declare(Index, visibility="readonly")  # the piece's next number
    winners = cython.declare(bytearray, visibility="readonly")  # 1 for Bob, 0 for Alice

    _least = cython.declare(cython.ulonglong[3])  # the limits on CASES, NODES and CUTS
    _most = cython.declare(cython.ulonglong[3])
    _numbers: Numbers  # the piece
    _huge: Words  # and the values of its huge numbers
    _starts: Nodes  # of its whole cases
    _parents: Nodes  # of the case that is being collected
    _decider: Any

    def __init__(self, cases: range, nodes: range, cuts: range) -> None:
        if not 1 <= nodes[0] <= nodes[len(nodes) - 1] <= MOST:
            raise ValueError(f"N must lie between 1 and {MOST}")
        self._least = [cases.start, nodes.start, cuts.start]
        self._most = [cases.stop - 1, nodes.stop - 1, cuts.stop - 1]
        self.expecting = CASES
        self.cases = self.done = self.nodes = self.cuts = self.held = self.at = 0
        self.winners = bytearray()
        self._numbers, self._huge = reserve(4).cast("I")[:0], reserve(8).cast("Q")[:0]
        self._starts, self._parents = reserve(4).cast("I"), reserve(4).cast("I")
        self._decider = Decider()

    @property
    def finished(self) -> bool:
        """Are all T cases complete?"""
        return self.expecting == NOTHING

    def parents(self) -> memoryview:
        """The parents of the case that `advance` paused after. Its next call overwrites them."""
        return memoryview(self._parents)[: self.held].toreadonly()

    def load(self, numbers: memoryview, huge: memoryview) -> None:
        """Go on to the scanner's next piece, with room for all that it can add."""
        if len(numbers) > MOST:
            raise ValueError(f"a piece holds {MOST} numbers at most")
        if len(self._starts) <= len(numbers) // 2:
            self._starts = reserve(4 * (len(numbers) + 1)).cast("I")
        needed = self.held + len(numbers)
        if needed > len(self._parents):
            # Step down from the size that N claims, so that the last and largest copy is small.
            room = self.nodes + 2 * len(numbers)
            while room > GROWTH * needed:
                room //= GROWTH
            parents = reserve(4 * max(room, needed)).cast("I")
            parents[: self.held] = self.parents()
            self._parents = parents
        self._numbers, self._huge = numbers, huge
        self.at = 0

    def advance(self, pause_after: Word) -> None:
        """Take the piece's numbers, up to the end of case `pause_after` or to an invalid one."""
        if self.expecting == CASES and self._allows(CASES, self.at):
            self.cases = self._take(NODES)
            self._record(bytearray())
        while self.expecting != NOTHING:
            if self.expecting == NODES:
                self._take_whole(pause_after - 1 if pause_after > self.done else self.cases)
            if not (self._take_header() and self._collect()):
                return
            self._record(bytearray([decide(self.parents(), self.cuts)[0]]))
            if self.done == pause_after:
                return

    @cython.cfunc
    def _record(self, winners: bytearray) -> cython.void:
        self.winners += winners
        self.done += len(winners)
        self.expecting = NODES if self.done < self.cases else NOTHING

    @cython.cfunc
    def _take_whole(self, last: Word) -> cython.void:
        """Decide the valid cases that come next and lie wholly in the piece, up to case `last`."""
        wanted: Word = min(last, self.cases) - self.done
        count: Word = 0
        at: Index = self.at
        while count < wanted and self._allows(NODES, at) and self._allows(CUTS, at + 1):
            end: Index = at + 1 + self._numbers[at]
            if end > len(self._numbers):
                break
            self._starts[count] = at
            count += 1
            at = end
        if count:
            self._starts[count] = at
            winners = self._decider.decide(self._numbers, self._starts[: count + 1])
            self.at = self._starts[len(winners)]
            self._record(winners)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _allows(self, meaning: cython.int, at: Index) -> cython.bint:
        """Is there a number at this place, and is it within the limits on T, N or K?"""
        return (
            at < len(self._numbers)
            and self._least[meaning] <= self._value(at) <= self._most[meaning]
        )

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _value(self, at: Index) -> Word:
        number: Word = self._numbers[at]
        if number >= HUGE and number - HUGE < len(self._huge):
            number = self._huge[number - HUGE]
        return number

    @cython.cfunc
    @cython.exceptval(check=False)
    def _take(self, then: cython.int) -> Word:
        self.expecting = then
        self.at += 1
        return self._value(self.at - 1)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _take_header(self) -> cython.bint:
        """Take what is still to come of `N K`, and say whether both are known."""
        if self.expecting == NODES and self._allows(NODES, self.at):
            self.nodes = self._take(CUTS)
        if self.expecting == CUTS and self._allows(CUTS, self.at):
            self.cuts = self._take(PARENT)
            self.held = 0
        return self.expecting == PARENT

    @cython.cfunc
    @cython.exceptval(check=False)
    def _collect(self) -> cython.bint:
        """Copy the case's parents up to the first invalid one, and say whether all are there."""
        count: Index = min(self.nodes - 1 - self.held, len(self._numbers) - self.at)
        with cython.nogil:
            count = _copy_valid(self._numbers, self.at, count, self._parents, self.held)
        self.at += count
        self.held += count
        return self.held == self.nodes - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _copy_valid(numbers: Numbers, at: Index, count: Index, parents: Nodes, held: Index) -> Index:
    """Copy them all, with no branch, and only look for the first invalid one if there is any."""
    invalid: cython.uint = 0
    most: cython.uint = held + 1
    index: Index
    for index in range(count):
        parent: cython.uint = numbers[at + index]
        parents[held + index] = parent
        invalid |= (parent == 0) | (parent > most)
        most += 1
    if invalid:
        for index in range(count):
            if not 1 <= numbers[at + index] <= held + index + 1:
                return index
    return count
