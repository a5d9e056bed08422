"""The one reader of the judge format. It drives the kernel, and knows where in the text it is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from gameia.format.limits import SOLVER, Limits
from gameia.format.text import pieces
from gameia.game.errors import InvalidDataError
from gameia.kernel.match import Matcher
from gameia.kernel.scan import Scanner, pad, unpad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gameia.format.case import Case

ALONE = 2  # pieces that are read before other threads are worth starting
HEAD = 4096  # bytes of the input that are kept, to tell a missing T


class Reader:
    """Reads one input, given as chunks of bytes. Bad input raises `InvalidDataError`."""

    def __init__(self, chunks: Iterable[bytes], name: str, limits: Limits = SOLVER) -> None:
        self._pieces = pieces(chunks)
        self._name = name
        self._limits = limits
        self._matcher = Matcher(limits)
        self._head = b""
        self._lines = 0  # line breaks before the current piece
        self._place = (0, b"", 0)  # of the last word looked at: those breaks, its piece, its offset

    def verdicts(self) -> bytearray:
        """Decide the whole input on all cores: 1 for each case that Bob wins, 0 for Alice's."""
        scanner = Scanner()
        for number, text in enumerate(self._pieces, 1):
            scanner.scan(text)
            self._take_all(scanner)
            if number == ALONE:
                from gameia.format.relay import relay

                relay(self._pieces, self._take_all)
        self._finish()
        return self._matcher.verdicts

    def verdicts_as_typed(self) -> Iterator[bytearray]:
        """Yield each verdict once its case is complete, and wait for nothing after the last."""
        scanner = Scanner()
        for text in self._pieces:
            scanner.scan(text)
            for _ in self._take(scanner, self._limits.cases):
                yield self._matcher.verdicts[-1:]
            if self._matcher.finished:
                return
        self._finish()

    def cases(self, only: int | None = None) -> list[Case]:
        """Check the whole input, and return all its cases or `only` one, counted from 1."""
        from array import array

        from gameia.format.case import Case

        scanner, matcher, cases = Scanner(), self._matcher, []
        wanted = self._limits.cases if only is None else range(only, only + 1)
        for text in self._pieces:
            scanner.scan(text)
            for _ in self._take(scanner, wanted):
                cases.append(Case(array("I", matcher.parents().tobytes()), matcher.cuts))
        self._finish()
        if only is not None and not cases:
            raise InvalidDataError(f"{self._name}: there is no case {only}; T is {matcher.cases}")
        return cases

    def _take_all(self, scanner: Scanner) -> None:
        for _ in self._take(scanner, range(0)):
            pass

    def _take(self, scanner: Scanner, wanted: range) -> Iterator[None]:
        """Feed a scanned piece to the matcher, pausing after each case whose number is wanted."""
        text, matcher = scanner.text, self._matcher
        if len(self._head) < HEAD:
            self._head += unpad(text)[:HEAD]
        stray = None if scanner.clean else re.search(rb"(?<!\S)\d*+[^\s\d]", text)
        if stray:  # an earlier number may be wrong too, and comes first
            scanner.scan(pad(unpad(text, stray.start())))
        try:
            matcher.load(scanner.numbers[: scanner.count])
        except MemoryError:
            raise self._error("there is too little memory for this case") from None
        while matcher.at < scanner.count:
            upcoming = max(matcher.done + 1, wanted.start)
            pause_after = upcoming if upcoming in wanted else 0
            matcher.advance(pause_after)
            if matcher.done == pause_after > 0:
                yield
            elif matcher.at < scanner.count:
                raise self._unexpected(text, scanner.bounds[2 * matcher.at])
        if stray:
            raise self._unexpected(text, stray.start())
        if scanner.count:
            self._place = (self._lines, text, scanner.bounds[2 * scanner.count - 2])
        self._lines += scanner.lines

    def _finish(self) -> None:
        if not self._matcher.finished:
            raise self._mismatch(None)

    def _unexpected(self, text: bytes, offset: int) -> InvalidDataError:
        self._place = (self._lines, text, offset)
        return self._mismatch(text[offset:].split(maxsplit=1)[0])

    def _mismatch(self, word: bytes | None) -> InvalidDataError:
        from gameia.format.complaints import complain

        return self._error(complain(word, self._matcher, self._limits, self._head))

    def _error(self, complaint: str) -> InvalidDataError:
        lines, text, offset = self._place
        where = f"{self._name}, line {lines + max(1, len(text[: offset + 1].splitlines()))}"
        if self._matcher.done < self._matcher.cases:
            where += f", case {self._matcher.done + 1}"
        return InvalidDataError(f"{where}: {complaint}")
