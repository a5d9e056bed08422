"""The strict check of a test file: the judge's exact layout, and its limits."""

import re
from collections.abc import Iterable, Iterator

from gameia.format.case import Case
from gameia.format.limits import JUDGE
from gameia.format.reader import Reader
from gameia.game.errors import InvalidDataError

MOST_BYTES = 1 << 20  # several times the largest valid file

FAULTS = {
    rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)": "a byte-order mark; expected plain ASCII",
    rb"\r": "a carriage return; expected lines that end in LF alone",
    rb"\t": "a tab; expected one space",
    rb"[^ -~]": "a byte that is not printable ASCII; expected digits and spaces",
    rb"^ ": "a space at the start of the line",
    rb" $": "a space at the end of the line",
    rb"  ": "two spaces in a row; expected one",
    rb"(^| )0\d": "a number with a leading zero",
}


def validate(chunks: Iterable[bytes], name: str) -> list[Case]:
    """The cases of a flawless test file. Its first fault raises `InvalidDataError`."""
    data = b""
    for chunk in chunks:
        data += chunk
        if len(data) > MOST_BYTES:
            break
    return Reader(_checked_lines(data, name), name, JUDGE).cases()


def _checked_lines(data: bytes, name: str) -> Iterator[bytes]:
    """Hand the reader a line at a time, so that a fault of layout or value is met in its order."""

    def fault(found: str) -> InvalidDataError:
        return InvalidDataError(f"{name}, line {number}: found {found}")

    lines = data.split(b"\n")
    before: list[bytes] = []  # the words of the line before
    last = 1  # the number of the last line, once T is known
    for number, line in enumerate(lines, 1):
        words, ended = line.split(), number < len(lines)
        if not ended and not line:
            if number == last > 1:
                raise fault("the end of the file; expected the line of parents, even if empty")
            return
        for pattern, found in FAULTS.items():
            if re.search(pattern, line):
                raise fault(found)
        if number > last:
            raise fault("a line after the last case")
        text = line + b"  \n"  # the decoder waits for three bytes, to tell a byte-order mark
        if not all(map(bytes.isdigit, words)):
            yield text  # the reader names the word, and stops
        if number == 1:
            wanted, meaning = 1, "T"
        elif number % 2 == 0:
            wanted, meaning = 2, "N and K"
        else:
            wanted, meaning = int(before[0]) - 1, "the parents of nodes 2 to N"
        if len(words) != wanted:
            plural = "" if len(words) == 1 else "s"
            raise fault(f"{len(words)} number{plural}; expected {wanted}: {meaning}")
        yield text
        if number == 1:
            last = 1 + 2 * int(line)
        before = words
        if not ended:
            raise fault("no line break at the end of the file")
