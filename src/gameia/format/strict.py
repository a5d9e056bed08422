"""The strict check of a test file: the judge's exact layout, and its limits."""

import re
from collections.abc import Iterable, Iterator

from gameia.format.case import Case
from gameia.format.complaints import located
from gameia.format.limits import JUDGE
from gameia.format.reader import Reader
from gameia.messages import InvalidDataError, Message

MOST_BYTES = 1 << 20  # several times the largest valid file

FAULTS = {
    rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)": Message("found a byte-order mark; expected plain ASCII"),
    rb"\r": Message("found a carriage return; expected lines that end in LF alone"),
    rb"\t": Message("found a tab; expected one space"),
    rb"[^ -~]": Message("found a byte that is not printable ASCII; expected digits and spaces"),
    rb"^ ": Message("found a space at the start of the line"),
    rb" $": Message("found a space at the end of the line"),
    rb"  ": Message("found two spaces in a row; expected one"),
    rb"(^| )0\d": Message("found a number with a leading zero"),
}


def validate(chunks: Iterable[bytes], name: str) -> list[Case]:
    """The cases of a flawless test file. Its first fault raises `InvalidDataError`."""
    data = b""
    for chunk in chunks:
        data += chunk
        if len(data) > MOST_BYTES:
            break
    return Reader(_checked_lines(data, name), name, JUDGE, titled=False).cases()


def _checked_lines(data: bytes, name: str) -> Iterator[bytes]:
    """Hand the reader a line at a time, so that a fault of layout or value is met in its order."""

    def fault(complaint: Message) -> InvalidDataError:
        return InvalidDataError(located(complaint, name, number))

    lines = data.split(b"\n")
    before: list[bytes] = []  # the words of the line before
    last = 1  # the number of the last line, once T is known
    for number, line in enumerate(lines, 1):
        words, ended = line.split(), number < len(lines)
        if not ended and not line:
            if number == last > 1:
                raise fault(
                    Message(
                        "found the end of the file; expected the line of parents, even if empty"
                    )
                )
            return
        for pattern, complaint in FAULTS.items():
            if re.search(pattern, line):
                raise fault(complaint)
        if number > last:
            raise fault(Message("found a line after the last case"))
        text = line + b"  \n"  # the decoder waits for three bytes, to tell a byte-order mark
        if not all(map(bytes.isdigit, words)):
            yield text  # the reader names the word, and stops
        wanted, expected = _due_on(number, before)
        if len(words) != wanted:
            found = Message("found {count} numbers", count=len(words))
            found = Message("found 1 number") if len(words) == 1 else found
            raise fault(Message("{found}; {expected}", found=found, expected=expected))
        yield text
        if number == 1:
            last = 1 + 2 * int(line)
        before = words
        if not ended:
            raise fault(Message("found no line break at the end of the file"))


def _due_on(line: int, before: list[bytes]) -> tuple[int, Message]:
    """How many numbers a line must hold, and what they are."""
    if line == 1:
        return 1, Message("expected 1: T")
    if line % 2 == 0:
        return 2, Message("expected 2: N and K")
    wanted = int(before[0]) - 1
    return wanted, Message("expected {wanted}: the parents of nodes 2 to N", wanted=wanted)
