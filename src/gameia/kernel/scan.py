"""Text to numbers, with no branch that depends on how long a number is.

A byte-by-byte parser spends its time on the end of each number, which the processor cannot
predict. So this one takes three passes over a piece of text that is small enough to stay in cache:

    text      _ _ 4 _ 1 2 _ _ 3 0 7 _      survey:   only digits and spaces? how many lines?
    bounds        ^ ^ ^   ^   ^     ^      bounds:   2 3 4 6 8 11, found eight bytes at a time
    numbers       4   12      307          convert:  eight digits at a time

Pieces are independent, so threads scan them at once. Checked against `bytes.split` and `int`.
"""

from __future__ import annotations

import cython
from cython import Py_ssize_t as Index

from gameia.system.machine import reserve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Word: Any = cython.typedef(cython.ulonglong)
Text: Any = cython.typedef(cython.const[cython.uchar][::1])
Offsets: Any = cython.typedef(cython.uint[::1])
Numbers: Any = cython.typedef(cython.ulonglong[::1])

BLOCK = cython.declare(cython.const[cython.int], 128)  # the survey's step: its counts fit a byte
LONGEST = (1 << 31) - 1  # bytes of text, so that an offset fits 32 bits
TOO_LARGE = cython.declare(Word, 10**18 + 1)  # past every limit; larger numbers read as this

# A word is eight bytes of text, the first one lowest. Multiplying by GATHER moves the lowest bit
# of each byte into the top byte.
LOW_BITS = cython.declare(Word, 0x0101010101010101)
GATHER = cython.declare(Word, 0x0102040810204080)
EVERY_OTHER_BYTE = cython.declare(Word, 0x00FF00FF00FF00FF)
EVERY_OTHER_PAIR = cython.declare(Word, 0x0000FFFF0000FFFF)
LOW_HALF = cython.declare(Word, 0x00000000FFFFFFFF)
JOIN_ONES = cython.declare(Word, 10 << 8 | 1)
JOIN_TWOS = cython.declare(Word, 100 << 16 | 1)
JOIN_FOURS = cython.declare(Word, 10_000 << 32 | 1)

BIT_COUNT = cython.declare(cython.uchar[256])  # how many bits of a byte are set
BIT_PLACES = cython.declare(cython.uint[2048])  # and where: eight entries a byte
LAST_DIGITS = cython.declare(cython.ulonglong[9])  # masks for the last 0 to 8 digits of a word


def _fill_tables() -> None:
    for byte in range(256):
        BIT_COUNT[byte] = 0
        for place in range(8):
            BIT_PLACES[8 * byte + place] = 0
            if byte >> place & 1:
                BIT_PLACES[8 * byte + BIT_COUNT[byte]] = place
                BIT_COUNT[byte] += 1
    for length in range(9):
        LAST_DIGITS[length] = int.from_bytes(bytes(8 - length) + b"\x0f" * length, "little")


_fill_tables()


def pad(*parts: bytes | memoryview) -> bytes:
    """Join text, with spaces around it so that no pass has to look out for its ends."""
    return b"".join((b" " * 8, *parts, b" " * BLOCK))


def unpad(text: bytes, end: int | None = None) -> bytes:
    """What was given to `pad`, or its part before the offset `end` of the padded text."""
    return text[8 : -BLOCK if end is None else end]


class Scanner:
    """Scans one piece after another into the same buffers."""

    def __init__(self) -> None:
        self.text = b""
        self.clean = True  # is it all digits and white space? If not, nothing was read.
        self.lines = 0  # how many line breaks it holds
        self.count = 0  # how many numbers
        self._make_room(1)

    def _make_room(self, size: int) -> None:
        self.bounds = reserve(4 * size).cast("I")  # number i is text[bounds[2i]:bounds[2i + 1]]
        self.numbers = reserve(8 * size).cast("Q")

    def scan(self, text: bytes) -> None:
        """Scan text from `pad`."""
        if len(self.bounds) < len(text):
            self._make_room(2 * len(text))
        self.text = text
        self.lines, self.count = _scan(text, self.bounds, self.numbers)
        self.clean = self.lines >= 0


@cython.cfunc
def _scan(text: Text, bounds: Offsets, numbers: Numbers) -> tuple[int, int]:
    """The three passes."""
    if not len(text) <= min(len(bounds), len(numbers), LONGEST):
        raise ValueError("each output needs an entry for each byte of text")
    if not _is_padded(text):
        raise ValueError("the text is not padded")
    lines: Index
    count: Index = 0
    with cython.nogil:
        lines = _survey(text)
        if lines >= 0:
            count = _find_bounds(text, bounds) // 2
            _convert(text, bounds, numbers, count)
    return lines, count


@cython.cfunc
def _is_padded(text: Text) -> cython.bint:
    if len(text) < 8 + BLOCK:
        return False
    spaces: Index = 0
    at: Index
    for at in range(8):
        spaces += text[at] == 32
    for at in range(len(text) - BLOCK, len(text)):
        spaces += text[at] == 32
    padded: cython.bint = spaces == 8 + BLOCK
    return padded


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _survey(text: Text) -> Index:
    """Count line breaks (LF, CRLF or CR); -1 if a byte is neither a digit nor white space.

    The tests are sums of comparisons because compilers turn those into vector instructions.
    """
    lines: Index = 0
    block: Index
    at: Index
    for block in range((len(text) - 1) // BLOCK):
        known: cython.uchar = 0
        breaks: cython.uchar = 0
        start: Index = block * BLOCK
        for at in range(BLOCK):  # digits, spaces and LF
            byte: cython.uchar = text[start + at]
            digit: cython.uchar = (byte - 48) & 0xFF
            known += (digit <= 9) + (byte == 32)
            breaks += byte == 10
        if known + breaks != BLOCK:
            known += breaks
            for at in range(BLOCK):  # tab, VT, FF and CR
                byte = text[start + at]
                known += (byte == 9) + (byte >= 11) - (byte > 13)
                breaks += (byte == 13) & (text[start + at + 1] != 10)
            if known != BLOCK:
                return -1
        lines += breaks
    return lines


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _find_bounds(text: Text, bounds: Offsets) -> Index:
    """List the offsets at which text changes between space and digit, and return how many."""
    found: Index = 0
    digits: Word = 0  # one bit for each byte of the word
    word: Index
    entry: Index
    for word in range(len(text) // 8):
        digit_before: Word = digits >> 7
        # After the survey, bit 4 is set in digits and in nothing else.
        digits = (_word_at(text, 8 * word) >> 4 & LOW_BITS) * GATHER >> 56 & 0xFF
        changes: Word = (digits ^ (digits << 1 | digit_before)) & 0xFF
        for entry in range(8):  # always eight: the next word overwrites the spare ones
            bounds[found + entry] = 8 * word + BIT_PLACES[8 * changes + entry]
        found += BIT_COUNT[changes]
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _convert(text: Text, bounds: Offsets, numbers: Numbers, count: Index) -> cython.void:
    """Read the number between each two bounds."""
    mostly_small: cython.bint = len(text) < 5 * count  # so that the first test is predictable
    index: Index
    for index in range(count):
        start: Index = bounds[2 * index]
        end: Index = bounds[2 * index + 1]
        if mostly_small and end - start <= 4:
            numbers[index] = _in_fours(text, end, end - start) >> 32 & 0xFFFF
        elif end - start <= 8:
            fours: Word = _in_fours(text, end, end - start) & EVERY_OTHER_PAIR
            numbers[index] = fours * JOIN_FOURS >> 32 & LOW_HALF  # 12345678
        else:
            numbers[index] = _long_number(text, start, end)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _in_fours(text: Text, end: Index, length: Index) -> Word:
    """Up to eight digits, in two groups. A multiplication joins every two neighbouring groups."""
    ones: Word = _word_at(text, end - 8) & LAST_DIGITS[length]  # 1|2|3|4|5|6|7|8
    twos: Word = ones * JOIN_ONES >> 8 & EVERY_OTHER_BYTE  # 12|34|56|78
    return twos * JOIN_TWOS >> 16  # 1234|5678


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _long_number(text: Text, start: Index, end: Index) -> Word:
    """The value of any digits, capped at each step so that it never wraps around."""
    number: Word = 0
    at: Index
    for at in range(start, end):
        number = min(number * 10 + (text[at] & 15), TOO_LARGE)
    return number


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _word_at(text: Text, at: Index) -> Word:
    """Eight bytes as a word. Compilers make this one load."""
    byte: cython.p_const_uchar = cython.address(text[at]) if cython.compiled else text[at : at + 8]
    top: Word = byte[7]
    fourth: Word = byte[3]
    high: Word = byte[4] | byte[5] << 8 | byte[6] << 16 | top << 24
    return byte[0] | byte[1] << 8 | byte[2] << 16 | fourth << 24 | high << 32
